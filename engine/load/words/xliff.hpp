#pragma once

#include "engine/files/encoding.hpp"
#include "engine/files/path.hpp"

#include <functional>
#include <string_view>
#include <vector>

// Reading XLIFF 1.2, the format in which translators' tools exchange text. Every view is of the file's text.
namespace sp::load {

bool hasXliffExtension(const files::Path& path);

/// A `trans-unit`.
struct XliffUnit {
    std::string id;
    std::string source;
    /// Empty if it has not been translated.
    std::string target;
    /// Its `<target>` tag, or else its own.
    std::string_view tag;
    /// A placeholder, such as `<x id="1"/>`, of which the file does not say what it stands for. Usually empty.
    std::string_view unknownPlaceholder;

    // For updating the file.
    /// What its name starts with, such as `xlf:`. Usually empty.
    std::string_view prefix;
    /// The spaces and line breaks before its `source`.
    std::string_view indent;
    /// The `context-group` elements that give only a file and a line, each with the spaces before it.
    std::vector<std::string_view> locations;
    /// The offset of the end of its source and target, after which other elements may stand.
    std::size_t endOfWords = 0;
};

/// The `body` of a `file`.
struct XliffBody {
    std::string_view prefix;
    std::string_view opening;
    /// Empty for `<body/>`.
    std::string_view closing;
};

/// An editor may turn a source's spaces into no-break ones, which nobody can see. So such a unit also serves this form
/// of its source, unless that has a unit of its own.
std::string withPlainSpaces(std::string_view source);

/// Visits the units of a decoded file in order, and returns its first body. Throws Flaw.
XliffBody readXliff(const std::string& text, const std::function<void(XliffUnit&)>& visit);

} // namespace sp::load
