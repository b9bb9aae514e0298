#pragma once

#include "engine/sim/run/context.hpp"

// Keeping each object's text current. A fault in a text is a warning, and halts nothing.
namespace sp {

/// A text's size may be followed by a live value, which another text shows, and so on. What is left after this many
/// rounds waits for the next tick.
inline constexpr int mostRoundsOfText = 16;

void refreshCaption(Context& context, Index index);

/// Those that something has changed since.
void refreshStaleCaptions(Context& context);
/// Those too that read something that is changing.
void refreshCaptions(Context& context);

} // namespace sp
