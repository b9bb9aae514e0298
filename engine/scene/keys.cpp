#include "engine/scene/keys.hpp"

#include "engine/base/index.hpp"
#include "engine/base/text.hpp"

#include <array>

namespace sp {
namespace {

// clang-format off
constexpr std::array<std::string_view, 101> names = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9",
    "Escape", "LControl", "LShift", "LAlt", "LSystem", "RControl", "RShift", "RAlt", "RSystem", "Menu",
    "LBracket", "RBracket", "Semicolon", "Comma", "Period", "Quote", "Slash", "Backslash", "Tilde", "Equal", "Hyphen",
    "Space", "Enter", "Backspace", "Tab", "PageUp", "PageDown", "End", "Home", "Insert", "Delete",
    "Add", "Subtract", "Multiply", "Divide", "Left", "Right", "Up", "Down",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "Pause",
};
// clang-format on

} // namespace

std::span<const std::string_view> keyNames() {
    return names;
}

std::string_view name(Key key) {
    return names[ordinal(key)];
}

std::optional<Key> keyNamed(std::string_view name) {
    if (name.size() == 1 && isDigit(name.front()))
        return keyNamed("Num" + std::string(name));
    if (equalIgnoringCase(name, "Esc"))
        return keyNamed("Escape");
    if (equalIgnoringCase(name, "Return"))
        return keyNamed("Enter");
    for (std::size_t key = 0; key < names.size(); ++key) {
        if (equalIgnoringCase(name, names[key]))
            return static_cast<Key>(key);
    }
    return std::nullopt;
}

} // namespace sp
