#pragma once

#include "engine/base/assert.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace sp {

/// Everything in a scene lives in flat arrays and is named by its position in one.
using Index = std::uint32_t;

/// The Index, or the Id of any type, that names nothing.
inline constexpr struct NoIndex {
    constexpr operator Index() const { return std::numeric_limits<Index>::max(); }
} none;

/// A position in the array of one sort of thing. It reads as an Index, but cannot be mistaken for another sort's id.
template <class Thing>
class Id {
public:
    constexpr Id() = default;
    constexpr Id(NoIndex /*none*/) {}
    constexpr explicit Id(Index index) : index_(index) {}

    constexpr operator Index() const { return index_; }
    constexpr Id& operator++() {
        ++index_;
        return *this;
    }
    constexpr Id& operator+=(Index places) {
        index_ += places;
        return *this;
    }
    /// The id this many places further on.
    [[nodiscard]] constexpr Id plus(Index places) const { return Id(index_ + places); }

    template <class Other>
    bool operator==(Id<Other>) const = delete;
    constexpr bool operator==(Id other) const { return index_ == other.index_; }

private:
    Index index_ = none;
};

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

/// Whether a table has one row for each enumerator up to `last`, in their order, so that it can be indexed by them.
template <class Rows, class Row, class Enum>
constexpr bool isInEnumOrder(const Rows& rows, Enum Row::*key, Enum last) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (ordinal(rows[row].*key) != row)
            return false;
    }
    return rows.size() == ordinal(last) + 1;
}

/// A run of neighbours in a flat array. Looping over it gives their positions.
template <class Position>
struct RangeOf {
    struct Iterator {
        Position at;

        Position operator*() const { return at; }
        void operator++() { ++at; }
        bool operator==(Position end) const { return at == end; }
    };

    Position first{0};
    Index count = 0;

    [[nodiscard]] Iterator begin() const { return {first}; }
    [[nodiscard]] Position end() const { return Position(first + count); }
    [[nodiscard]] bool has(Position position) const { return position - first < count; }

    template <class T>
    [[nodiscard]] std::span<const T> of(const std::vector<T>& items) const {
        SP_ASSERT(first + count <= items.size());
        return {items.data() + first, count};
    }
};

using Range = RangeOf<Index>;

/// An array that only one type of id can look into.
template <class Key, class T>
class Table : public std::vector<T> {
public:
    using std::vector<T>::vector;

    T& operator[](Key key) {
        SP_ASSERT(key < this->size());
        return this->data()[key];
    }
    const T& operator[](Key key) const {
        SP_ASSERT(key < this->size());
        return this->data()[key];
    }

    [[nodiscard]] RangeOf<Key> ids() const { return {Key(0), nextIndex(*this)}; }
    /// The id that the next element added will have.
    [[nodiscard]] Key nextId() const { return Key(nextIndex(*this)); }
};

} // namespace sp
