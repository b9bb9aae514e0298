#pragma once

#include "engine/language/look.hpp"
#include "engine/picture/image.hpp"

#include <array>
#include <vector>

namespace sp::draw {

/// One of the textures that a back end keeps from frame to frame.
using PageId = Id<struct Page>;

struct Vertex {
    /// In the scene's pixels.
    float x;
    float y;
    /// In the page's pixels.
    float u;
    float v;
    /// Premultiplied. It multiplies the page's colour.
    Color tint;
};

/// Top left, top right, bottom left, bottom right.
using Corners = std::array<Vertex, 4>;

enum class Filter : std::uint8_t {
    /// A plain colour, which looks the same under each of the others.
    Any,
    /// Bilinear.
    Smooth,
    /// The nearest texel. For quads whose texels are a whole number of pixels wide; Sharp may stand in for it.
    Nearest,
    /// Hard-edged texels, mixed only in a pixel that an edge runs through, so that all seem equally wide.
    Sharp,
};

/// What a batch's tints multiply.
enum class Origin : std::uint8_t {
    Page,
    /// White, so that the brush's tint shows as it is.
    Nothing,
    /// The same pixel of the layer one deeper than the batch's own.
    Layer,
    /// The last frame of the scene before, whose `u` and `v` run from 0 to 1.
    LastScene,
};

/// How a batch is drawn.
struct Brush {
    PageId page;
    /// Only for a brush that is broad, or whose origin is nothing.
    Color tint{};
    Filter filter = Filter::Any;
    /// If not, it replaces what is beneath.
    bool blends = true;
    /// It draws large upright rectangles, whose corners all have `tint`.
    bool isBroad = false;
    Blend blend = Blend::Normal;
    Origin origin = Origin::Page;
    /// How many layers it is inside. Each depth has a texture that lies exactly over the target.
    std::uint8_t depth = 0;

    bool operator==(const Brush&) const = default;
};

/// One draw call.
struct Batch {
    Brush brush;
    Range quads;
};

/// Pixels that must be copied to a page before the frame is drawn.
struct Upload {
    /// Premultiplied.
    std::shared_ptr<const Image> image;
    PixelRect from;
    PageId page;
    Index left;
    Index top;
};

/// A frame as plain data. Pages keep what earlier lists uploaded, so one back end must draw all of a composer's lists.
struct DrawList {
    Vec sceneSize;
    /// Where the scene lies in the target, in whole pixels from its top-left corner. The rest is black.
    Vec viewCorner;
    Vec viewSize;
    Color background;
    /// An opaque quad covers the whole scene, so the background need not be painted.
    bool isCovered = false;

    /// The size of each page. One that has only grown taller keeps its pixels, and one that is not listed can be freed.
    Table<PageId, Extent> pages;
    std::vector<Upload> uploads;

    /// The batches say how many are in use. It never shrinks, so that filling it constructs nothing.
    std::vector<Corners> quads;
    std::vector<Batch> batches;

    [[nodiscard]] Index quadCount() const { return batches.empty() ? 0 : batches.back().quads.end(); }
};

} // namespace sp::draw
