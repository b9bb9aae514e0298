#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace sp {

/// A key, by its place in keyNames(), which is also SFML's number for it.
enum class Key : std::uint8_t {};

std::span<const std::string_view> keyNames();
std::string_view name(Key key);
/// In any letter case. The digits, `Esc` and `Return` are understood too.
std::optional<Key> keyNamed(std::string_view name);

} // namespace sp
