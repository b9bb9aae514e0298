#pragma once

#include <SFML/Graphics/Image.hpp>

#include <filesystem>

namespace sp::app {

/// Throws Failure, and then leaves any file of that name as it was.
void savePng(const sf::Image& image, const std::filesystem::path& path);

} // namespace sp::app
