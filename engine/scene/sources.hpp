#pragma once

#include "engine/base/index.hpp"
#include "engine/files/path.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sp {

/// A line of a scene or of a file that it includes: the files' lines are numbered on from one another, from 1.
using Line = Index;

struct SourceFile {
    files::Path path;
    std::string text;
    /// Its first line, less one.
    Line base = 0;
    std::vector<Index> lineStarts;

    /// The line that holds this byte of the text.
    [[nodiscard]] Line lineAt(std::size_t offset) const;
    /// `number` counts from 1 in this file.
    [[nodiscard]] std::string_view textOf(Index number) const;
};

SourceFile splitIntoLines(files::Path path, std::string text);

/// Where a Line is, as an author knows it.
struct Location {
    const SourceFile* file;
    Index line;
    std::string_view text;
    /// Which of the file's attributes is meant, if one is.
    Index attribute = none;
};

/// The text that a scene was loaded from, kept so that messages and the inspector can show it.
class Sources {
public:
    const SourceFile& add(files::Path path, std::string text);
    /// Adds a file that other scenes have too, and whose `base` is therefore 0. Returns its base in this one.
    Line share(std::shared_ptr<const SourceFile> file);
    [[nodiscard]] Location locate(Line line) const;

private:
    struct Entry {
        std::shared_ptr<const SourceFile> file;
        Line base;
    };

    std::vector<Entry> files_;
};

} // namespace sp
