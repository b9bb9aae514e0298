#include "engine/base/text.hpp"
#include "engine/load/game/checks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

bool asksFor(std::span<const Request> requests, Attr attr) {
    return std::ranges::any_of(requests, [&](const Request& request) { return request.argument.attr == attr; });
}

/// By itself, or by a command that it holds.
bool savesWithin(const Scene& scene, const Command& command) {
    const Clauses& clauses = scene.clausesOf(command);
    return asksFor(clauses.requests.of(scene.requests), Attr::Save) ||
           std::ranges::any_of(clauses.nested.of(scene.commands),
                               [&](const Command& inner) { return savesWithin(scene, inner); });
}

/// Its own, or that of a command that it holds and that has no condition, and so goes with it.
const Link* linkWithin(const Scene& scene, const Command& command) {
    const Clauses& clauses = scene.clausesOf(command);
    if (clauses.link != none)
        return &scene.links[clauses.link];
    for (const Command& inner : clauses.nested.of(scene.commands)) {
        if (const Link* const link = scene.clausesOf(inner).condition ? nullptr : linkWithin(scene, inner))
            return link;
    }
    return nullptr;
}

} // namespace

Diagnostics findSavesOfTheMenu(std::span<const Scene* const> scenes, const SceneFinder& finder) {
    Diagnostics warnings;
    const Scene* const menu = scenes.empty() ? nullptr : scenes.front();
    if (menu == nullptr || !asksFor(menu->requests, Attr::Load) || asksFor(menu->requests, Attr::Save) ||
        menu->autosave != none)
        return warnings;
    for (const Scene* const scene : scenes) {
        for (const Command& command : scene->commands) {
            const Link* const link = savesWithin(*scene, command) ? linkWithin(*scene, command) : nullptr;
            if (link != nullptr && finder(link->file).scene.get() == menu)
                warnings.add(Severity::Warning, scene->sources.locate(link->line),
                             fmt::format("a save is made after the change of scene, so this saves {} over the player's "
                                         "game; save in an earlier command, as when the pause menu opens",
                                         quote(link->file.name())),
                             "scene=");
        }
    }
    return warnings;
}

} // namespace sp::load
