#pragma once

#include "engine/load/xml/reporter.hpp"

namespace sp::load {

/// Reports each attribute of a command that means nothing without another, which is missing.
void checkCompanions(const Node& node, Reporter& reporter);

} // namespace sp::load
