#pragma once

#include "engine/load/build/draft.hpp"

#include <algorithm>
#include <type_traits>

// Checks of a scene that has been built without errors, for what would play but cannot be what its author meant.
namespace sp::load {

/// The one among an element's arguments that is for this Attr or Property, or null.
template <class Name>
const Argument* argumentOf(const Scene& scene, Range arguments, Name name) {
    const std::span<const Argument> all = arguments.of(scene.arguments);
    const auto found = std::ranges::find_if(all, [&](const Argument& argument) {
        if constexpr (std::is_same_v<Name, Property>)
            return argument.attr == Attr::Property && argument.property == name;
        else
            return argument.attr == name;
    });
    return found == all.end() ? nullptr : &*found;
}

/// `stateNodes` has each state's `st` element, or null.
void warnOfUnreachableStates(Draft& draft, std::span<const Node* const> stateNodes);

void warnOfCommandsThatNeverRun(Draft& draft);

/// A click that pauses by accident, a `hover` that is always 0, an opacity in per cent.
void warnOfSurprises(Draft& draft);

/// A character that no font has, or markup that means nothing.
void warnOfTextsThatCannotShow(Draft& draft);

/// An error where layers are nested too deep, or where something erases outside any.
void checkLayers(Draft& draft);

/// An error at each live value that is sure to end up following itself.
void reportCycles(Draft& draft);

} // namespace sp::load
