#pragma once

#include "engine/language/look.hpp"
#include "engine/language/pose.hpp"

#include <bit>
#include <type_traits>
#include <utility>

namespace sp {

/// The struct that a property is kept in.
enum class Home : std::uint8_t { Pose, Look, Animation, Lettering, Extras };

/// Every value passes through expressions and commands as a double: a colour as its 32 bits, a choice or an id as its
/// number.
template <class T>
double toNumber(T value) {
    if constexpr (std::is_same_v<T, Color>)
        return std::bit_cast<std::uint32_t>(value);
    else if constexpr (std::is_same_v<T, double>)
        return value;
    else
        return static_cast<Index>(value);
}

template <class T>
T fromNumber(double number) {
    if constexpr (std::is_same_v<T, Color>)
        return std::bit_cast<Color>(static_cast<std::uint32_t>(number));
    else if constexpr (std::is_same_v<T, double>)
        return number;
    else
        return static_cast<T>(static_cast<Index>(number));
}

/// Where a property is kept.
struct Field {
    Home home = Home::Pose;
    /// For Home::Pose.
    Channel channel = Channel::X;
    /// For Look, Lettering and Extras. They are given the address of that struct.
    double (*get)(const void*) = nullptr;
    /// Sets it, and returns what it was.
    double (*exchange)(void*, double) = nullptr;
};

constexpr Field field(Channel channel) {
    return {Home::Pose, channel};
}

/// The picture's properties depend on one another, so an Animation takes them all at once.
inline constexpr Field ofPicture{Home::Animation};

namespace detail {

template <class Struct, class Member>
Struct structOf(Member Struct::*);

consteval Home homeOf(Look* /*unused*/) {
    return Home::Look;
}
consteval Home homeOf(Lettering* /*unused*/) {
    return Home::Lettering;
}
consteval Home homeOf(Extras* /*unused*/) {
    return Home::Extras;
}

} // namespace detail

/// A member, or a member of a member: `field<&Look::z>()`, `field<&Look::size, &Vec::x>()`.
template <auto Member, auto... Inner>
constexpr Field field() {
    using Struct = decltype(detail::structOf(Member));
    return {
        .home = detail::homeOf(static_cast<Struct*>(nullptr)),
        .get = [](const void* home) { return toNumber(((static_cast<const Struct*>(home)->*Member).*....*Inner)); },
        .exchange =
            [](void* home, double number) {
                auto& value = ((static_cast<Struct*>(home)->*Member).*....*Inner);
                return toNumber(std::exchange(value, fromNumber<std::remove_reference_t<decltype(value)>>(number)));
            },
    };
}

} // namespace sp
