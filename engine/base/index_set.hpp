#pragma once

#include "engine/base/index.hpp"

#include <algorithm>
#include <bit>

namespace sp {

/// Visits the position of each bit that is set, from the lowest.
template <class Visit>
void forEachBit(std::uint64_t bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(static_cast<Index>(std::countr_zero(bits)));
}

/// A set of indices or ids below a fixed bound. It never allocates once made, and is walked in order of memory.
template <class Key = Index>
class IndexSet {
public:
    IndexSet() = default;
    explicit IndexSet(std::size_t bound) : words_((bound + wordBits - 1) / wordBits) {}

    [[nodiscard]] bool has(Key key) const { return (words_[key / wordBits] & bit(key)) != 0; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    void add(Key key) {
        if (has(key))
            return;
        words_[key / wordBits] |= bit(key);
        ++size_;
    }

    void remove(Key key) {
        if (!has(key))
            return;
        words_[key / wordBits] &= ~bit(key);
        --size_;
    }

    void set(Key key, bool isMember) { isMember ? add(key) : remove(key); }

    void clear() {
        if (!empty())
            std::ranges::fill(words_, Word{0});
        size_ = 0;
    }

    /// Visits the members in order. `visit` may remove the one that it is given, and no other.
    template <class Visit>
    void forEach(Visit visit) const {
        if (empty())
            return;
        for (std::size_t word = 0; word < words_.size(); ++word)
            forEachIn(word, words_[word], visit);
    }

    /// Visits the members as runs of neighbours, `visit(first, count)`, for a loop that has to be as plain as can be.
    template <class Visit>
    void forEachRun(Visit visit) const {
        for (std::size_t word = 0; word < words_.size() && !empty(); ++word) {
            for (Word bits = words_[word]; bits != 0; bits &= bits + (bits & -bits)) {
                const auto first = static_cast<Index>(std::countr_zero(bits));
                visit(keyAt(word, first), static_cast<std::size_t>(std::countr_one(bits >> first)));
            }
        }
    }

    /// Visits what is in `one` or `other`, but not in `except`. All three have the same bound.
    template <class Visit>
    static void forEachInEither(const IndexSet& one, const IndexSet& other, const IndexSet& except, Visit visit) {
        for (std::size_t word = 0; word < one.words_.size(); ++word)
            forEachIn(word, (one.words_[word] | other.words_[word]) & ~except.words_[word], visit);
    }

    /// Visits the members in order, each once. `visit` may change the set freely: what it adds further on is visited.
    template <class Visit>
    void sweep(Visit visit) const {
        for (std::size_t word = 0; word < words_.size() && !empty(); ++word) {
            for (Word ahead = ~Word{0}; (words_[word] & ahead) != 0;) {
                const auto index = static_cast<Index>(std::countr_zero(words_[word] & ahead));
                ahead = ~Word{1} << index;
                visit(keyAt(word, index));
            }
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr Index wordBits = 64;

    static Word bit(Key key) { return Word{1} << (key % wordBits); }
    static Key keyAt(std::size_t word, Index index) { return Key(static_cast<Index>(word * wordBits) + index); }

    template <class Visit>
    static void forEachIn(std::size_t word, Word bits, Visit& visit) {
        forEachBit(bits, [&](Index index) { visit(keyAt(word, index)); });
    }

    std::vector<Word> words_;
    Index size_ = 0;
};

} // namespace sp
