#pragma once

#include "engine/picture/picture.hpp"
#include "engine/scene/clips.hpp"

namespace sp::load {

/// What a packer's description of a sheet says, before its pictures have been looked at.
struct SheetLayout {
    struct Page {
        /// The picture's path as it is written; empty if the description gives none.
        std::string file;
        /// The size that the picture should have, if the description says.
        std::optional<Extent> size{};
    };

    struct Frame {
        std::string name;
        /// Index into `pages`.
        Index page;
        picture::Cut cut;
        /// 0 if the description gives none.
        Time duration = 0;
    };

    std::vector<Page> pages;
    /// At least one, in the file's order.
    std::vector<Frame> frames;
    std::vector<Clips::Sequence> sequences;

    /// Throws files::LimitError.
    void addFrame(Frame frame);
};

// These throw files::FileError.

/// TexturePacker's JSON (hash, array, or Phaser's list of textures) and Aseprite's.
SheetLayout readJsonSheet(const std::string& text);
/// The TextureAtlas of Starling and Sparrow, which Kenney's packs have.
SheetLayout readXmlSheet(const std::string& text);

// What the two readers share.

/// A position or a length, rounded to whole pixels. `what` names it for the message if it is out of range.
std::int32_t signedPixels(double number, std::string_view what);
Index pixels(double number, std::string_view what);

} // namespace sp::load
