#pragma once

#include "engine/load/encoding.hpp"

namespace sp::load {

/// Goes over XML before tinyxml2 does, which would drop what follows a stray closing tag, has no words for an
/// author's slips, and cannot be stopped at a limit. Returns the first flaw.
///
/// It also overwrites what tinyxml2 would trip on, keeping every line in place: a DOCTYPE, processing instructions,
/// no-break spaces within tags, and the letter case of closing tags.
std::optional<Flaw> checkMarkup(std::string& text);

} // namespace sp::load
