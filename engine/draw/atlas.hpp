#pragma once

#include "engine/draw/draw_list.hpp"

namespace sp::draw {

/// A rectangle of a page, and where it goes in a frame or a glyph.
struct Piece {
    PageId page;
    /// In the frame's pixels, from its top-left corner; or in the glyph's, from its origin.
    Vec corner;
    Vec size;
    /// Its top-left corner in the page.
    float u = 0;
    float v = 0;
    bool isOpaque = false;
};

/// A place in a page, by its top-left corner.
struct Spot {
    PageId page;
    Index left = 0;
    Index top = 0;
};

/// Finds room in a draw list's pages. Pictures, glyphs and plain colours share them, so that they can share a batch.
/// For the same reason a page grows as tall as it can before another is added.
class Atlas {
public:
    /// `largestSide` is that of the largest page to make.
    Atlas(DrawList& list, Index largestSide);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas();

    /// Forgets everything, and plans a page for rectangles of this total area.
    void reset(std::uint64_t area, Index widest);

    /// Neither side is longer than longestSide().
    Spot allocate(Extent size);
    void upload(std::shared_ptr<const Image> image, PixelRect from, Spot to);
    /// Drops the uploads to a rectangle that this frame will not use after all.
    void cancelUploads(Spot corner, Extent size);

    /// A white pixel, for plain colours. It is in `preferred` if that is a page, so as not to end a batch.
    [[nodiscard]] const Piece& white(PageId preferred) const {
        return whites_[preferred == none ? PageId(0) : preferred];
    }
    /// The longest side that allocate() takes.
    [[nodiscard]] Index longestSide() const;

private:
    class Packer;

    [[nodiscard]] Index roundedUp(double side) const;
    void addPage(Extent size);

    DrawList& list_;
    Index largestSide_;
    std::vector<std::unique_ptr<Packer>> packers_;
    Table<PageId, Piece> whites_;
};

} // namespace sp::draw
