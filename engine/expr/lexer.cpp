#include "engine/expr/lexer.hpp"

#include <algorithm>
#include <charconv>

namespace sp::expr {

char Lexer::peek() {
    rest_ = trim(rest_);
    return rest_.empty() ? '\0' : rest_.front();
}

bool Lexer::take(std::string_view sign) {
    if (peek() != sign.front() || !rest_.starts_with(sign))
        return false;
    advance(sign.size());
    return true;
}

bool Lexer::takeWord(std::string_view keyword) {
    Lexer ahead = *this;
    if (toLower(peek()) != keyword.front() || !equalIgnoringCase(ahead.word(), keyword))
        return false;
    *this = ahead;
    return true;
}

void Lexer::expect(std::string_view sign) {
    if (!take(sign))
        missing(quote(sign));
}

void Lexer::expectEnd() {
    if (atEnd())
        return;
    if (rest_.starts_with("&&") || rest_.starts_with("||"))
        throw Error(R"(write "and" for && and "or" for ||)");
    if (rest_.starts_with(','))
        throw Error("unexpected " + quote(rest_) + "; in an expression, write decimals with a point");
    throw Error("unexpected " + quote(rest_));
}

std::string_view Lexer::word() {
    peek();
    for (const std::string_view curly : {"‘", "’", "“", "”"}) {
        if (rest_.starts_with(curly))
            throw Error(std::string(curly) + " is a curly quote; use the straight '");
    }
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest_, isWordByte) - rest_.begin());
    return advance(std::min(length, rest_.substr(0, length).find("\u00a0")));
}

std::string_view Lexer::upTo(std::string_view signs) {
    return trim(advance(std::min(rest_.find_first_of(signs), rest_.size())));
}

std::string_view Lexer::quoted() {
    expect("'");
    std::size_t close = rest_.find('\'');
    while (close != std::string_view::npos && rest_.substr(close).starts_with("''"))
        close = rest_.find('\'', close + 2);
    if (close == std::string_view::npos)
        throw Error("the quote before " + quote(rest_) + " is not closed");
    return advance(close + 1).substr(0, close);
}

double Lexer::number() {
    peek();
    double value = 0;
    const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (problem == std::errc::invalid_argument)
        missing("a value");
    const std::string_view digits = advance(static_cast<std::size_t>(end - rest_.data()));
    if (problem != std::errc())
        throw Error("the number " + quote(digits) + " is out of range");
    return value;
}

void Lexer::missing(std::string_view wanted) {
    throw Error(std::string(wanted) + " is missing " + (atEnd() ? "at the end" : "before " + quote(rest_)));
}

std::string_view Lexer::advance(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
    return taken;
}

} // namespace sp::expr
