#pragma once

#include "engine/scene/resource.hpp"

#include <set>

// Pictures, fonts and sounds from files. None of this needs a display or a sound device. Each throws FileError.
namespace sp::load {

/// The memory that a picture will take, from its header alone.
std::size_t measureImage(const std::filesystem::path& path);

/// Measure it first: decoding takes whatever memory the file asks for.
Image readImage(const std::filesystem::path& path);

std::shared_ptr<const Font> readFont(const std::filesystem::path& path, const std::set<char32_t>& characters);

std::shared_ptr<const Sound> readSound(const std::filesystem::path& path);

/// DejaVu Sans.
std::filesystem::path defaultFontPath();

} // namespace sp::load
