#pragma once

#include "app/platform/event.hpp"

#include <map>
#include <string>
#include <vector>

#include <windows.h>

namespace sp::win32 {

/// As of the message in hand.
app::event::Modifiers modifiersNow();

/// Turns a window's keyboard messages into events.
class Keyboard {
public:
    void press(WPARAM virtualKey, LPARAM details, std::vector<app::Event>& events);
    void release(WPARAM virtualKey, LPARAM details, std::vector<app::Event>& events);
    void releaseAll(std::vector<app::Event>& events);
    /// A character may come as two of these.
    void type(wchar_t unit, std::vector<app::Event>& events);

private:
    void letGo(unsigned place, std::vector<app::Event>& events);

    /// By their places on the keyboard, so that a key comes up under the name with which it went down.
    std::map<unsigned, Key> held_;
    std::wstring typed_;
};

} // namespace sp::win32
