#pragma once

#include "engine/sim/world.hpp"

namespace sp::app {

/// The element that has an object's `x` or `y`, or is to be given it.
struct Coordinate {
    /// It lasts as long as the scene.
    const SourceFile* file;
    Index element;
    /// What the value is if the element does not have it.
    double otherwise;
};

/// The `init` that has put the object where it is, or else its own element. Throws Failure, which says why, if that is
/// an expression or places other objects too.
Coordinate coordinateOf(const World& world, ObjectId object, Channel axis);

} // namespace sp::app
