#pragma once

#include "engine/sim/run/context.hpp"

// Keeping each object's text current. A fault in a text is a warning, and halts nothing.
namespace sp {

void refreshCaption(Context& context, Index index);

/// Those that something has changed since.
void refreshStaleCaptions(Context& context);
/// Those too that read something that is changing.
void refreshCaptions(Context& context);

} // namespace sp
