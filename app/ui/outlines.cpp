#include "app/ui/inspector.hpp"

namespace sp::app {
namespace {

/// More would hide the scene, and take long to draw.
constexpr std::size_t mostOutlines = 1000;

void drawOutline(const World& world, const draw::Letterbox& box, ObjectId object, ImU32 color, float thickness) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const auto onScreen = [&](Vec point) {
        const Vec pixel = box.toPixel(point) + Vec{0.5, 0.5}; // a thin line is sharp on a pixel's centre
        const double scale = ImGui::GetIO().DisplayFramebufferScale.x;
        const auto bounded = [](double value) { return std::abs(value) < 1e6 ? static_cast<float>(value) : 1e6F; };
        return ImVec2(bounded(pixel.x / scale), bounded(pixel.y / scale));
    };
    const Transform transform = world.placement(object).transform;
    const Transform outer = world.outerPlacement(object).transform;
    const Figure& figure = world.extras(object).figure;
    if (figure.shape == Shape::Line)
        return canvas.AddLine(onScreen(outer.apply(world.pose(object, world.now()).position())),
                              onScreen(outer.apply(figure.end)), color, thickness);
    const std::vector<Vec> edge = world.clickOutline(object);
    if (edge.empty())
        return;
    for (const Vec point : edge)
        canvas.PathLineTo(onScreen(point));
    canvas.PathStroke(color, ImDrawFlags_Closed, thickness);

    const Vec pivot = transform.apply(world.look(object).pivot);
    const ImVec2 mark = onScreen(pivot);
    canvas.AddLine({mark.x - 5, mark.y}, {mark.x + 5, mark.y}, color, thickness);
    canvas.AddLine({mark.x, mark.y - 5}, {mark.x, mark.y + 5}, color, thickness);

    const std::optional<Vec> centre = world.spinCentre(object);
    if (!centre)
        return;
    const double radius = (outer.undo(pivot).value_or(*centre) - *centre).length();
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const SinCos direction = sinCos(degrees);
        canvas.PathLineTo(onScreen(outer.apply(*centre + Vec{direction.sin, direction.cos} * radius)));
    }
    canvas.PathStroke(ink::cool, ImDrawFlags_Closed, 1);
    canvas.AddLine(onScreen(outer.apply(*centre)), mark, ink::cool);
}

} // namespace

void drawOutlines(const World& world, const draw::Letterbox& box, ObjectId picked, bool all) {
    std::size_t drawn = 0;
    for (ObjectId object{0}; all && object < world.scene().objects.size() && drawn < mostOutlines; ++object) {
        const bool takesPointer =
            world.listens(object, pointerTags) || world.extras(object).composing.scroll != Scroll::None;
        if ((takesPointer || world.machine(object).running.has(Tag::Spin)) && world.placement(object).opacity > 0) {
            drawOutline(world, box, object, takesPointer ? ink::good : ink::cool, 1);
            ++drawn;
        }
    }
    if (picked != none)
        drawOutline(world, box, picked, ink::accent, 2);
}

} // namespace sp::app
