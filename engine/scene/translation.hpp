#pragma once

#include "engine/files/file.hpp"
#include "engine/scene/diagnostics.hpp"

#include <memory>
#include <unordered_map>

namespace sp {

/// What one XLIFF file says. All the scenes that name the file share it.
struct Glossary {
    struct Entry {
        std::string target;
        Line line;
    };
    struct Fault {
        Severity severity;
        Line line;
        std::string message;
    };
    /// Lets a string_view be looked up as it is.
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
    };

    files::File file;
    /// For messages. Only the lines of entries and faults are kept; the others are blank.
    SourceFile lines{};
    /// By source. No target is empty.
    std::unordered_map<std::string, Entry, Hash, std::equal_to<>> entries{};
    std::vector<Fault> faults{};

    [[nodiscard]] const Entry* find(std::string_view source) const {
        const auto found = entries.find(source);
        return found == entries.end() ? nullptr : &found->second;
    }
};

/// A `res` whose file is XLIFF.
struct Translation {
    std::shared_ptr<const Glossary> glossary;
    /// The address of the shared variable with no name that follows its `if`. None if it always holds.
    Index condition = none;
};

/// What one translation makes of one `text`.
struct Wording {
    /// Index into Scene::translations.
    Index translation;
    /// Index into Scene::translatedPhrases.
    Index phrase;
};

} // namespace sp
