#include "app/platform/x11/xlib.hpp"

#include <algorithm>

namespace sp::app::x11 {

bool lists(Display* display, const std::vector<long>& atoms, const char* name) {
    return std::ranges::count(atoms, static_cast<long>(atom(display, name))) > 0;
}

XEvent message(Display* display, Window window, const char* type, const std::array<long, 5>& data) {
    XEvent event{};
    event.xclient = {ClientMessage, 0, False, display, window, atom(display, type), 32, {}};
    std::ranges::copy(data, event.xclient.data.l);
    return event;
}

} // namespace sp::app::x11
