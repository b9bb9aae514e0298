#include "app/layout/coordinate.hpp"

#include "app/io/output.hpp"
#include "engine/expr/functions.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::app {
namespace {

/// Null if they do not give it.
const Argument* argumentFor(const Scene& scene, Range arguments, Channel axis) {
    for (const Argument& argument : arguments.of(scene.arguments)) {
        if (argument.attr == Attr::Property && argument.property == propertyOf(axis))
            return &argument;
    }
    return nullptr;
}

/// The state's first `init`, or one directly inside it.
bool runsOnEntry(const Scene& scene, StateId state, CommandId command) {
    const CommandId first = scene.headOf(state, Tag::Init);
    return first != none && (command == first || scene.clausesOf(scene.commands[first]).nested.has(command));
}

/// A run does not remember who set a value, so this goes by the signs, the surest first. Null for the `obj` element.
const Placing* placingOf(const World& world, ObjectId object, Channel axis) {
    const Scene& scene = world.scene();
    const Kind& kind = scene.kindOf(object);
    const auto isPresentValue = [&](const Argument* argument) {
        const double value = world.pose(object, world.now())[axis];
        return argument != nullptr && argument->isConstant() && std::abs(argument->value - value) <= expr::tolerance;
    };
    const Placing* best = nullptr;
    int bestSign = 0;
    for (const Placing& placing : scene.placings) {
        const Argument* const argument = kind.commands.has(placing.command)
                                             ? argumentFor(scene, scene.commands[placing.command].arguments(), axis)
                                             : nullptr;
        const bool isOfPresentState = runsOnEntry(scene, world.machine(object).state, placing.command);
        const bool explains = isPresentValue(argument) &&
                              (isOfPresentState || !isPresentValue(argumentFor(scene, kind.properties, axis)));
        const int sign =
            (explains ? 4 : 0) + (isOfPresentState ? 2 : 0) + (runsOnEntry(scene, kind.start, placing.command) ? 1 : 0);
        if (argument != nullptr && sign > bestSign) {
            best = &placing;
            bestSign = sign;
        }
    }
    return best;
}

/// How many objects an element serves, through `count`, `like` and `include`.
std::size_t objectsPlacedBy(const Scene& scene, const Coordinate& coordinate) {
    const auto isIt = [&](Line line, Index element) {
        return element == coordinate.element && scene.sources.locate(line).file->path == coordinate.file->path;
    };
    std::vector<CommandId> commands;
    for (const Placing& placing : scene.placings) {
        if (isIt(scene.commands[placing.command].line, placing.element))
            commands.push_back(placing.command);
    }
    return static_cast<std::size_t>(std::ranges::count_if(scene.objects, [&](const Object& object) {
        const Kind& kind = scene.kinds[object.kind];
        const auto first = std::ranges::lower_bound(commands, kind.commands.first);
        return isIt(kind.line, kind.element) || (first != commands.end() && kind.commands.has(*first));
    }));
}

} // namespace

Coordinate coordinateOf(const World& world, ObjectId object, Channel axis) {
    const Scene& scene = world.scene();
    const Kind& kind = scene.kindOf(object);
    const Placing* const placing = placingOf(world, object, axis);
    const Command* const init = placing != nullptr ? &scene.commands[placing->command] : nullptr;
    const Argument* const argument = argumentFor(scene, init != nullptr ? init->arguments() : kind.properties, axis);
    const double unwritten = kind.hangs ? world.pose(object, world.now())[axis] : 0;
    const Coordinate coordinate{scene.sources.locate(init != nullptr ? init->line : kind.line).file,
                                placing != nullptr ? placing->element : kind.element,
                                argument != nullptr ? argument->value : unwritten};
    if (const std::size_t objects = objectsPlacedBy(scene, coordinate); objects > 1)
        throw Failure(fmt::format("its {} belongs to a whole group, of {} objects", name(propertyOf(axis)), objects));
    if ((argument != nullptr && !argument->isConstant()) || world.liveValue(object, propertyOf(axis)) != nullptr)
        throw Failure(fmt::format("its {} is an expression", name(propertyOf(axis))));
    return coordinate;
}

} // namespace sp::app
