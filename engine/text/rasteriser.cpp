#include "engine/text/rasteriser.hpp"

#include "engine/text/freetype.hpp"

#include FT_OUTLINE_H

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace sp::text {
namespace {

using Part = GlyphRequest::Part;

Color pixelOf(const FT_Bitmap& bitmap, Index x, Index y) {
    const unsigned char* const row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
    std::uint8_t coverage = 0;
    if (bitmap.pixel_mode == FT_PIXEL_MODE_BGRA) {
        const unsigned char* const bgra = row + std::size_t{4} * x;
        return {bgra[2], bgra[1], bgra[0], bgra[3]};
    }
    if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY)
        coverage = row[x];
    else if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO && (row[x / 8] & (0x80U >> (x % 8))) != 0)
        coverage = 255;
    return {coverage, coverage, coverage, coverage};
}

/// Each pixel is the mean of a square of the bitmap's, `shrink` a side.
GlyphBitmap copyOf(const FT_Bitmap& bitmap, int left, int top, Index shrink = 1) {
    const int step = static_cast<int>(shrink);
    GlyphBitmap copy{left / step,
                     -top / step,
                     (bitmap.width + shrink - 1) / shrink,
                     (bitmap.rows + shrink - 1) / shrink,
                     {},
                     bitmap.pixel_mode == FT_PIXEL_MODE_BGRA};
    if (std::max(copy.width, copy.height) > Rasteriser::largestSide)
        return {};
    copy.pixels.reserve(std::size_t{copy.width} * copy.height);
    for (Index row = 0; row < bitmap.rows; row += shrink) {
        for (Index column = 0; column < bitmap.width; column += shrink) {
            std::array<std::uint64_t, 4> sum{};
            for (Index y = row; y < std::min(row + shrink, bitmap.rows); ++y) {
                for (Index x = column; x < std::min(column + shrink, bitmap.width); ++x) {
                    const Color pixel = pixelOf(bitmap, x, y);
                    sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b, sum[3] + pixel.a};
                }
            }
            const auto mean = [&](std::size_t part) { return static_cast<std::uint8_t>(sum[part] / shrink / shrink); };
            copy.pixels.push_back({mean(0), mean(1), mean(2), mean(3)});
        }
    }
    return copy;
}

/// From a font that holds pictures at fixed sizes. It takes the smallest that is large enough, and shrinks it by a
/// whole factor, which leaves little enough for the graphics card to do well.
GlyphBitmap drawFromStrike(FT_Face face, const GlyphRequest& request) {
    const std::span strikes(face->available_sizes, static_cast<std::size_t>(face->num_fixed_sizes));
    const auto wanted = static_cast<FT_Pos>(request.size);
    const auto strike = std::ranges::min_element(strikes, {}, [&](const FT_Bitmap_Size& size) {
        return std::pair(size.y_ppem < wanted, std::abs(size.y_ppem - wanted));
    });
    if (strike->y_ppem <= 0 || FT_Select_Size(face, static_cast<FT_Int>(strike - strikes.begin())) != 0 ||
        FT_Load_Glyph(face, request.id, FT_LOAD_COLOR) != 0 || face->glyph->format != FT_GLYPH_FORMAT_BITMAP)
        return {};
    const auto shrink = static_cast<Index>(std::max<FT_Pos>(strike->y_ppem / wanted, 1));
    GlyphBitmap bitmap = copyOf(face->glyph->bitmap, face->glyph->bitmap_left, face->glyph->bitmap_top, shrink);
    bitmap.scale = static_cast<double>(request.size) * shrink / static_cast<double>(strike->y_ppem);
    return bitmap;
}

/// Puts the glyph's outline in the face's slot, thickened and slanted if the typeface asks for that.
bool loadOutline(FT_Face face, const Typeface& typeface, const GlyphRequest& request) {
    constexpr FT_Fixed one = 0x10000;
    FT_Matrix slant{one, typeface.imitated.italic ? one / 5 : 0, 0, one};
    FT_Vector offset{request.offset, 0};
    FT_Set_Transform(face, &slant, &offset);
    if (FT_Set_Char_Size(face, 0, static_cast<FT_F26Dot6>(request.size), 72, 72) != 0 ||
        FT_Load_Glyph(face, request.id, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP | FT_LOAD_COLOR) != 0 ||
        face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return false;
    if (typeface.imitated.bold) // only sideways, so that bold letters are as tall as their neighbours
        FT_Outline_EmboldenXY(&face->glyph->outline, std::lround(request.size * Typeface::boldness), 0);
    return true;
}

/// Growing a letter takes time by the square of the width, so a glyph with a wider outline is drawn smaller too.
bool fits(const FT_Outline& outline, Index outlineWidth) {
    constexpr Index widestOutline = 24 * 64;
    FT_BBox box{};
    FT_Outline_Get_CBox(&outline, &box);
    const FT_Pos side = std::max(box.xMax - box.xMin, box.yMax - box.yMin) + 2 * static_cast<FT_Pos>(outlineWidth);
    return outlineWidth <= widestOutline && side <= 64 * static_cast<FT_Pos>(Rasteriser::largestSide - 4);
}

/// How much of each pixel round a full one an outline covers, out of 255 and not clamped. A pixel font's brush is
/// square.
std::vector<int> brushOf(double width, int reach, bool isRound) {
    std::vector<int> brush;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const double distance = isRound ? std::sqrt(x * x + y * y) : std::max(std::abs(x), std::abs(y));
            brush.push_back(static_cast<int>(255 * (width + 1 - distance)));
        }
    }
    return brush;
}

/// The letter grown all round, by running a brush along its edge. FreeType's stroker would leave holes wherever the
/// outline is wider than a curve is tight.
GlyphBitmap outlineOf(const GlyphBitmap& letter, const GlyphRequest& request, bool isRound) {
    if (letter.pixels.empty() || letter.isColored)
        return {};
    const Index reach = (request.outlineWidth + 63) / 64;
    const Index side = 2 * reach + 1;
    const std::vector<int> brush = brushOf(request.outlineWidth / 64.0, static_cast<int>(reach), isRound);
    GlyphBitmap outline{letter.left - static_cast<int>(reach),
                        letter.top - static_cast<int>(reach),
                        letter.width + 2 * reach,
                        letter.height + 2 * reach,
                        {}};
    std::vector<int> covered(std::size_t{outline.width} * outline.height);
    // Left of the first column, or above the first row, wraps round to a large number.
    const auto inkAt = [&](Index x, Index y) {
        return x < letter.width && y < letter.height ? letter.pixels[y * letter.width + x].a : 0;
    };
    for (Index y = 0; y < letter.height; ++y) {
        for (Index x = 0; x < letter.width; ++x) {
            const int ink = inkAt(x, y);
            if (ink == 0 || std::min({ink, inkAt(x - 1, y), inkAt(x + 1, y), inkAt(x, y - 1), inkAt(x, y + 1)}) == 255)
                continue;
            for (Index row = 0; row < side; ++row) {
                int* const under = &covered[(y + row) * outline.width + x];
                for (Index column = 0; column < side; ++column)
                    under[column] = std::max(under[column], brush[row * side + column] - (255 - ink));
            }
        }
    }
    for (Index at = 0; at < covered.size(); ++at) {
        const int ink = inkAt(at % outline.width - reach, at / outline.width - reach);
        const int grown = std::clamp(covered[at], ink, 255);
        const auto alpha = static_cast<std::uint8_t>(request.part == Part::HollowOutline ? grown - ink : grown);
        outline.pixels.push_back({alpha, alpha, alpha, alpha});
    }
    return outline;
}

} // namespace

GlyphBitmap Rasteriser::draw(const Typeface& typeface, const GlyphRequest& request) {
    SP_ASSERT(request.size > 0);
    std::shared_ptr<FreeTypeFace>& opened = faces_[typeface.face];
    if (!opened)
        opened = std::make_shared<FreeTypeFace>(typeface.face->bytes());
    FT_Face face = opened->get();
    if (FT_HAS_FIXED_SIZES(face) && (FT_HAS_COLOR(face) || !FT_IS_SCALABLE(face))) {
        GlyphBitmap picture = drawFromStrike(face, request);
        if (picture.width > 0 || !FT_IS_SCALABLE(face))
            return request.part == Part::Letter ? picture : GlyphBitmap{};
    }
    if (!loadOutline(face, typeface, request))
        return {};
    if (!fits(face->glyph->outline, request.outlineWidth)) {
        GlyphRequest halved = request;
        halved.size /= 2;
        halved.outlineWidth /= 2;
        halved.offset /= 2;
        GlyphBitmap small = halved.size > 0 ? draw(typeface, halved) : GlyphBitmap{};
        small.scale *= 2;
        return small;
    }
    if (FT_Render_Glyph(face->glyph, typeface.smooth ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0)
        return {};
    GlyphBitmap letter = copyOf(face->glyph->bitmap, face->glyph->bitmap_left, face->glyph->bitmap_top);
    return request.part == Part::Letter ? letter : outlineOf(letter, request, typeface.smooth);
}

} // namespace sp::text
