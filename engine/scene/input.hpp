#pragma once

#include "engine/base/time.hpp"
#include "engine/math/geometry.hpp"
#include "engine/scene/keys.hpp"

namespace sp {

/// Something that the player did. It is delivered at the first tick at or after its time.
struct Input {
    enum class Type : std::uint8_t { Move, Press, Release, KeyDown, KeyUp };

    Time time = 0;
    Type type = Type::Move;
    Key key{};
    /// In scene coordinates.
    Vec at{};

    [[nodiscard]] bool isKey() const { return type == Type::KeyDown || type == Type::KeyUp; }
    bool operator==(const Input&) const = default;
};

} // namespace sp
