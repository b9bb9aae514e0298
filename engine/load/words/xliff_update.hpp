#pragma once

#include "engine/load/words/strings.hpp"

// Writing XLIFF. A file is never written afresh from what was read of it: the changes are spliced into its text, so
// that whatever a translator or a tool has put there stays, understood or not.
namespace sp::load {

/// A file with no units. `original` names the scene, and `language` may be empty.
std::string emptyXliff(std::string_view original, std::string_view language);

struct XliffUpdate {
    /// In UTF-8, whatever the file was in.
    std::string text;
    std::size_t added = 0;
    std::size_t translated = 0;
    /// Strings that have words and no target.
    std::size_t waiting = 0;
    /// Units whose source is not among the strings.
    std::size_t unused = 0;
};

/// Adds a unit for each string that a decoded file lacks, and gives every unit the places where its source now stands.
/// `fileNames` are what to call Strings::files. Throws Flaw.
XliffUpdate updateXliff(const std::string& text, std::span<const SourceString> strings,
                        std::span<const std::string> fileNames);

} // namespace sp::load
