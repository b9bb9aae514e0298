#pragma once

#include "app/platform/x11/xlib.hpp"

#include <string>

namespace sp::app::x11 {

/// Turns key presses into text: by the layout, by dead keys and Compose, or by an input method such as IBus. Each event
/// must go through XFilterEvent first, which keeps those that are part of composing.
class InputMethod {
public:
    InputMethod(Display* display, Window window);
    InputMethod(const InputMethod&) = delete;
    InputMethod& operator=(const InputMethod&) = delete;
    ~InputMethod();

    void setFocus(bool hasFocus);
    /// UTF-8; empty if the key types nothing.
    std::string textOf(XKeyEvent& press);

private:
    /// Null if there is no input method at all. It is opened when it is first needed, and again if its server exits.
    XIC context();

    Display* display_;
    Window window_;
    XIM method_ = nullptr;
    XIC context_ = nullptr;
};

} // namespace sp::app::x11
