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
        size_ += has(index) ? 0U : 1U;
        words_[index / wordBits] |= bit(index);
    }

    void remove(Index index) {
        size_ -= has(index) ? 1U : 0U;
        words_[index / wordBits] &= ~bit(index);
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
        for (std::size_t word = 0; word < words_.size(); ++word)
            forEachIn(word, words_[word], visit);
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
