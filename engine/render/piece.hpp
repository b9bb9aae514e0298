#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace sp::render {

/// A rectangle of a texture with premultiplied alpha, and where it goes in a frame or a glyph.
struct Piece {
    sf::Texture* texture = nullptr;
    /// In the frame's pixels, from its top-left corner; or in the glyph's, from its origin.
    sf::FloatRect area;
    /// The area's top-left corner in the texture.
    sf::Vector2f texel;
    bool isOpaque = false;
};

} // namespace sp::render
