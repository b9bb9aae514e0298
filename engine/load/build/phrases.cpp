#include "engine/load/build/phrases.hpp"

#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"

namespace sp::load {
namespace {

/// Takes literal text off `text`, up to the `{` of an expression.
std::string takeLiteral(std::string_view& text) {
    std::string literal;
    while (!text.empty() && (text.front() != '{' || text.starts_with("{{"))) {
        const bool isPair = text.starts_with("{{") || text.starts_with("}}") || text.starts_with("\\n");
        if (text.starts_with("\\n"))
            literal += '\n';
        else
            literal += text.front() == '\t' || text.front() == '\r' ? ' ' : text.front();
        text.remove_prefix(isPair ? 2 : 1);
    }
    return literal;
}

/// Takes `{expression}` off `text`, and returns what is inside. A brace in a string closes nothing.
std::string_view takeExpression(std::string_view& text) {
    bool isQuoted = false;
    for (std::size_t at = 1; at < text.size(); ++at) {
        isQuoted = isQuoted != (text[at] == '\'');
        if (text[at] == '}' && !isQuoted) {
            const std::string_view inside = text.substr(1, at - 1);
            text.remove_prefix(at + 1);
            return inside;
        }
    }
    throw expr::Error(isQuoted ? "a quote inside braces is not closed; inside a string, write a quote twice: 'it''s'"
                               : "a { is not closed; for the brace itself, write {{");
}

} // namespace

std::vector<WrittenPart> splitPhrase(std::string_view text) {
    std::vector<WrittenPart> parts;
    while (!text.empty()) {
        parts.push_back({takeLiteral(text), {}});
        if (!text.empty())
            parts.back().expression = takeExpression(text);
    }
    return parts;
}

std::optional<std::string_view> insideBraces(std::string_view text) {
    if (!text.starts_with('{'))
        return std::nullopt;
    const std::string_view inside = takeExpression(text);
    if (!text.empty())
        throw expr::Error("the braces of a live value go round the whole expression");
    return inside;
}

std::vector<std::string_view> splitItems(std::string_view text) {
    std::vector<std::string_view> items;
    bool isQuoted = false;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        isQuoted = isQuoted != (text[at] == '\'');
        if (isQuoted)
            continue;
        depth += text[at] == '(' || text[at] == '[' ? 1 : text[at] == ')' || text[at] == ']' ? -1 : 0;
        if (text[at] == ',' && depth == 0) {
            items.push_back(trim(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    if (const std::string_view last = trim(text.substr(start)); !last.empty() || items.empty()) // a comma may end it
        items.push_back(last);
    return items;
}

} // namespace sp::load
