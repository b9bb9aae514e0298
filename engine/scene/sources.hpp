#pragma once

#include "engine/base/index.hpp"
#include "engine/files/path.hpp"

#include <deque>
#include <string>
#include <string_view>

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
};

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
    [[nodiscard]] Location locate(Line line) const;

private:
    std::deque<SourceFile> files_;
};

} // namespace sp
