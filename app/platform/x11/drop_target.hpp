#pragma once

#include "app/platform/event.hpp"
#include "app/platform/x11/xlib.hpp"

#include <array>

namespace sp::app::x11 {

/// Takes files that are dragged onto a window, by the XDND protocol, which also works through XWayland.
class DropTarget {
public:
    DropTarget(Display* display, Window window);

    /// Answers a step of a drag. Other messages are passed over.
    void answer(const XClientMessageEvent& message);
    /// The source's reply to our asking for the files, which ends the drag.
    event::Drop receive(const XSelectionEvent& reply);

private:
    void finish(bool isAccepted);
    void send(const char* type, const std::array<long, 4>& data) const;
    [[nodiscard]] long action(bool isAccepted) const;

    Display* display_;
    Window window_;
    Window source_ = 0;
    bool offersFiles_ = false;
};

} // namespace sp::app::x11
