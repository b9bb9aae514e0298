#pragma once

#include "engine/render/atlas.hpp"
#include "engine/render/batcher.hpp"
#include "engine/render/glyphs.hpp"
#include "engine/sim/world.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

namespace sp::render {

/// Draws worlds. It needs a display.
class Renderer {
public:
    /// `textureSide` limits the atlas's pages further than the driver does.
    explicit Renderer(Index textureSide = 8192) : textureSide_(textureSide) {}

    /// Works out the frame at `time`, which lies between the world's last two ticks. This is all of the CPU's share.
    void compose(const World& world, Time time, const Letterbox& box);
    /// Draws the frame last composed.
    void draw(sf::RenderTarget& target);
    /// Composes and draws at the scene's own size, or at `size`.
    sf::Image capture(const World& world, Time time, std::optional<sf::Vector2u> size = std::nullopt);

    /// When a sprite in the frame last composed next shows another column.
    [[nodiscard]] Time nextColumnChange() const { return nextColumnChange_; }
    [[nodiscard]] std::size_t drawCalls() const { return batcher_.drawCalls(); }

private:
    struct Ancestor {
        ObjectId object;
        Placement placement;
    };

    void addObject(const World& world, ObjectId object, Time time, const Placement& placement);
    void addFill(const Transform& transform, Vec size, Color tint);
    void addPlaceholder(std::string_view label, Vec size, const Placement& placement);
    void addText(const TextLayout& layout, const TextStyle& style, const Transform& transform, Color tint);

    Index textureSide_;
    std::shared_ptr<const Scene> scene_;
    std::unique_ptr<Atlas> atlas_;
    Glyphs glyphs_;
    Batcher batcher_;
    double pixelScale_ = 1;
    Time nextColumnChange_ = never;
    std::vector<Ancestor> ancestors_;
    TextLayout label_;
    std::optional<sf::RenderTexture> canvas_;
};

} // namespace sp::render
