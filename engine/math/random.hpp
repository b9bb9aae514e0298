#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace sp {

using Seed = std::uint64_t;

/// A new seed that depends on every bit of both arguments (the SplitMix64 finaliser).
constexpr Seed derive(Seed seed, std::uint64_t salt) {
    Seed z = seed + (salt + 1) * 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
}

constexpr Seed derive(Seed seed, std::string_view name) {
    for (const char c : name)
        seed = derive(seed, static_cast<unsigned char>(c));
    return seed;
}

/// The random numbers that one object draws. The standard distributions are not used, since they differ between
/// libraries.
class RandomStream {
public:
    constexpr explicit RandomStream(Seed seed = 0) : state_(seed) {}

    /// A stream that is made from this goes on as this one will.
    [[nodiscard]] constexpr Seed state() const { return state_; }

    /// Uniform in [0, 1).
    constexpr double next() {
        state_ += 0x9e3779b97f4a7c15U;
        return static_cast<double>(derive(state_, 0) >> 11U) * 0x1p-53;
    }

private:
    std::uint64_t state_;
};

/// Item `item` of a random permutation of 0..size-1, without storing it (the swap-or-not shuffle).
constexpr std::uint64_t shuffled(Seed seed, std::uint64_t item, std::uint64_t size) {
    constexpr std::uint64_t rounds = 64;
    for (std::uint64_t round = 0; round < rounds; ++round) {
        const Seed key = derive(seed, round);
        const std::uint64_t sum = key % size;
        const std::uint64_t partner = sum >= item ? sum - item : sum + size - item;
        item = derive(key, std::max(item, partner)) % 2 == 0 ? item : partner;
    }
    return item;
}

} // namespace sp
