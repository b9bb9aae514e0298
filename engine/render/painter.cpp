#include "engine/render/painter.hpp"

#include <SFML/Graphics/Texture.hpp>
#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>

#include <stdexcept>
#include <utility>

namespace sp::render {
namespace {

constexpr const char* vertexShader = R"(
    varying vec2 texel;
    void main() {
        gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
        texel = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
    })";

constexpr const char* fragmentShader = R"(
    uniform sampler2D page;
    varying vec2 texel;
    void main() { gl_FragColor = texture2D(page, texel); })";

bool rendererIsSoftware() {
    const auto* const name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

} // namespace

void Painter::createBgra(sf::Texture& texture, sf::Vector2u size, const Color* pixels) {
    std::optional<sf::Context> context;
    if (sf::Context::getActiveContextId() == 0)
        context.emplace();
    if (!texture.create(size.x, size.y))
        throw std::runtime_error("the graphics driver has no room for the scene's pictures");
    GLint bound = 0; // SFML remembers what it has bound
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y), 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, pixels);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
    glFlush(); // so that other contexts see it
}

void Painter::draw(sf::RenderTarget& target, std::span<const sf::Vertex> triangles, const Brush& brush) {
    if (!isSoftware_ && target.setActive())
        isSoftware_ = rendererIsSoftware();
    if (std::exchange(wasBroad_, brush.isBroad) != brush.isBroad && isSoftware_ == true)
        glFlush();
    brush.texture->setSmooth(brush.filter == Filter::Smooth);
    const sf::BlendMode over(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
    target.draw(triangles.data(), triangles.size(), sf::Triangles,
                {brush.blends ? over : sf::BlendNone, {}, brush.texture, brush.tints ? nullptr : plainShader()});
}

/// Null where there are no shaders: the fixed pipeline draws the same. What is tinted always goes that way, because
/// Mesa 22's fast path gets a shader that multiplies by the vertex colour wrong.
const sf::Shader* Painter::plainShader() {
    if (!plainShader_ && sf::Shader::isAvailable())
        plainShader_.emplace().loadFromMemory(vertexShader, fragmentShader);
    return plainShader_ && plainShader_->getNativeHandle() != 0 ? &*plainShader_ : nullptr;
}

} // namespace sp::render
