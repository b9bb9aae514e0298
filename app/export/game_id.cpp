#include "app/export/game_id.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace sp::app {
namespace {

/// With its hyphen.
constexpr std::size_t tagLength = 9;

} // namespace

std::string newGameId(std::string_view name) {
    std::string id(firstWithin(name, limits::gameNameCharacters - tagLength));
    std::ranges::replace_if(
        id, [](char c) { return !isWordByte(c); }, '-');
    if (id.empty() || codePoints(id).find(U'\ufffd') != std::u32string::npos) // a folder's name may not be UTF-8
        id = "game";
    return fmt::format("{}-{:08x}", id, std::random_device{}());
}

std::string_view nameInGameId(std::string_view id) {
    const std::size_t hyphen = id.find_last_not_of("0123456789abcdef");
    const bool isTagged = id.size() > tagLength && hyphen == id.size() - tagLength && id[hyphen] == '-';
    return isTagged ? id.substr(0, hyphen) : id;
}

} // namespace sp::app
