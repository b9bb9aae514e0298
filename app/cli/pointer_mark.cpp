#include "app/cli/pointer_mark.hpp"

#include "engine/draw/letterbox.hpp"
#include "engine/language/colors.hpp"

#include <algorithm>
#include <functional>

namespace sp::app {
namespace {

constexpr Time ringTime = 400 * millisecond;
/// Sizes are in pixels of a frame of this height, and grow with a larger one.
constexpr double plainHeight = 600;
constexpr double reach = 30;
constexpr std::array<Vec, 7> arrow = {{{0, 0}, {0, 21}, {5, 16.5}, {8.5, 24.5}, {12, 23}, {8.5, 15}, {15, 15}}};

/// Negative inside it.
double distanceToArrow(Vec point) {
    double least = reach;
    bool isInside = false;
    for (std::size_t corner = 0; corner < arrow.size(); ++corner) {
        const Vec from = arrow[corner];
        const Vec edge = arrow[(corner + 1) % arrow.size()] - from;
        const Vec offset = point - from;
        const double along = (offset.x * edge.x + offset.y * edge.y) / (edge.x * edge.x + edge.y * edge.y);
        least = std::min(least, (offset - edge * std::clamp(along, 0.0, 1.0)).length());
        isInside = isInside != ((offset.y < 0) != (offset.y < edge.y) && offset.x < edge.x * offset.y / edge.y);
    }
    return isInside ? -least : least;
}

/// Paints where `distanceAt`, of the way from `centre`, is negative.
void paintShape(Image& frame, Vec centre, Color color, double opacity, const std::function<double(Vec)>& distanceAt) {
    const double scale = std::max(frame.height() / plainHeight, 1.0);
    const auto within = [](double pixel, Index side) { return static_cast<Index>(std::clamp<double>(pixel, 0, side)); };
    for (Index y = within(centre.y - reach * scale, frame.height());
         y < within(centre.y + reach * scale, frame.height()); ++y) {
        for (Index x = within(centre.x - reach * scale, frame.width());
             x < within(centre.x + reach * scale, frame.width()); ++x) {
            const double distance = distanceAt((Vec{x + 0.5, y + 0.5} - centre) * (1 / scale)) * scale;
            frame.row(y)[x] = mix(frame.row(y)[x], color, opacity * std::clamp(0.5 - distance, 0.0, 1.0));
        }
    }
}

/// White with a dark edge, so that it shows on anything.
void paintEdged(Image& frame, Vec centre, double opacity, const std::function<double(Vec)>& distanceAt) {
    paintShape(frame, centre, {0, 0, 0}, opacity, [&](Vec point) { return distanceAt(point) - 1.3; });
    paintShape(frame, centre, {255, 255, 255}, opacity, distanceAt);
}

} // namespace

void PointerMark::notePress(const WorldState& world, ObjectId /*taker*/) {
    std::erase_if(presses_, [&](const Press& press) { return press.time + ringTime < world.tickTime; });
    presses_.push_back({world.tickTime, world.controls.pointer().value_or(Vec{})});
}

void PointerMark::draw(const World& world, Time time, Image& frame) const {
    const draw::Letterbox box(world.scene(), frame.size().vec());
    for (const Press& press : presses_) {
        const double progress = std::max(static_cast<double>(time - press.time) / ringTime, 0.0);
        if (progress < 1)
            paintEdged(frame, box.toPixel(press.at), 1 - progress * progress,
                       [&](Vec point) { return std::abs(point.length() - (9 + 17 * progress)) - 1.5; });
    }
    if (const std::optional<Vec> pointer = world.pointer(); pointer && box.holds(box.toPixel(*pointer)))
        paintEdged(frame, box.toPixel(*pointer), 1, distanceToArrow);
}

} // namespace sp::app
