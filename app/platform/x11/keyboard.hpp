#pragma once

#include "app/platform/event.hpp"
#include "app/platform/x11/xlib.hpp"

#include <map>
#include <optional>
#include <vector>

namespace sp::app::x11 {

event::Modifiers modifiersIn(unsigned state);

/// Names the keys, under any layout, and keeps track of which are held. Each function adds to `events`.
class Keyboard {
public:
    explicit Keyboard(Display* display);

    void press(const XKeyEvent& event, std::vector<Event>& events);
    void release(const XKeyEvent& event, std::vector<Event>& events);
    void releaseAll(std::vector<Event>& events);
    /// Takes note of the keys that were pressed before the window had the focus, so that they only ever repeat.
    void noteHeld(const XKeymapEvent& keymap);

private:
    void letGo(const XKeyEvent& event, std::vector<Event>& events);
    [[nodiscard]] std::optional<Key> keyAt(unsigned keycode, unsigned group) const;
    [[nodiscard]] KeySym symbolAt(unsigned keycode, unsigned group, unsigned modifiers = 0) const;

    Display* display_;
    /// By keycode. A key is released under the name that it was pressed by, though the layout may have changed.
    std::map<unsigned, std::optional<Key>> held_;
    std::map<unsigned, ::Time> releasedAt_;
};

} // namespace sp::app::x11
