#pragma once

#include "engine/base/index.hpp"

#include <algorithm>
#include <bit>

namespace sp {

/// A set of indices below a fixed bound. It never allocates once made, and is walked in order, as memory likes.
class IndexSet {
public:
    using Word = std::uint64_t;
    static constexpr Index wordBits = 64;

    IndexSet() = default;
    explicit IndexSet(std::size_t bound) : words_((bound + wordBits - 1) / wordBits) {}

    [[nodiscard]] bool has(Index index) const { return (words_[index / wordBits] & bit(index)) != 0; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::span<const Word> words() const { return words_; }

    void add(Index index) {
        if (has(index))
            return;
        words_[index / wordBits] |= bit(index);
        ++size_;
    }

    void remove(Index index) {
        if (!has(index))
            return;
        words_[index / wordBits] &= ~bit(index);
        --size_;
    }

    void clear() {
        if (!empty())
            std::ranges::fill(words_, Word{0});
        size_ = 0;
    }

    /// Visits the members in order. `visit` may change the set, but may then see a member that it has removed.
    template <class Visit>
    void forEach(Visit visit) const {
        if (empty())
            return;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            if (words_[word] != ~Word{0}) {
                forEachIn(word, words_[word], visit);
                continue;
            }
            for (Index index = 0; index < wordBits; ++index) // a plain loop, which is quicker
                visit(static_cast<Index>(word * wordBits) + index);
        }
    }

    /// Visits the indices that `bits` stands for as word number `word` of a set.
    template <class Visit>
    static void forEachIn(std::size_t word, Word bits, Visit&& visit) {
        for (; bits != 0; bits &= bits - 1)
            visit(static_cast<Index>(word * wordBits) + static_cast<Index>(std::countr_zero(bits)));
    }

private:
    static Word bit(Index index) { return Word{1} << (index % wordBits); }

    std::vector<Word> words_;
    Index size_ = 0;
};

} // namespace sp
