#pragma once

namespace sp::win32 {

/// Hands the thread's messages to their windows.
///
/// While a window is dragged or resized, or its menu is open, Windows runs a loop of its own and does not return, which
/// would freeze the scene. So messages are handled on a fiber, which can be left from within such a loop and taken up
/// again.
class MessagePump {
public:
    MessagePump();
    MessagePump(const MessagePump&) = delete;
    MessagePump& operator=(const MessagePump&) = delete;
    ~MessagePump();

    /// Returns when there are no more messages, or when a window calls pause().
    void run();
    /// For a window that is handling a message. It returns when run() is next called.
    void pause();

private:
    void* caller_;
    void* fiber_;
    bool isRunning_ = false;
};

} // namespace sp::win32
