#pragma once

#include "engine/picture/image.hpp"

#include <filesystem>

namespace sp::app {

/// Throws Failure, and then leaves any file of that name as it was.
void savePng(const Image& image, const std::filesystem::path& path);

} // namespace sp::app
