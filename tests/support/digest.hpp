#pragma once

#include "engine/sim/game.hpp"

#include <bit>

namespace sp::test {

/// A hash of all that a frame or a trace at `time` would show, to the last bit.
inline Seed digest(const World& world, Time time, std::size_t faults = 0) {
    Seed hash = derive(world.scene().objects.size(), faults);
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
        Look spare;
        const Look& look = world.look(object, time, spare);
        add(look.size.x);
        add(look.size.y);
        if (look.color != Color{})
            add(toNumber(look.color));
        add(world.cell(object, time).column);
        add(world.machine(object).paused ? 1 : 0);
        hash = derive(hash, world.scene().stateName(world.machine(object).state));
        if (const Caption* const caption = world.caption(object))
            hash = derive(hash, caption->text.plain);
    }
    return hash;
}

inline Seed digest(const Game& game, Time time) {
    return digest(game.world(), time, game.faults().size());
}

inline Seed digest(const Game& game) {
    return digest(game, game.now());
}

} // namespace sp::test
