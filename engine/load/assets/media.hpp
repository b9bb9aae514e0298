#pragma once

#include "engine/scene/resource.hpp"

#include <set>

// Fonts from files. None of this needs a display. Each throws FileError.
namespace sp::load {

std::shared_ptr<const Font> readFont(const files::File& file, const std::set<char32_t>& characters);

} // namespace sp::load
