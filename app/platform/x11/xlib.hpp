#pragma once

// Xlib defines macros such as None and Status, so this is included after the project's other headers.

#include <array>
#include <memory>
#include <vector>

#include <X11/Xlib.h>

namespace sp::app::x11 {

inline Atom atom(Display* display, const char* name) {
    return XInternAtom(display, name, False);
}

/// The items of a window's property; none if it is not there. Xlib hands 8-bit ones over as char, and 32-bit as long.
template <class Item>
std::vector<Item> property(Display* display, Window owner, const char* name) {
    constexpr long mostWords = 1 << 20;
    Atom type = 0;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, owner, atom(display, name), 0, mostWords, False, AnyPropertyType, &type, &bits, &count,
                       &left, &data);
    const std::unique_ptr<unsigned char, int (*)(void*)> owned(data, XFree);
    const auto* const items = reinterpret_cast<const Item*>(data);
    return bits == (sizeof(Item) == 1 ? 8 : 32) ? std::vector(items, items + count) : std::vector<Item>();
}

/// Whether a property that lists atoms has this one.
bool lists(Display* display, const std::vector<long>& atoms, const char* name);

/// A client message about `window`, ready for XSendEvent.
XEvent message(Display* display, Window window, const char* type, const std::array<long, 5>& data);

} // namespace sp::app::x11
