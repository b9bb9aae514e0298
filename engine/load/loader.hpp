#pragma once

#include "engine/scene/input.hpp"
#include "engine/scene/loaded.hpp"

namespace sp::load {

/// Loads a scene and checks everything that can be checked before it plays. `questions` become Scene::questions.
Loaded loadScene(const files::Path& file, std::shared_ptr<const files::Source> source = files::disk(),
                 const QuestionTexts& questions = {});

/// The same for a file's bytes that are already at hand. Paths in them are relative to `file`.
Loaded loadScene(const files::Path& file, std::string bytes,
                 std::shared_ptr<const files::Source> source = files::disk());

/// What a scene's translations could translate.
struct WrittenStrings {
    struct String {
        std::string text;
        Line line;
        /// If it is given to a variable, that one's name. It then counts only if some scene gives that to `tr`.
        std::string variable;
    };

    std::vector<String> all;
    /// The names of the variables that this scene gives to `tr`.
    std::vector<std::string> translatedVariables;
};
/// Loads a scene without reading its translations, and lists its strings.
Loaded loadUntranslated(const files::Path& file, std::shared_ptr<const files::Source> source, WrittenStrings& strings);

} // namespace sp::load
