#pragma once

#include "engine/files/source.hpp"
#include "engine/scene/diagnostics.hpp"

namespace sp::load {

/// Words that a translator is to be given, with every place where they are written.
struct SourceString {
    struct Place {
        /// Index into Strings::files.
        Index file;
        Index line;

        auto operator<=>(const Place&) const = default;
    };

    std::string text;
    std::vector<Place> places;
};

struct Strings {
    /// In the order in which they are first written.
    std::vector<SourceString> all;
    /// Their identities.
    std::vector<files::Path> files;
    /// The errors of the scenes, with which the list is not whole; and a warning for each string that is left out.
    Diagnostics diagnostics;
};

/// False for such as `{score}`, `{tr(name)}` and `×`, which a finished translation may well leave alone.
bool hasWords(std::string_view text);

/// Of `file` and of every scene that it leads to: its title, every `text`, the strings in `list` and `tr()`, and those
/// that are given to a variable which `tr()` takes.
Strings listStrings(const files::Path& file, const std::shared_ptr<const files::Source>& source = files::disk());

} // namespace sp::load
