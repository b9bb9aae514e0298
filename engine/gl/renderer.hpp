#pragma once

#include "engine/draw/letterbox.hpp"
#include "engine/gl/contents.hpp"
#include "engine/picture/image.hpp"

#include <memory>
#include <optional>

namespace sp {
class World;
}

namespace sp::gl {

/// Draws worlds: a draw::Composer and the Painter of its lists. One context of OpenGL 3.0 or WebGL 2 must be current
/// whenever it is made, used or destroyed. Throws std::runtime_error for what the driver cannot do.
class Renderer {
public:
    /// `textureSide` limits the atlas's pages further than the driver does. It is at least 2048.
    explicit Renderer(Index textureSide = 8192);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Works out the frame at `time`, which lies between the world's last two ticks. This is all of the CPU's share,
    /// but that the first frame of a fade also draws the scene before.
    void compose(const World& world, Time time, const draw::Letterbox& box);
    /// Draws the frame just composed into the bound framebuffer, which is of this size. It must follow each compose().
    /// Returns a rectangle, with rows running upwards, outside which it has left the framebuffer as it was.
    PixelRect draw(Extent target, Contents contents = Contents::Unknown);
    /// Composes and draws off screen, at the scene's own size or at `size`.
    Image capture(const World& world, Time time, std::optional<Extent> size = std::nullopt);

    /// When the frame last composed is next out of date, by a sprite or a fade.
    [[nodiscard]] Time nextFrameChange() const;
    [[nodiscard]] std::size_t drawCalls() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace sp::gl
