#pragma once

#include "engine/base/assert.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace sp {

/// A set of enumerators in one machine word.
template <class Enum, class Bits = std::uint32_t>
class EnumSet {
public:
    static constexpr std::size_t capacity = 8 * sizeof(Bits);

    class Iterator {
    public:
        constexpr explicit Iterator(Bits rest) : rest_(rest) {}
        constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest_)); }
        constexpr void operator++() { rest_ &= static_cast<Bits>(rest_ - 1); }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        Bits rest_;
    };

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            add(member);
    }

    constexpr void add(Enum member) { bits_ |= bit(member); }
    constexpr void add(EnumSet others) { bits_ |= others.bits_; }
    constexpr void remove(Enum member) { bits_ &= static_cast<Bits>(~bit(member)); }

    [[nodiscard]] constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
    [[nodiscard]] constexpr bool hasAny(EnumSet others) const { return (bits_ & others.bits_) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr std::uint32_t size() const { return count(bits_); }
    /// How many members come before this one.
    [[nodiscard]] constexpr std::uint32_t rank(Enum member) const {
        return count(static_cast<Bits>(bits_ & (bit(member) - 1)));
    }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return Iterator(0); }

    constexpr EnumSet operator|(EnumSet others) const {
        others.add(*this);
        return others;
    }
    constexpr EnumSet operator&(EnumSet others) const {
        others.bits_ &= bits_;
        return others;
    }
    constexpr EnumSet operator-(EnumSet others) const {
        others.bits_ = static_cast<Bits>(bits_ & ~others.bits_);
        return others;
    }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr Bits bit(Enum member) {
        SP_ASSERT(static_cast<std::size_t>(member) < capacity);
        return static_cast<Bits>(Bits{1} << static_cast<unsigned>(member));
    }

    // The sets are sparse, and std::popcount is a library call on baseline x86-64.
    static constexpr std::uint32_t count(Bits bits) {
        std::uint32_t members = 0;
        for (; bits != 0; bits &= static_cast<Bits>(bits - 1))
            ++members;
        return members;
    }

    Bits bits_ = 0;
};

} // namespace sp
