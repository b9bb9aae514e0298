#pragma once

#include "engine/load/xml/encoding.hpp"

#include <string_view>

namespace sp::load {

/// Goes over XML before tinyxml2 does, which would drop what follows a stray closing tag, has no words for an
/// author's slips, and cannot be stopped at a limit. Returns the first flaw.
///
/// It also overwrites what tinyxml2 would trip on, keeping every line in place: a DOCTYPE, processing instructions,
/// no-break spaces within tags, and the letter case of closing tags.
std::optional<Flaw> checkMarkup(std::string& text);

/// An attribute's value as XML means it: `&lt;` and `&#60;` become their characters, and a line break a space. An `&`
/// that starts no reference is itself, which tinyxml2 garbles. Throws expr::Error.
std::string unescape(std::string_view written);

} // namespace sp::load
