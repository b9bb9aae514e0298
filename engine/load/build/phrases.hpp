#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Attributes with braces in them.
namespace sp::load {

/// Literal text, and then perhaps what stood in braces.
struct WrittenPart {
    std::string literal;
    std::optional<std::string_view> expression;
};

/// Throws expr::Error if a brace is not closed.
std::vector<WrittenPart> splitPhrase(std::string_view text);

/// What stands between the braces of a live value; nothing if the text does not start with one. Throws expr::Error if
/// anything follows them.
std::optional<std::string_view> insideBraces(std::string_view text);

/// The items of a `list`: what lies between its commas, but for those in quotes or brackets.
std::vector<std::string_view> splitItems(std::string_view text);

} // namespace sp::load
