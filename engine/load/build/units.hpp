#pragma once

#include "engine/load/xml/node.hpp"

namespace sp::load {

/// What to write for a number with a unit, such as `10px`, `0.5 s` or `50%`. Nothing if it is something else.
std::optional<std::string> adviceOnUnit(const Attribute& attribute);

} // namespace sp::load
