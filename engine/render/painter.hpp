#pragma once

#include "engine/scene/resource.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Shader.hpp>

#include <optional>

namespace sp::render {

enum class Filter : std::uint8_t { Nearest, Smooth, Either };

/// How a run of triangles is drawn.
struct Brush {
    sf::Texture* texture = nullptr;
    Filter filter = Filter::Either;
    bool blends = true;
    bool tints = true;
    /// It draws upright rectangles that cover much of the scene.
    bool isBroad = false;

    bool operator==(const Brush&) const = default;
};

/// Makes the draw calls. It is all standard OpenGL, in the forms for which Mesa's software rasteriser has fast paths:
/// it copies an upright rectangle several times as fast if the texture is BGRA, the shader only samples it, and no
/// other triangle is queued for the same part of the screen.
class Painter {
public:
    /// Makes a texture of pixels whose red and blue have changed places. Throws if the driver has no room.
    static void createBgra(sf::Texture& texture, sf::Vector2u size, const Color* pixels);

    void draw(sf::RenderTarget& target, std::span<const sf::Vertex> triangles, const Brush& brush);

private:
    const sf::Shader* plainShader();

    std::optional<sf::Shader> plainShader_;
    std::optional<bool> isSoftware_;
    bool wasBroad_ = false;
};

} // namespace sp::render
