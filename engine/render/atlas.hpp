#pragma once

#include "engine/render/painter.hpp"
#include "engine/render/piece.hpp"
#include "engine/scene/scene.hpp"

#include <deque>

namespace sp::render {

/// A scene's pictures, packed into as few textures as will hold them.
///
/// Each frame is trimmed of its clear border and then extruded by a pixel, so that filtering never reaches its
/// neighbours. A frame larger than a texture is cut into tiles.
class Atlas {
public:
    /// `side` is the largest texture to make.
    Atlas(const Scene& scene, Index side);

    struct PackedSheet {
        /// None for a placeholder.
        Index firstFrame = none;
        Index columns = 0;
        Vec frameSize;
        Filter filter = Filter::Either;
    };

    [[nodiscard]] const PackedSheet& sheet(ResourceId id) const { return sheets_[id]; }
    /// Empty if the frame is all clear.
    [[nodiscard]] std::span<const Piece> frame(const PackedSheet& sheet, Index row, Index column) const {
        return frames_[sheet.firstFrame + row * sheet.columns + column].of(pieces_);
    }
    /// A white pixel, for plain colours.
    [[nodiscard]] const Piece& white() const { return pieces_.front(); }

private:
    std::deque<sf::Texture> pages_;
    std::vector<Piece> pieces_;
    std::vector<Range> frames_;
    std::vector<PackedSheet> sheets_;
};

} // namespace sp::render
