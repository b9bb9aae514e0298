#pragma once

#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"

#include <string>

namespace sp::expr {

/// Takes the words and signs of an expression off its text, skipping the spaces between them.
class Lexer {
public:
    explicit Lexer(std::string_view text = {}) : rest_(text) {}

    /// The next byte, or 0 at the end.
    char peek();
    bool atEnd() { return peek() == 0 && rest_.empty(); }

    bool take(std::string_view sign);
    bool takeWord(std::string_view keyword);
    void expect(std::string_view sign);
    void expectEnd();

    /// Empty if no word comes next.
    std::string_view word();
    /// Everything before the first of `signs`.
    std::string_view upTo(std::string_view signs);
    /// The text between single quotes, one of which comes next. In it, a quote is still written twice.
    std::string_view quoted();
    double number();

    /// Throws: `wanted` should have come next.
    [[noreturn]] void missing(std::string_view wanted);

private:
    std::string_view advance(std::size_t bytes);

    std::string_view rest_;
};

} // namespace sp::expr
