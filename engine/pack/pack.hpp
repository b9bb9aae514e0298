#pragma once

#include "engine/pack/zip.hpp"

namespace sp::pack {

/// Whether the file is to be opened as a pack, and not as a scene. Only its name counts.
inline bool isPack(const files::Path& file) {
    return file.extension() == ".zip";
}

/// The file that says which release can play a pack, and where to begin. docs/developers/formats.md has its format.
inline constexpr const char* manifestName = "scene-player.json";
std::string manifestFor(const std::string& firstScene);

/// A zip of a game: one that `export` made, or a folder that someone has zipped.
class Pack final : public Zip {
public:
    /// Throws FileError.
    explicit Pack(const files::File& file);

    [[nodiscard]] const files::Path& firstScene() const { return firstScene_; }

private:
    files::Path firstScene_;
};

/// A pack's first scene, with the pack as its source; any other file is its own. Throws FileError.
files::File firstSceneOf(const files::File& file);

} // namespace sp::pack
