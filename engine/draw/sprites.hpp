#pragma once

#include "engine/draw/batcher.hpp"
#include "engine/picture/cache.hpp"
#include "engine/scene/scene.hpp"

#include <compare>
#include <map>

namespace sp::draw {

/// Draws the frames of one scene's sheets. Each goes into the atlas when it is first seen.
///
/// A frame drawn at less than half its size is drawn from a reduced copy, which has a border of its own. Mipmaps of
/// a whole page would bleed between frames, and cost a software rasteriser twice the sampling.
class Sprites {
public:
    /// Waits for the scene's pictures to be decoded.
    explicit Sprites(const Scene& scene);

    /// The room that all frames would take in an atlas, and the width of the widest.
    [[nodiscard]] std::uint64_t area() const { return area_; }
    [[nodiscard]] Index widest() const { return widest_; }

    /// `transform` takes the rectangle of `size` to the scene. False if there are no pixels to draw it with.
    bool add(ResourceId sheet, Cell cell, const Transform& transform, Vec size, Color tint, Atlas& atlas,
             Batcher& batcher);

private:
    /// By how many factors of √2 a frame is reduced.
    struct Reduction {
        std::uint8_t across = 0;
        std::uint8_t down = 0;

        auto operator<=>(const Reduction&) const = default;
    };

    /// A frame in the atlas. It has several pieces only if it is larger than a page.
    struct Placed {
        Reduction reduction{};
        /// One over the size to which it has been reduced.
        Vec perPixel;
        Range pieces;
    };

    struct Frame {
        /// Null if its picture could not be decoded.
        std::shared_ptr<const picture::Cutout> cutout;
        /// How it was last drawn, which is nearly always how it is drawn next.
        const Placed* last = nullptr;
    };

    struct SheetFrames {
        /// Index into frames_; none for a placeholder.
        Index first = none;
        Index columns = 0;
        bool smooth = true;
        Index slice = 0;
    };

    const Placed& place(const std::shared_ptr<const picture::Cutout>& whole, Reduction reduction, Atlas& atlas);

    Table<ResourceId, SheetFrames> sheets_;
    std::vector<Frame> frames_;
    std::map<std::pair<const picture::Cutout*, Reduction>, Placed> placed_;
    std::vector<Piece> pieces_;
    std::uint64_t area_ = 0;
    Index widest_ = 0;
};

} // namespace sp::draw
