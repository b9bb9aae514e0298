#pragma once

#include "engine/math/easing.hpp"

namespace sp::load {

/// The curve that an `ease` names, which is not `linear`. Throws expr::Error.
Easing parseEasing(std::string_view written);

} // namespace sp::load
