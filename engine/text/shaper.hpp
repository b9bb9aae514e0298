#pragma once

#include "engine/base/index.hpp"
#include "engine/text/face.hpp"
#include "engine/text/memo.hpp"

#include <hb.h>

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sp::text {

/// A stretch of text that has one face, one script and one direction.
struct Run {
    const Face* face = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
    bool isRightToLeft = false;
    /// Where it is in its paragraph.
    Range codePoints;
};

/// Distances are in the face's units, with y upwards.
struct ShapedGlyph {
    Index id;
    /// The first of the code points that it stands for.
    Index codePoint;
    std::int32_t advance;
    std::int32_t dx;
    std::int32_t dy;

    bool operator==(const ShapedGlyph&) const = default;
};

/// Turns code points into glyphs, with HarfBuzz. That takes microseconds, so what has been shaped is remembered; and as
/// a score or a clock never reads the same twice, a run is cut at its digits into pieces that do come again.
class Shaper {
public:
    /// Appends the run's glyphs, from left to right. They are the same whatever has been shaped before.
    void shape(std::u32string_view paragraph, const Run& run, std::vector<ShapedGlyph>& glyphs);

private:
    /// Its glyphs count code points from its own start.
    using Piece = std::span<const ShapedGlyph>;

    /// A face's digits in one script: each by itself, and each pair.
    struct Digits {
        std::array<ShapedGlyph, 10> alone;
        std::array<std::array<ShapedGlyph, 2>, 100> pairs;
    };

    bool shapeByPieces(std::u32string_view paragraph, const Run& run, std::vector<ShapedGlyph>& glyphs);
    /// Null if the face's runs cannot be cut at their digits.
    const Digits* digitsOf(const Run& run);
    /// Both pieces are good until the next call of either.
    Piece recall(std::u32string_view paragraph, const Run& run);
    Piece shapeAfresh(std::u32string_view paragraph, const Run& run);

    std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_{hb_buffer_create(), hb_buffer_destroy};
    std::vector<ShapedGlyph> fresh_;
    Memo<ShapedGlyph> pieces_{4 * limits::mebibyte};
    std::u32string key_;
    /// By a face's serial and a script.
    std::map<std::pair<std::uint32_t, hb_script_t>, std::optional<Digits>> digits_;
};

} // namespace sp::text
