#include "engine/draw/nine_slice.hpp"

namespace sp::draw {
namespace {

/// A stretch of one side of the frame: where its two ends are drawn, and which texels they show.
struct Stretch {
    std::array<double, 2> drawn;
    std::array<double, 2> texels;
};

/// Visits those between two of the frame's pixels. Filtering would mix the last half texel of a part with the next
/// part, so in a part that is enlarged that half is a stretch of its own, in one colour.
template <class Visit>
void forEachStretch(const Slices& slices, double first, double last, double scale, Visit visit) {
    for (std::size_t part = 0; part < 3; ++part) {
        const double low = slices.inFrame[part];
        const double high = slices.inFrame[part + 1];
        if (low == high)
            continue;
        const double factor = (slices.stretched[part + 1] - slices.stretched[part]) / (high - low);
        const double margin = factor * scale > 1.001 ? 0.5 : 0;
        const auto drawn = [&](double texel) { return slices.stretched[part] + (texel - low) * factor; };
        const auto shown = [&](double texel) { return std::clamp(texel, low + margin, high - margin); };
        const std::array stops = {low, low + margin, high - margin, high};
        for (std::size_t i = 0; i + 1 < stops.size(); ++i) {
            const double from = std::max(stops[i], first);
            const double to = std::min(stops[i + 1], last);
            if (from < to && factor > 0)
                visit(Stretch{{drawn(from), drawn(to)}, {shown(from) - first, shown(to) - first}});
        }
    }
}

} // namespace

void addSliced(const Piece& piece, const Slices& across, const Slices& down, const Transform& transform, Color tint,
               Filter filter, Batcher& batcher) {
    batcher.use(piece.page, filter);
    const Vec far = piece.corner + piece.size;
    const double scale = batcher.scale();
    forEachStretch(down, piece.corner.y, far.y, transform.down.length() * scale, [&](const Stretch& row) {
        forEachStretch(across, piece.corner.x, far.x, transform.right.length() * scale, [&](const Stretch& column) {
            const auto vertex = [&](std::size_t x, std::size_t y) {
                const Vec at = transform.apply({column.drawn[x], row.drawn[y]});
                return Vertex{static_cast<float>(at.x), static_cast<float>(at.y),
                              piece.u + static_cast<float>(column.texels[x]),
                              piece.v + static_cast<float>(row.texels[y]), tint};
            };
            batcher.add({vertex(0, 0), vertex(1, 0), vertex(0, 1), vertex(1, 1)});
        });
    });
}

} // namespace sp::draw
