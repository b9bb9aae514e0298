#include "engine/draw/shapes.hpp"

#include "engine/language/colors.hpp"
#include "engine/math/random.hpp"

#include <bit>
#include <numbers>

namespace sp::draw {
namespace {

/// How far a curve may be from where it should be, in the target's pixels.
constexpr double curveError = 0.1;

bool isUpright(const Transform& transform) {
    return (transform.right.y == 0 && transform.down.x == 0) || (transform.right.x == 0 && transform.down.y == 0);
}

Color dimmed(Color color, double share) {
    return mix(transparent, color, share);
}

Color over(Color above, Color below) {
    const auto part = [&](double own, double other) { return toChannel(own + other * (255 - above.a) / 255); };
    return {part(above.r, below.r), part(above.g, below.g), part(above.b, below.b), part(above.a, below.a)};
}

int segmentsOf(const RoundedRect& outline, Vec pixel, double error = curveError) {
    const double radius = std::max(outline.radii.x / pixel.x, outline.radii.y / pixel.y);
    return outline.isSquareCornered() ? 0 : segmentsFor(radius + 1, error);
}

/// How much of a band of this width is left, after a blur, at a depth inside its edge.
double blurred(double depth, double width, double sigma) {
    const double unit = sigma * std::numbers::sqrt2;
    return (std::erf(depth / unit) - std::erf((depth - width) / unit)) / 2;
}

} // namespace

Vec Shapes::pixelIn(const Transform& transform) const {
    const double area = std::abs(transform.right.cross(transform.down)) * batcher_.scale();
    return {transform.down.length() / area, transform.right.length() / area};
}

void Shapes::add(const RoundedRect& outline, const Transform& transform, const ShapePaint& paint) {
    if (paint.hasStroke() || !outline.isSquareCornered() || !isUpright(transform))
        addSmooth(outline, transform, paint);
    else if (paint.top != paint.bottom)
        addRings({{{outline, paint.top, paint.bottom}}}, outline, transform, 0);
    else if (paint.top.a > 0)
        batcher_.add(atlas_.white(batcher_.page()), transform.moved(outline.low).stretched(outline.size()), paint.top,
                     Filter::Any);
}

/// Two smooth edges that meet each let half of the background through. So the later tile reaches a pixel over the
/// other.
void Shapes::addTile(const RoundedRect& outline, const Transform& transform, const ShapePaint& paint) {
    if (isUpright(transform) || !outline.isSquareCornered() || !paint.isOpaque())
        return add(outline, transform, paint);
    const auto reach = [&](Vec middle, double pixel) {
        const auto key = [](double place) {
            return std::bit_cast<std::uint64_t>(std::round(64 * place + 0.123) + 0.0);
        };
        const Vec at = transform.apply(middle);
        return tileEdges_.insert(derive(key(at.x), key(at.y))).second ? 0 : pixel;
    };
    const Vec pixel = pixelIn(transform);
    const auto [low, high, radii] = outline;
    const Vec centre = outline.centre();
    addSmooth({low - Vec{reach({low.x, centre.y}, pixel.x), reach({centre.x, low.y}, pixel.y)},
               high + Vec{reach({high.x, centre.y}, pixel.x), reach({centre.x, high.y}, pixel.y)}},
              transform, paint);
}

void Shapes::addLine(Vec from, Vec to, double width, double corner, const Transform& transform, Color color) {
    const double length = (to - from).length();
    const Vec along = length > 0 ? (to - from) * (1 / length) : Vec{1, 0};
    const double radius = std::min(corner, width / 2);
    addSmooth({{-radius, -width / 2}, {length + radius, width / 2}, {radius, radius}},
              transform * Transform{along, {-along.y, along.x}, from}, {color, color});
}

void Shapes::addSmooth(RoundedRect outline, const Transform& transform, ShapePaint paint) {
    const Vec pixel = pixelIn(transform);
    const Vec size = outline.size();
    if (!std::isfinite(pixel.x + pixel.y) || size.x * size.y == 0)
        return;
    // What is thinner than a pixel is drawn a pixel wide, and that much fainter.
    const double thinness = std::min(size.x / pixel.x, 1.0) * std::min(size.y / pixel.y, 1.0);
    outline = outline.inset(Vec{std::min(size.x - pixel.x, 0.0), std::min(size.y - pixel.y, 0.0)} * 0.5);
    const double strokeThinness = std::min(paint.strokeWidth / std::max(pixel.x, pixel.y), 1.0);
    const Color stroke = dimmed(paint.stroke, strokeThinness);
    const Vec width{std::max(paint.strokeWidth, pixel.x), std::max(paint.strokeWidth, pixel.y)};

    const Vec half = pixel * 0.5;
    const auto edge = [&](Vec inset) {
        return Contour{outline.inset(inset), dimmed(over(stroke, paint.top), thinness),
                       dimmed(over(stroke, paint.bottom), thinness)};
    };
    const std::array contours = {Contour{outline.inset(half * -1), transparent, transparent}, edge(half),
                                 edge(width - half), Contour{outline.inset(width + half), paint.top, paint.bottom}};
    const bool showsInside = paint.hasStroke() && 2 * width.x < size.x && 2 * width.y < size.y;
    addRings(std::span(contours).first(showsInside ? 4 : 2), outline, transform, segmentsOf(outline, pixel));
}

void Shapes::addShadow(const RoundedRect& outline, const Transform& transform, const Figure& figure, Color color,
                       bool isOpaque) {
    const bool isCovered = isOpaque && batcher_.blend() == Blend::Normal;
    const Vec pixel = pixelIn(transform);
    const Vec size = outline.size();
    if (!std::isfinite(pixel.x + pixel.y) || size.x * size.y == 0)
        return;
    if (!isCovered)
        pushClip(outline, transform, Clipper::Keep::Outside);
    const Transform moved = transform.moved(figure.shadowOffset);
    if (figure.shadowBlur < std::max(pixel.x, pixel.y)) {
        add(outline, moved, {color, color});
    } else {
        // As in CSS, the blur is twice the deviation of a Gaussian. It also rounds a shape's corners.
        const double sigma = figure.shadowBlur / 2;
        const auto rounded = [&](double radius, double side) {
            return std::min(std::hypot(radius, 1.5 * sigma), side / 2);
        };
        const RoundedRect soft{
            outline.low, outline.high, {rounded(outline.radii.x, size.x), rounded(outline.radii.y, size.y)}};
        const auto [narrow, wide] = std::minmax(size.x, size.y);
        const double reach = 2.7 * sigma;
        // A ring need be no narrower than a few pixels.
        std::array<Contour, 11> room;
        const double rings = std::clamp(reach / pixel.x / 2, 4.0, static_cast<double>(room.size() - 1));
        const std::span contours = std::span(room).first(static_cast<std::size_t>(rings) + 1);
        // From this depth on, the shape hides its shadow. An oval that is inset does not keep its distance all round.
        const double hiddenDepth = figure.shadowOffset.length() + std::max(pixel.x, pixel.y);
        const bool mayBeHidden = isCovered && outline.radii.x == outline.radii.y;
        Inside inside = Inside::Filled;
        std::size_t ring = 0;
        for (; ring < contours.size() && inside == Inside::Filled; ++ring) {
            const double share = static_cast<double>(ring) / static_cast<double>(contours.size() - 1);
            const double depth = std::lerp(-reach, std::min(reach, narrow / 2), share);
            const double strength = blurred(depth, narrow, sigma) * blurred(wide / 2, wide, sigma);
            const Color shade = dimmed(color, ring == 0 ? 0 : strength);
            contours[ring] = {soft.inset({depth, depth}), shade, shade};
            if (mayBeHidden && depth >= hiddenDepth)
                inside = Inside::Hollow;
        }
        addRings(contours.first(ring), outline, moved,
                 segmentsOf(contours[0].outline, pixel, curveError + sigma / pixel.x / 8), inside);
    }
    if (!isCovered)
        batcher_.popClip();
}

void Shapes::pushClip(const RoundedRect& outline, const Transform& transform, Clipper::Keep keep) {
    outline.trace(segmentsOf(outline, pixelIn(transform)), points_);
    for (Vec& point : points_)
        point = transform.apply(point);
    const bool isHard = outline.isSquareCornered() && isUpright(transform);
    batcher_.pushClip(points_, keep, isHard ? Clipper::Edge::Hard : Clipper::Edge::Smooth);
}

void Shapes::addRings(std::span<const Contour> contours, const RoundedRect& shape, const Transform& transform,
                      int segments, Inside inside) {
    if (!batcher_.isInView(transform, contours[0].outline.low, contours[0].outline.size()))
        return;
    const Piece& white = atlas_.white(batcher_.page());
    batcher_.use(white.page, Filter::Any);
    for (const Contour& contour : contours) {
        std::swap(outer_, inner_);
        contour.outline.trace(segments, points_);
        inner_.clear();
        for (const Vec point : points_) {
            const Vec at = transform.apply(point);
            const double share = std::clamp((point.y - shape.low.y) / shape.size().y, 0.0, 1.0);
            inner_.push_back({static_cast<float>(at.x), static_cast<float>(at.y), white.u + 0.5F, white.v + 0.5F,
                              contour.top == contour.bottom ? contour.top : mix(contour.top, contour.bottom, share)});
        }
        for (std::size_t i = 0, last = inner_.size() - 1; &contour != contours.data() && i < inner_.size(); last = i++)
            batcher_.add({outer_[last], outer_[i], inner_[last], inner_[i]});
    }
    if (inside == Inside::Hollow || (contours.back().top.a == 0 && contours.back().bottom.a == 0))
        return;
    // The inside is strips from its left side to its right. The first corner's points run upwards, and the second's
    // down.
    const std::size_t perCorner = inner_.size() / 4;
    const auto left = [&](std::size_t row) { return inner_[(5 * perCorner - 1 - row) % inner_.size()]; };
    for (std::size_t row = 0; row + 1 < 2 * perCorner; ++row)
        batcher_.add({left(row), inner_[perCorner + row], left(row + 1), inner_[perCorner + row + 1]});
}

} // namespace sp::draw
