#include "engine/expr/lexer.hpp"

#include "engine/base/decimal.hpp"

#include <algorithm>
#include <array>

namespace sp::expr {
namespace {

struct ForeignSign {
    std::string_view sign;
    std::string_view advice;
};

/// What an expression cannot go on with, but one in another language could. The first that fits is offered.
constexpr auto foreignSigns = std::to_array<ForeignSign>({
    {"&&", R"(write "and" for &&)"},
    {"||", R"(write "or" for ||)"},
    {"!", R"(write "not" for !)"},
    {"?", "to choose between two values, write if(condition, a, b)"},
    {"^", "for a power, write pow(a, b)"},
    {"*", "for a power, write pow(a, b)"},
    {"++", "write += 1"},
    {"--", "write -= 1"},
    {"=", "= assigns, and == compares"},
    {"{", "braces go round the whole value of a property, or stand in a text; leave them out here"},
    {".", "functions are written before what they work on, as in len(name)"},
    {"[", "brackets only pick an item of a list, and its items are written without them"},
});

/// An ending for the message about an expression that cannot go on with `rest`.
std::string adviceOn(std::string_view rest) {
    for (const ForeignSign& foreign : foreignSigns) {
        if (rest.starts_with(foreign.sign))
            return "; " + std::string(foreign.advice);
    }
    if (!rest.empty() && isWordByte(rest.front()) && std::ranges::count(rest, '\'') % 2 == 1)
        return "; inside a string, write a quote twice: 'it''s'";
    return "";
}

} // namespace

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
    if (rest_.starts_with(','))
        throw Error("unexpected " + quote(rest_) + "; in an expression, write decimals with a point");
    throw Error("unexpected " + quote(rest_) + adviceOn(rest_));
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
    const auto [end, problem] = readDecimal(rest_, value);
    if (problem == std::errc::invalid_argument)
        missing("a value");
    const std::string_view digits = advance(static_cast<std::size_t>(end - rest_.data()));
    if (problem != std::errc())
        throw Error("the number " + quote(digits) + " is out of range");
    return value;
}

void Lexer::missing(std::string_view wanted) {
    throw Error(std::string(wanted) + " is missing " +
                (atEnd() ? "at the end" : "before " + quote(rest_) + adviceOn(rest_)));
}

std::string_view Lexer::advance(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
    return taken;
}

} // namespace sp::expr
