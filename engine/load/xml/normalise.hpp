#pragma once

#include "engine/files/encoding.hpp"

#include <string_view>

namespace sp::load {

/// Overwrites what a scene may hold but tinyxml2 would trip on or waste memory on, keeping every line in its place:
/// comments, processing instructions, a DOCTYPE, no-break spaces outside values, and the letter case of closing tags.
///
/// Returns false where tinyxml2 must not be given the text: it would drop what follows a stray closing tag, and take
/// quadratic time over a flood of attributes. Throws Flaw at a limit, as tinyxml2 cannot be stopped at one.
[[nodiscard]] bool normalise(std::string& text);

/// The length of the comment, processing instruction or DOCTYPE that `text` starts with. It is 0 if `text` starts with
/// something else, and npos if that is never closed.
std::size_t ignoredLength(std::string_view text);

} // namespace sp::load
