#pragma once

#include "engine/draw/batcher.hpp"

namespace sp::draw {

/// Draws one piece of a frame whose middle is stretched and whose edges are not. `transform` takes the stretched frame
/// to the scene.
void addSliced(const Piece& piece, const Slices& across, const Slices& down, const Transform& transform, Color tint,
               Filter filter, Batcher& batcher);

} // namespace sp::draw
