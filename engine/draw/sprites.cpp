#include "engine/draw/sprites.hpp"

#include "engine/draw/nine_slice.hpp"

#include <cmath>
#include <set>

namespace sp::draw {
namespace {

/// How many factors of √2 to reduce one side of a frame by. The result is never smaller than it is drawn, so it stays
/// sharp, and never so much larger that bilinear filtering skips texels.
std::uint8_t reductionOf(Index texels, double pixelsSquared) {
    const double texelsSquared = static_cast<double>(texels) * texels;
    if (!(4.001 * pixelsSquared < texelsSquared))
        return 0;
    return static_cast<std::uint8_t>(std::ilogb(1.001 * texelsSquared / std::max(pixelsSquared, 1.0)));
}

Index reduced(Index texels, std::uint8_t reduction) {
    return static_cast<Index>(std::max(std::round(texels * std::exp2(-0.5 * reduction)), 1.0));
}

/// The filter for pixel art. If each texel is a whole number of the target's pixels wide, the nearest will do; an
/// upright frame is then moved onto whole pixels, where a batch that has to be Sharp draws it the same.
Filter fitPixelArt(Transform& texels, const Letterbox& box) {
    const Vec scale{box.size.x / box.sceneSize.x, box.size.y / box.sceneSize.y};
    const auto isWhole = [&](Vec side) {
        const double pixels = Vec{side.x * scale.x, side.y * scale.y}.length();
        return std::abs(pixels - std::round(pixels)) < 1e-6;
    };
    if (!isWhole(texels.right) || !isWhole(texels.down))
        return Filter::Sharp;
    if (texels.right.y == 0 && texels.down.x == 0) {
        const Vec pixel = box.toPixel(texels.origin);
        texels.origin = box.toScene({std::ceil(pixel.x - 0.5), std::floor(pixel.y + 0.5)}); // as OpenGL breaks ties
    }
    return Filter::Nearest;
}

} // namespace

Sprites::Sprites(const Scene& scene) {
    const std::vector<std::shared_ptr<const picture::Cutouts>> decoded = picture::Cache::shared().get(scene.pictures());
    std::size_t firstPicture = 0;
    for (const Resource& resource : scene.resources) {
        const auto* const sheet = std::get_if<Sheet>(&resource.content);
        if (sheet == nullptr || sheet->isPlaceholder()) {
            sheets_.emplace_back();
            continue;
        }
        sheets_.push_back({nextIndex(frames_), sheet->columns, sheet->smooth, sheet->slice});
        for (const Sheet::Frame frame : sheet->frames) {
            const std::shared_ptr<const picture::Cutouts>& cutouts = decoded[firstPicture + frame.picture];
            frames_.push_back(cutouts->empty() ? Frame{} : Frame{{cutouts, &(*cutouts)[frame.cut]}});
        }
        firstPicture += sheet->pictures.size();
    }
    for (const std::shared_ptr<const picture::Cutouts>& cutouts : std::set(decoded.begin(), decoded.end())) {
        for (const picture::Cutout& cutout : *cutouts) {
            area_ += cutout.pixels.size().area();
            widest_ = std::max(widest_, cutout.pixels.width());
        }
    }
}

bool Sprites::add(ResourceId sheet, Cell cell, const Transform& transform, Vec size, Color tint, Atlas& atlas,
                  Batcher& batcher) {
    const SheetFrames& frames = sheets_[sheet];
    if (frames.first == none)
        return false;
    Frame& frame = frames_[frames.first + cell.row * frames.columns + cell.column];
    if (!frame.cutout)
        return false;

    if (frames.slice > 0) [[unlikely]] {
        if (!batcher.isInView(transform, {}, size))
            return true;
        const Extent whole = frame.cutout->frame;
        for (const Piece& piece : place(frame.cutout, {}, atlas).pieces.of(pieces_))
            addSliced(piece, {frames.slice, whole.width, size.x}, {frames.slice, whole.height, size.y}, transform, tint,
                      frames.smooth ? Filter::Smooth : Filter::Sharp, batcher);
        return true;
    }

    const Vec across = transform.right * size.x;
    const Vec down = transform.down * size.y;
    const double scaleSquared = batcher.scale() * batcher.scale();
    const Reduction reduction{reductionOf(frame.cutout->frame.width, across.dot(across) * scaleSquared),
                              reductionOf(frame.cutout->frame.height, down.dot(down) * scaleSquared)};
    if (frame.last == nullptr || frame.last->reduction != reduction) [[unlikely]] {
        if (across.cross(down) == 0 || !batcher.isInView(transform, {}, size))
            return true;
        frame.last = &place(frame.cutout, reduction, atlas);
    }

    Transform texels{across * frame.last->perPixel.x, down * frame.last->perPixel.y, transform.origin};
    const Filter filter = frames.smooth ? Filter::Smooth : fitPixelArt(texels, batcher.box());
    for (const Piece& piece : frame.last->pieces.of(pieces_))
        batcher.add(piece, texels, tint, filter);
    return true;
}

[[gnu::noinline]] const Sprites::Placed& Sprites::place(const std::shared_ptr<const picture::Cutout>& whole,
                                                        Reduction reduction, Atlas& atlas) {
    if (const auto known = placed_.find({whole.get(), reduction}); known != placed_.end())
        return known->second;
    const Extent size{reduced(whole->frame.width, reduction.across), reduced(whole->frame.height, reduction.down)};
    const std::shared_ptr<const picture::Cutout> cutout =
        size == whole->frame ? whole : std::make_shared<const picture::Cutout>(picture::reduce(*whole, size));

    // Each tile takes a pixel of its neighbours, or of the cutout's border, with it.
    const Index firstPiece = nextIndex(pieces_);
    const PixelRect area = cutout->area;
    const Index longest = atlas.longestSide() - 2;
    for (Index y = 0; y < area.height; y += longest) {
        for (Index x = 0; x < area.width; x += longest) {
            const Extent tile{std::min(longest, area.width - x), std::min(longest, area.height - y)};
            const PixelRect bordered{x, y, tile.width + 2, tile.height + 2};
            const Spot spot = atlas.allocate(bordered.size());
            atlas.upload({cutout, &cutout->pixels}, bordered, spot);
            pieces_.push_back({spot.page, Extent{area.left + x, area.top + y}.vec(), tile.vec(),
                               static_cast<float>(spot.left + 1), static_cast<float>(spot.top + 1), cutout->isOpaque});
        }
    }
    const Placed placed{
        reduction, {1.0 / size.width, 1.0 / size.height}, {firstPiece, nextIndex(pieces_) - firstPiece}};
    return placed_.emplace(std::pair{whole.get(), reduction}, placed).first->second;
}

} // namespace sp::draw
