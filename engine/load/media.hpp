#pragma once

#include "engine/scene/resource.hpp"

#include <set>

// Pictures, fonts and sounds from files. None of this needs a display or a sound device. Each throws FileError.
namespace sp::load {

void takePictureMemory(std::size_t bytes, std::size_t& bytesLeft);

/// `bytesLeft` is the picture memory that may still be taken; sizes are read before anything is decoded.
Image readImage(const std::filesystem::path& path, std::size_t& bytesLeft);

std::shared_ptr<const Font> readFont(const std::filesystem::path& path, const std::set<char32_t>& characters);

std::shared_ptr<const Sound> readSound(const std::filesystem::path& path);

/// DejaVu Sans.
std::filesystem::path defaultFontPath();

} // namespace sp::load
