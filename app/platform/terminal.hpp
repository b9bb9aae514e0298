#pragma once

#include <memory>

namespace sp::app {

/// While it lives, the standard streams carry UTF-8 as it is, to and from whatever started the program. Make one before
/// anything is printed.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// For a program that has to give up. If standard error leads nowhere, as after a double click on Windows, this
    /// shows what was written to it in a message box, and waits for that to be closed.
    void showUnseenMessages() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sp::app
