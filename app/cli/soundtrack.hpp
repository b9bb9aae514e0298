#pragma once

#include "app/cli/headless_run.hpp"
#include "app/io/output.hpp"

namespace sp::app {

/// Writes what the window would play between two times of a run, as raw frames of the mixer's. False if that is all
/// silence. Throws Failure.
bool writeSoundtrack(const HeadlessRun& run, Time from, Time until, const PendingFile& file);

} // namespace sp::app
