#pragma once

#include "engine/base/assert.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace sp {

/// A few items, in a form that a constant table can hold.
template <class T, std::uint8_t Capacity>
class FixedList {
public:
    constexpr FixedList(std::initializer_list<T> items = {}) {
        for (const T item : items)
            add(item);
    }

    constexpr void add(T item) {
        SP_ASSERT(!isFull());
        items_[size_++] = item;
    }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool isFull() const { return size_ == Capacity; }
    [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }
    constexpr T operator[](std::size_t index) const { return items_[index]; }
    constexpr bool operator==(const FixedList&) const = default;

private:
    std::array<T, Capacity> items_{};
    std::uint8_t size_ = 0;
};

} // namespace sp
