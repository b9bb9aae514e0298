#include "engine/load/lint/lint.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

bool erases(const Scene& scene, Range arguments) {
    const Argument* const blend = argumentOf(scene, arguments, "blend"_property);
    return blend != nullptr && fromNumber<Blend>(blend->value) == Blend::Erase;
}

} // namespace

void checkLayers(Draft& draft) {
    const Scene& scene = draft.scene;
    if (!scene.settable.hasAny({"layer"_property, "blend"_property}))
        return;
    // Each kind comes after its parent.
    Table<KindId, std::size_t> depths(scene.kinds.size());
    for (KindId id = Scene::sharedKind.plus(1); id < scene.kinds.size(); ++id) {
        const Kind& kind = scene.kinds[id];
        const std::size_t outer = depths[KindId(draft.symbols.scopes[id].parent)];
        depths[id] = outer + (kind.settable.has("layer"_property) ? 1 : 0);
        if (depths[id] > limits::layerNesting && outer == limits::layerNesting)
            draft.reporter.add(Severity::Error, kind.line,
                               fmt::format("layers are nested deeper than the limit of {}", limits::layerNesting));
        const auto requireLayer = [&](Range arguments, Line line) {
            if (outer == 0 && erases(scene, arguments))
                draft.reporter.add(
                    Severity::Error, line,
                    R"(blend="erase" cuts through a layer, and needs one; put this object inside one with layer="1")");
        };
        requireLayer(kind.properties, kind.line);
        for (const Command& command : kind.commands.of(scene.commands))
            requireLayer(command.arguments(), command.line);
    }
}

} // namespace sp::load
