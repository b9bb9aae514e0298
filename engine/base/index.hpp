#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace sp {

/// Everything in a scene lives in flat arrays and is named by its position in one.
using Index = std::uint32_t;
inline constexpr Index none = std::numeric_limits<Index>::max();

/// The index that the next element added to `items` will have.
template <class Container>
Index nextIndex(const Container& items) {
    return static_cast<Index>(items.size());
}

/// An enumerator as a position in an array.
template <class Enum>
constexpr std::size_t ordinal(Enum value) {
    return static_cast<std::size_t>(value);
}

/// A run of neighbours in a flat array.
struct Range {
    Index first = 0;
    Index count = 0;

    [[nodiscard]] Index end() const { return first + count; }

    template <class T>
    [[nodiscard]] std::span<const T> of(const std::vector<T>& items) const {
        return {items.data() + first, count};
    }
};

} // namespace sp
