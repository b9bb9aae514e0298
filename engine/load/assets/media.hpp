#pragma once

#include "engine/scene/resource.hpp"

#include <set>

// Pictures and fonts from files. None of this needs a display. Each throws FileError.
namespace sp::load {

/// The memory that a picture will take, from its header alone.
std::size_t measureImage(const files::File& file);

/// Measure it first: decoding takes whatever memory the file asks for.
Image readImage(const files::File& file);

std::shared_ptr<const Font> readFont(const files::File& file, const std::set<char32_t>& characters);

} // namespace sp::load
