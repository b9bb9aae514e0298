#pragma once

#include "app/export/gather.hpp"

#include <filesystem>
#include <functional>

// What `export` can make of a game. Each of these throws Failure.
namespace sp::app {

/// pack.cpp
void exportPack(const GatheredGame& game, const std::filesystem::path& output);
/// windows.cpp
void exportWindows(const GatheredGame& game, const std::filesystem::path& output);
/// web.cpp: a folder for a web host, and the same as one file.
void exportSite(const GatheredGame& game, const std::filesystem::path& output);
void exportPage(const GatheredGame& game, const std::filesystem::path& output);

// The rest is what they have in common.

/// The game's files, its notices, and the manifest that makes them a pack.
Contents packOf(const GatheredGame& game);

/// The files of the player as built for another system: `runtimes/SYSTEM` in the data folder. If it is not there, the
/// message says how to build it.
Contents runtimeFor(const std::string& system);

/// Lets an export take the place of `output` only if that is empty, is missing, or was made by one.
void requireReplaceable(const std::filesystem::path& output, const std::function<bool(const files::File&)>& isExport);

} // namespace sp::app
