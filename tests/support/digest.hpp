#pragma once

#include "engine/sim/game.hpp"

#include <bit>

namespace sp::test {

/// A hash of all that a frame or a trace at `time` would show, to the last bit.
inline Seed digest(const Game& game, Time time) {
    const World& world = game.world();
    Seed hash = derive(world.scene().objects.size(), game.faults().size());
    const auto add = [&](double value) { hash = derive(hash, std::bit_cast<std::uint64_t>(value + 0.0)); }; // -0 is 0
    const auto addVariables = [&](ObjectId owner) {
        for (const NamedValue& variable : world.variables(owner)) {
            if (const double* const number = std::get_if<double>(&variable.value))
                add(*number);
            else
                hash = derive(hash, std::get<std::string_view>(variable.value));
        }
    };
    addVariables(none);
    for (const ObjectId object : world.drawOrder()) {
        for (const double value : world.pose(object, time).values)
            add(value);
        addVariables(object);
        add(world.look(object).size.x);
        add(world.look(object).size.y);
        add(world.cell(object, time).column);
        add(world.machine(object).paused ? 1 : 0);
        hash = derive(hash, world.scene().stateName(world.machine(object).state));
        if (const Caption* const caption = world.caption(object))
            hash = derive(hash, caption->text);
    }
    return hash;
}

inline Seed digest(const Game& game) {
    return digest(game, game.now());
}

inline bool posesAreFinite(const World& world) {
    return std::ranges::all_of(world.drawOrder(), [&](ObjectId object) {
        const Pose pose = world.pose(object, world.now());
        return std::ranges::all_of(pose.values, [](double value) { return std::isfinite(value); }) &&
               pose.opacity() >= 0 && pose.opacity() <= 1;
    });
}

} // namespace sp::test
