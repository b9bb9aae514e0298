#pragma once

#include "engine/files/encoding.hpp"

#include <string_view>

namespace sp::load {

/// Explains XML that has failed to parse, in an author's terms, for which tinyxml2 has no words. Returns the first slip
/// that it knows.
std::optional<Flaw> explainFailure(const std::string& text);

} // namespace sp::load
