#pragma once

namespace sp::app {

/// Runs the command that the arguments name. Returns whether all went well, or throws Failure or UsageError.
bool runCommandLine(int argc, char** argv);

} // namespace sp::app
