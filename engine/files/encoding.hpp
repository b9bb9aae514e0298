#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sp {

/// A fault at a byte of a text.
struct Flaw {
    std::size_t offset;
    std::string message;
};

} // namespace sp

// Every text file is read through these, whether it is a scene, a translation, a test, a sheet or a saved game.
namespace sp::files {

/// The part of the text's XML declaration that names an encoding. Empty if there is none.
std::string_view declaredEncoding(std::string_view text);

/// Turns bytes into UTF-8, from an encoding as iconv names it.
std::optional<Flaw> convert(std::string& bytes, const std::string& encoding);

/// Turns a file's bytes into UTF-8 with no byte order mark. The encoding is the one that the mark or the XML
/// declaration names, else UTF-8; nothing is guessed.
std::optional<Flaw> decode(std::string& bytes);

/// The same, for a reader that shows no line. Throws FileError.
std::string decoded(std::string bytes);

} // namespace sp::files
