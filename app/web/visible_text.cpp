#include "app/web/visible_text.hpp"

#include "engine/base/unicode.hpp"

#include <algorithm>

namespace sp::web {
namespace {

/// Nobody listens to more, and a scene may have a million labels.
constexpr std::size_t mostTexts = 500;

bool isOnStage(const World& world, ObjectId object) {
    const std::vector<Vec> edge = world.clickOutline(object);
    const auto any = [&](auto test) { return std::ranges::any_of(edge, test); };
    return any([](Vec at) { return at.x > 0; }) && any([&](Vec at) { return at.x < world.scene().width; }) &&
           any([](Vec at) { return at.y > 0; }) && any([&](Vec at) { return at.y < world.scene().height; });
}

} // namespace

std::string visibleTextOf(const World& world) {
    std::string lines;
    std::size_t texts = 0;
    for (ObjectId object{0}; object < world.scene().objects.size() && texts < mostTexts; ++object) {
        const Caption* const caption = world.caption(object);
        if (caption == nullptr || caption->text.plain.empty() || world.placement(object).opacity <= 0 ||
            !isOnStage(world, object))
            continue;
        lines += texts++ > 0 ? "\n" : "";
        appendPrintable(lines, caption->text.plain);
    }
    return lines;
}

} // namespace sp::web
