#include "engine/expr/cursor.hpp"

#include <algorithm>
#include <charconv>

namespace sp::expr {

char Cursor::peek() {
    rest_ = trim(rest_);
    return rest_.empty() ? '\0' : rest_.front();
}

bool Cursor::take(std::string_view sign) {
    if (peek() != sign.front() || !rest_.starts_with(sign))
        return false;
    advance(sign.size());
    return true;
}

bool Cursor::takeWord(std::string_view keyword) {
    Cursor ahead = *this;
    if (toLower(peek()) != keyword.front() || !equalIgnoringCase(ahead.word(), keyword))
        return false;
    *this = ahead;
    return true;
}

void Cursor::expect(std::string_view sign) {
    if (!take(sign))
        missing(quote(sign));
}

void Cursor::expectEnd() {
    if (atEnd())
        return;
    if (rest_.starts_with("&&") || rest_.starts_with("||"))
        throw Error(R"(write "and" for && and "or" for ||)");
    if (rest_.starts_with(','))
        throw Error("unexpected " + quote(rest_) + "; in an expression, write decimals with a point");
    throw Error("unexpected " + quote(rest_));
}

std::string_view Cursor::word() {
    peek();
    for (const std::string_view curly : {"‘", "’", "“", "”"}) {
        if (rest_.starts_with(curly))
            throw Error(std::string(curly) + " is a curly quote; use the straight '");
    }
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest_, isWordByte) - rest_.begin());
    return advance(std::min(length, rest_.substr(0, length).find("\u00a0")));
}

std::string_view Cursor::upTo(std::string_view signs) {
    return trim(advance(std::min(rest_.find_first_of(signs), rest_.size())));
}

std::string_view Cursor::quoted() {
    expect("'");
    const std::size_t close = rest_.find('\'');
    if (close == std::string_view::npos)
        throw Error("the quote before " + quote(rest_) + " is not closed");
    return advance(close + 1).substr(0, close);
}

double Cursor::number() {
    peek();
    double value = 0;
    const auto [end, problem] = std::from_chars(rest_.begin(), rest_.end(), value);
    if (problem == std::errc::invalid_argument)
        missing("a value");
    const std::string_view digits = advance(static_cast<std::size_t>(end - rest_.begin()));
    if (problem != std::errc())
        throw Error("the number " + quote(digits) + " is out of range");
    return value;
}

void Cursor::missing(std::string_view wanted) {
    throw Error(std::string(wanted) + " is missing " + (atEnd() ? "at the end" : "before " + quote(rest_)));
}

std::string_view Cursor::advance(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
    return taken;
}

} // namespace sp::expr
