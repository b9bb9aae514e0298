#pragma once

#include "engine/load/build/draft.hpp"

namespace sp::load {

/// Writes `fill="#123 #456"` and `shadow="0 2 8 #0006"` out as the properties that they are short for, in `expanded`,
/// and returns that. Attributes with no shorthand among them are returned as they are.
std::span<const Attribute> expandShorthands(Draft& draft, Tag element, std::span<const Attribute> attributes,
                                            std::vector<Attribute>& expanded);

} // namespace sp::load
