#pragma once

#include "engine/base/time.hpp"
#include "engine/language/attributes.hpp"
#include "engine/math/geometry.hpp"
#include "engine/scene/keys.hpp"

#include <string>
#include <variant>

namespace sp {

/// Something that the player did. It is delivered at the first tick at or after its time.
struct Input {
    /// An Autosave is the player being closed, or its page hidden.
    enum class Type : std::uint8_t { Move, Press, Release, KeyDown, KeyUp, Wheel, Text, Set, Autosave };

    Time time = 0;
    Type type = Type::Move;
    Key key{};
    /// For the pointer's events, in scene coordinates.
    Vec at{};
    /// For Press and Release.
    Button button = Button::Left;
    /// For Wheel: positive is downwards.
    double notches = 0;
    /// For Text: what was typed or pasted, in UTF-8. For Set: a shared variable, or one item of a list: `got[3]`.
    std::string text{};
    /// For Set.
    std::variant<double, std::string> value{};

    [[nodiscard]] bool isKey() const { return type == Type::KeyDown || type == Type::KeyUp; }
    [[nodiscard]] bool isOfPointer() const { return !isKey() && type != Type::Text && type != Type::Set; }
    bool operator==(const Input&) const = default;
};

} // namespace sp
