#pragma once

#include "engine/picture/picture.hpp"
#include "engine/scene/clips.hpp"
#include "engine/scene/sources.hpp"

namespace sp {

/// A frame's place in a sheet.
struct Cell {
    Index row = 0;
    Index column = 0;

    bool operator==(const Cell&) const = default;
};

/// One side of a frame with `slice`, stretched to some length: where its three parts begin and end.
struct Slices {
    std::array<double, 4> inFrame;
    std::array<double, 4> stretched;

    /// Edges that do not fit are squeezed.
    Slices(Index slice, Index frameSide, double length);

    /// From a place along the stretched side to the frame's pixels.
    [[nodiscard]] double toFrame(double place) const;
};

/// The frames of a picture `res`. It knows their sizes, names and places in files, but holds no pixels.
struct Sheet {
    static constexpr Time usualFrameTime = 40 * millisecond;

    struct Frame {
        /// Index into `pictures`, and into that picture's cuts.
        Index picture;
        Index cut;
    };

    std::vector<picture::SharedPicture> pictures;
    /// Row by row. With none, it is a placeholder, which has every cell.
    std::vector<Frame> frames;
    Index columns = 1;
    Index rows = 1;
    /// For frames that have no duration of their own.
    Time frameTime = usualFrameTime;
    bool smooth = true;
    /// How many pixels of each edge of a frame are not stretched; 0 for none.
    Index slice = 0;
    /// Null for a grid. Any other sheet is one row.
    std::shared_ptr<const Clips> clips;

    /// Its `file` attribute, for a message about a picture that proves damaged after the load.
    std::string file;
    Line line = 0;

    [[nodiscard]] bool isPlaceholder() const { return frames.empty(); }
    [[nodiscard]] Index indexOf(Cell cell) const { return cell.row * columns + cell.column; }

    /// With any border that a packer has trimmed off.
    [[nodiscard]] Extent frameSize(Cell cell) const {
        if (isPlaceholder())
            return {64, 64};
        const Frame frame = frames[indexOf(cell)];
        return pictures[frame.picture]->cuts()[frame.cut].size;
    }

    /// Whether the frame, drawn at `size`, is at least half opaque at a point of that. This waits for the picture to be
    /// decoded, the first time.
    [[nodiscard]] bool isSolid(Cell cell, Vec point, Vec size) const;

    /// Why `frame="name"` finds nothing in this sheet, whose id is given.
    [[nodiscard]] std::string whyNoFrame(std::string_view id, std::string_view name) const;
};

} // namespace sp
