// The compiler's entry points, and the part of it that emits code and checks types.
#include "engine/expr/compiler.hpp"

#include "engine/base/limits.hpp"

#include <utility>

namespace sp::expr {
Compiler::Nested::Nested(Compiler& compiler) : depth_(compiler.depth_) {
    if (++depth_ > limits::nesting)
        throw Error("it is nested deeper than the limit of " + std::to_string(limits::nesting));
}

Compiler::Compiler(Code& code, Symbols& symbols, const Site& site)
    : code_(code), symbols_(symbols), site_(site), expression_{nextIndex(code)}, fence_(nextIndex(code)) {}

void Compiler::number(std::string_view text) {
    requireNumber(whole(text));
}

void Compiler::string(std::string_view text) {
    if (value(text) != Type::String)
        throw Error("it is a number, and a string is needed here; strings are written in single quotes");
}

Type Compiler::value(std::string_view text) {
    return settle(whole(text));
}

void Compiler::display(std::string_view text) {
    toString(whole(text));
}

void Compiler::assignments(std::string_view text) {
    lexer_ = Lexer(text);
    do {
        if (lexer_.atEnd())
            break;
        assignment();
    } while (lexer_.take(";"));
    if (Lexer ahead = lexer_; ahead.take(",") && !isDigit(ahead.peek()))
        throw Error("assignments are separated by ; and not by a comma");
    lexer_.expectEnd();
}

Index Compiler::variableAddress(std::string_view text) {
    lexer_ = Lexer(text);
    const Index symbol = operand(Access::Address).variable;
    lexer_.expectEnd();
    return symbol;
}

void Compiler::constant(double value) {
    code_.push_back({.op = Op::Constant, .source = Source::Fixed, .value = value});
}

void Compiler::emit(Op op, double value) {
    const bool onConstant = nextIndex(code_) > fence_ && code_.back().op == Op::Constant;
    if (onConstant && op == Op::Negate)
        code_.back().value = -code_.back().value;
    else if (onConstant && combinesTwo(op))
        code_.back().op = op; // one instruction then does the work of two
    else
        code_.push_back({.op = op, .value = value});
}

Index Compiler::branch(Op op) {
    emit(op);
    return nextIndex(code_) - 1;
}

void Compiler::land(Index branch) {
    fence_ = nextIndex(code_);
    code_[branch].value = fence_ - branch - 1;
}

Expression Compiler::finish() {
    emit(Op::End);
    return expression_;
}

Compiler::Value Compiler::whole(std::string_view text) {
    lexer_ = Lexer(text);
    const Value value = disjunction();
    lexer_.expectEnd();
    return value;
}

/// A string whose text is known at load.
Compiler::Value Compiler::literal(std::string text) {
    requireStringFits(text.size());
    emit(Op::Literal, nextIndex(symbols_.literals));
    symbols_.literals.push_back(std::move(text));
    return {.type = Type::String, .literal = nextIndex(code_) - 1};
}

/// The `expression]` that picks a member of a group. A constant is checked and returned, and leaves no code.
std::optional<Index> Compiler::index(Index count) {
    const Nested nested(*this);
    const Index start = nextIndex(code_);
    const bool takesWholeList = std::exchange(takesWholeList_, false);
    requireNumber(disjunction());
    takesWholeList_ = takesWholeList;
    lexer_.expect("]");
    if (code_.size() == start + 1 && code_.back().op == Op::Constant) {
        const double member = code_.back().value;
        code_.pop_back();
        return static_cast<Index>(checkedIndex(member, count));
    }
    emit(Op::CheckMember, count);
    return std::nullopt;
}

void Compiler::requireNumber(const Value& value) {
    if (value.stateOf != none)
        throw Error("st can only be compared with a state in single quotes, as in st == 'open'");
    if (value.type == Type::String)
        throw Error("a string is used where a number is needed; strings can be joined by + and compared by == or !=");
}

Type Compiler::settle(const Value& value) {
    if (value.stateOf != none)
        emit(Op::StateString);
    return value.type;
}

void Compiler::toString(const Value& value) {
    if (settle(value) == Type::Number)
        emit(Op::NumberString);
}

/// Leaves both as strings, the right one on top.
void Compiler::toStrings(const Value& left, const Value& right) {
    toString(right);
    if (left.type == Type::String && left.stateOf == none)
        return;
    toString(left);
    emit(Op::Swap);
}

} // namespace sp::expr
