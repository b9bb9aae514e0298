#include "engine/render/renderer.hpp"

#include "engine/gl/renderer.hpp"

#include <SFML/Window/Context.hpp>

#include <stdexcept>
#include <tuple>

namespace sp::render {

struct Renderer::Parts {
    /// Constructing it makes it current.
    sf::Context context;
    gl::Renderer renderer;
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}

Renderer::~Renderer() {
    std::ignore = parts_->context.setActive(true); // the GL objects are deleted in it
}

Image Renderer::capture(const World& world, Time time, std::optional<Extent> size) {
    if (!parts_->context.setActive(true))
        throw std::runtime_error("the graphics driver has lost its context");
    return parts_->renderer.capture(world, time, size);
}

} // namespace sp::render
