#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

namespace sp::text {

/// Remembers the list that was worked out for a string of code points. All lives in one block, so remembering allocates
/// nothing, and when the block is full everything is forgotten.
template <class Item>
class Memo {
public:
    /// A longer string is seldom seen twice, and would crowd the others out.
    static constexpr std::size_t longestKey = 1024;

    explicit Memo(std::size_t bytes) : capacity_(bytes), block_(new std::byte[bytes]), arena_(block_.get(), bytes) {
        forget();
    }

    /// `work` gives the list, as a span, if it is not remembered. What is returned is good until the next call.
    template <class Work>
    std::span<const Item> recall(std::u32string_view key, Work work) {
        if (key.size() > longestKey)
            return work();
        if (const auto found = lists_->find(key); found != lists_->end())
            return found->second;
        const std::span<const Item> list = work();
        constexpr std::size_t overhead = 128; // a node, with its share of the table
        const std::size_t bytes = overhead + key.size() * sizeof(char32_t) + list.size_bytes();
        if (used_ + bytes > capacity_)
            forget();
        used_ += bytes;
        lists_->emplace(std::u32string_view(keep(std::span(key)), key.size()), std::span(keep(list), list.size()));
        return list;
    }

private:
    /// The standard one takes longer over a short key than the rest of a lookup does.
    struct Hash {
        std::size_t operator()(std::u32string_view key) const {
            std::size_t hash = 0;
            for (const char32_t point : key)
                hash = hash * 131 + point;
            return hash;
        }
    };

    template <class T>
    const T* keep(std::span<const T> items) {
        T* const copy = std::pmr::polymorphic_allocator<T>(&arena_).allocate(items.size());
        std::uninitialized_copy(items.begin(), items.end(), copy);
        return copy;
    }

    void forget() {
        lists_.reset();
        arena_.release();
        used_ = 0;
        lists_.emplace(&arena_);
    }

    std::size_t capacity_;
    std::size_t used_ = 0;
    std::unique_ptr<std::byte[]> block_;
    std::pmr::monotonic_buffer_resource arena_;
    std::optional<std::pmr::unordered_map<std::u32string_view, std::span<const Item>, Hash>> lists_;
};

} // namespace sp::text
