#include "engine/picture/cutout.hpp"

#include "engine/picture/decode.hpp"

#include <algorithm>
#include <cmath>

namespace sp::picture {
namespace {

/// A cut's pixels, addressed by their place in the frame.
class CutView {
public:
    CutView(const Image& still, const Cut& cut) : pixels_(still.row(0)) {
        const std::int64_t stride = still.width();
        const Extent upright = cut.isRotated ? Extent{cut.area.height, cut.area.width} : cut.area.size();
        stepX_ = cut.isRotated ? stride : 1;
        stepY_ = cut.isRotated ? -1 : stride;
        const std::int64_t first = cut.area.top * stride + cut.area.left + (cut.isRotated ? cut.area.width - 1 : 0);
        origin_ = first - cut.offsetX * stepX_ - cut.offsetY * stepY_;

        const auto within = [](std::int64_t at, Index side) {
            return static_cast<Index>(std::clamp<std::int64_t>(at, 0, side));
        };
        present_.left = within(cut.offsetX, cut.size.width);
        present_.top = within(cut.offsetY, cut.size.height);
        present_.width = within(std::int64_t{cut.offsetX} + upright.width, cut.size.width) - present_.left;
        present_.height = within(std::int64_t{cut.offsetY} + upright.height, cut.size.height) - present_.top;
    }

    /// The point is in the part of the frame for which the file has pixels.
    Color operator()(Index x, Index y) const { return pixels_[origin_ + x * stepX_ + y * stepY_]; }

    /// The smallest rectangle that holds all that is not clear.
    [[nodiscard]] PixelRect visiblePart() const {
        Index left = none;
        Index top = none;
        Index right = 0;
        Index bottom = 0;
        for (Index y = present_.top; y < present_.bottom(); ++y) {
            Index from = present_.left;
            Index to = present_.right();
            while (from < to && (*this)(from, y).a == 0)
                ++from;
            while (to > from && (*this)(to - 1, y).a == 0)
                --to;
            if (from == to)
                continue;
            left = std::min(left, from);
            top = std::min(top, y);
            right = std::max(right, to);
            bottom = y + 1;
        }
        return left == none ? PixelRect{} : PixelRect{left, top, right - left, bottom - top};
    }

private:
    const Color* pixels_;
    std::int64_t origin_;
    std::int64_t stepX_;
    std::int64_t stepY_;
    PixelRect present_;
};

/// A clear cutout with room for `visible`.
Cutout blankCutout(Extent frame, PixelRect visible) {
    const Index left = std::max<Index>(visible.left, 1) - 1;
    const Index top = std::max<Index>(visible.top, 1) - 1;
    const PixelRect area{left, top, std::min(visible.right() + 1, frame.width) - left,
                         std::min(visible.bottom() + 1, frame.height) - top};
    return {frame, area, Image({area.width + 2, area.height + 2})};
}

/// Fills in the border and `isOpaque`, once the area is painted.
void finish(Cutout& cutout) {
    Image& pixels = cutout.pixels;
    const auto [width, height] = cutout.area.size();
    for (Index y = 1; y <= height; ++y) {
        pixels.row(y)[0] = pixels.row(y)[1];
        pixels.row(y)[width + 1] = pixels.row(y)[width];
    }
    std::copy_n(pixels.row(1), pixels.width(), pixels.row(0));
    std::copy_n(pixels.row(height), pixels.width(), pixels.row(height + 1));
    cutout.isOpaque = std::ranges::all_of(pixels.pixels(), [](Color color) { return color.a == 255; });
}

/// Along one axis, the pixels of a frame that make up each pixel of a reduction, under a tent filter.
class Taps {
public:
    /// The frame goes from `from` pixels to `to`. Only those from `low` up to `high` are not clear.
    Taps(Index from, Index to, Index low, Index high) {
        const double radius = static_cast<double>(from) / to;
        for (Index pixel = 0; pixel < to; ++pixel) {
            const double centre = (pixel + 0.5) * radius;
            const auto begin = static_cast<Index>(std::max(std::floor(centre - radius + 0.5), 0.0));
            const auto end = std::min(static_cast<Index>(std::ceil(centre + radius - 0.5)), from);
            if (end <= low || begin >= high)
                continue;
            const auto weight = [&](Index source) { return 1 - std::abs(source + 0.5 - centre) / radius; };
            double total = 0;
            for (Index source = begin; source < end; ++source)
                total += weight(source);
            first_ = std::min(first_, pixel);
            sources_.push_back(std::max(begin, low));
            std::vector<float>& weights = weights_.emplace_back();
            for (Index source = sources_.back(); source < std::min(end, high); ++source)
                weights.push_back(static_cast<float>(weight(source) / total));
        }
    }

    /// The reduced pixels that are not clear.
    [[nodiscard]] Index first() const { return first_; }
    [[nodiscard]] Index count() const { return nextIndex(sources_); }
    /// For the `i`th of those: its first source pixel, and the weights from that one on.
    [[nodiscard]] Index source(Index i) const { return sources_[i]; }
    [[nodiscard]] const std::vector<float>& weights(Index i) const { return weights_[i]; }

private:
    Index first_ = none;
    std::vector<Index> sources_;
    std::vector<std::vector<float>> weights_;
};

} // namespace

Cutout cutOut(const Image& still, const Cut& cut) {
    const CutView view(still, cut);
    const PixelRect visible = view.visiblePart();
    if (visible.isEmpty())
        return {cut.size, {}, {}};
    Cutout cutout = blankCutout(cut.size, visible);
    for (Index y = visible.top; y < visible.bottom(); ++y) {
        Color* const row = cutout.row(y) + (visible.left - cutout.area.left);
        for (Index x = 0; x < visible.width; ++x) {
            if (const Color color = view(visible.left + x, y); color.a != 0)
                row[x] = premultiplied(color);
        }
    }
    finish(cutout);
    return cutout;
}

std::vector<Cutout> cutOut(const Picture& picture) {
    const std::string bytes = picture.file().read();
    if (const Header header = readHeader(bytes); header.size != picture.size() || header.stills() != picture.stills())
        throw files::FileError("the picture has changed since the scene was loaded");
    const std::vector<Cut>& cuts = picture.cuts();
    std::vector<Cutout> cutouts;
    cutouts.reserve(cuts.size());
    Index still = 0;
    decode(bytes, [&](const Image& image) {
        while (cutouts.size() < cuts.size() && cuts[cutouts.size()].still == still)
            cutouts.push_back(cutOut(image, cuts[cutouts.size()]));
        ++still;
    });
    return cutouts;
}

Cutout reduce(const Cutout& whole, Extent frame) {
    if (whole.area.isEmpty())
        return {frame, {}, {}};
    const Taps across(whole.frame.width, frame.width, whole.area.left, whole.area.right());
    const Taps down(whole.frame.height, frame.height, whole.area.top, whole.area.bottom());
    Cutout reduced = blankCutout(frame, {across.first(), down.first(), across.count(), down.count()});

    constexpr std::size_t channels = sizeof(Color);
    std::vector<float> line(whole.area.width * channels);
    for (Index y = 0; y < down.count(); ++y) {
        std::ranges::fill(line, 0.0F);
        Index source = down.source(y);
        for (const float weight : down.weights(y)) {
            const auto* const from = reinterpret_cast<const std::uint8_t*>(whole.row(source++));
            for (std::size_t i = 0; i < line.size(); ++i)
                line[i] += weight * static_cast<float>(from[i]);
        }
        Color* const row = reduced.row(down.first() + y) + (across.first() - reduced.area.left);
        for (Index x = 0; x < across.count(); ++x) {
            std::array<float, channels> sum{0.5F, 0.5F, 0.5F, 0.5F}; // so that truncating rounds
            const float* from = &line[(across.source(x) - whole.area.left) * channels];
            for (const float weight : across.weights(x)) {
                for (float& channel : sum)
                    channel += weight * *from++;
            }
            const auto byte = [&](std::size_t channel) { return static_cast<std::uint8_t>(sum[channel]); };
            row[x] = {byte(0), byte(1), byte(2), byte(3)};
        }
    }
    finish(reduced);
    return reduced;
}

} // namespace sp::picture
