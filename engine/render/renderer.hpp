#pragma once

#include "engine/picture/image.hpp"
#include "engine/sim/world.hpp"

#include <memory>
#include <optional>

namespace sp::render {

/// Draws worlds into pictures in memory, in an OpenGL context of its own. It needs a display, but opens no window.
/// To draw into a window, use gl::Renderer in that window's context.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// The frame at `time`, which lies between the world's last two ticks, at the scene's own size or at `size`.
    /// It makes its own context the thread's current one.
    Image capture(const World& world, Time time, std::optional<Extent> size = std::nullopt);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sp::render
