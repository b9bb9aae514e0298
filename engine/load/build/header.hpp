#pragma once

#include "engine/load/build/draft.hpp"

namespace sp::load {

/// Reads the attributes of the `scene` element.
void readHeader(Draft& draft, const Node& root);

} // namespace sp::load
