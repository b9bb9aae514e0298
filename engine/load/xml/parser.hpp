#pragma once

#include "engine/files/encoding.hpp"
#include "engine/scene/sources.hpp"

#include <tinyxml2.h>

namespace sp::load {

/// Parses a file with tinyxml2. If that fails, returns why.
std::optional<Flaw> parseXml(const SourceFile& file, tinyxml2::XMLDocument& xml);

} // namespace sp::load
