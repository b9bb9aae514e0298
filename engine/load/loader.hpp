#pragma once

#include "engine/scene/loaded.hpp"

namespace sp::load {

/// Loads a scene and checks everything that can be checked before it plays. `questions` become Scene::questions.
Loaded loadScene(const files::Path& file, std::shared_ptr<const files::Source> source = files::disk(),
                 std::span<const std::string> questions = {});

/// The same for a file's bytes that are already at hand. Paths in them are relative to `file`.
Loaded loadScene(const files::Path& file, std::string bytes,
                 std::shared_ptr<const files::Source> source = files::disk());

/// A `text`, or a string in a `list` or in `tr()`.
struct WrittenString {
    std::string text;
    Line line;
};
/// Loads a scene without reading its translations, and lists what they could translate.
Loaded loadUntranslated(const files::Path& file, std::shared_ptr<const files::Source> source,
                        std::vector<WrittenString>& strings);

} // namespace sp::load
