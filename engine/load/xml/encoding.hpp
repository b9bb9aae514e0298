#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sp::load {

/// A fault at a byte of a text.
struct Flaw {
    std::size_t offset;
    std::string message;
};

/// The part of the text's XML declaration that names an encoding. Empty if there is none.
std::string_view declaredEncoding(std::string_view text);

/// Turns a file's bytes into UTF-8 with no byte order mark. The encoding is the one that the mark or the XML
/// declaration names, else UTF-8; nothing is guessed.
std::optional<Flaw> decode(std::string& bytes);

} // namespace sp::load
