// The part of the compiler that reads operators and checks types.
#include "engine/expr/compiler.hpp"

#include "engine/base/limits.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

struct Sign {
    std::string_view text;
    Op op;
};

constexpr std::array comparisons = {
    Sign{"<=", Op::LessOrEqual}, Sign{">=", Op::GreaterOrEqual}, Sign{"==", Op::Equal}, Sign{"!=", Op::NotEqual},
    Sign{"<", Op::Less},         Sign{">", Op::Greater},         Sign{"=", Op::Equal}};
constexpr std::array sums = {Sign{"+", Op::Add}, Sign{"-", Op::Subtract}};
constexpr std::array products = {Sign{"*", Op::Multiply}, Sign{"/", Op::Divide}, Sign{"%", Op::Remainder}};
constexpr std::array stores = {Sign{"+=", Op::Add}, Sign{"-=", Op::Subtract}, Sign{"*=", Op::Multiply},
                               Sign{"/=", Op::Divide}, Sign{"=", Op::Constant}};

std::optional<Op> takeSign(Lexer& lexer, std::span<const Sign> signs) {
    const char next = lexer.peek();
    for (const Sign& sign : signs) {
        if (sign.text.front() == next && lexer.take(sign.text))
            return sign.op;
    }
    return std::nullopt;
}

/// A quote inside a string is written twice.
std::string unquoted(std::string_view written) {
    std::string text;
    for (std::size_t i = 0; i < written.size(); i += written[i] == '\'' ? 2U : 1U)
        text += written[i];
    return text;
}

} // namespace

std::optional<Op> takeComparison(Lexer& lexer) {
    return takeSign(lexer, comparisons);
}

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

Compiler::Value Compiler::logic(std::string_view keyword, Op op, Value (Compiler::*side)()) {
    const auto makeTruth = [&](const Value& value) {
        requireNumber(value);
        if (!value.isTruth)
            emit(Op::Truth);
    };
    Value left = (this->*side)();
    while (lexer_.takeWord(keyword)) {
        makeTruth(left);
        const Index skip = branch(op);
        makeTruth((this->*side)());
        land(skip);
        left = {.isTruth = true};
    }
    return left;
}

Compiler::Value Compiler::disjunction() {
    return logic("or", Op::Or, &Compiler::conjunction);
}

Compiler::Value Compiler::conjunction() {
    return logic("and", Op::And, &Compiler::negation);
}

Compiler::Value Compiler::negation() {
    if (!lexer_.takeWord("not"))
        return comparison();
    const Nested nested(*this);
    requireNumber(negation());
    emit(Op::Not);
    return {.isTruth = true};
}

Compiler::Value Compiler::comparison() {
    Value left = sum();
    while (const std::optional<Op> op = takeComparison(lexer_)) {
        const Value right = sum();
        if ((op == Op::Equal || op == Op::NotEqual) && left.type == Type::String && right.type == Type::String) {
            compareStrings(left, right);
            if (op == Op::NotEqual)
                emit(Op::Not);
        } else {
            requireNumber(left);
            requireNumber(right);
            emit(*op);
        }
        left = {.isTruth = true};
    }
    return left;
}

/// A state is compared with another, or with a name in quotes, by the numbers of their names.
void Compiler::compareStrings(const Value& left, const Value& right) {
    for (const auto& [state, other] : {std::pair(left, right), std::pair(right, left)}) {
        if (state.stateOf == none || (other.stateOf == none && other.literal == none))
            continue;
        if (other.literal != none) {
            const std::string& name = symbols_.literals[static_cast<Index>(code_[other.literal].value)];
            requireState(state.stateOf, name);
            code_[other.literal] = {.op = Op::Constant, .source = Source::Fixed};
            code_[other.literal].value = symbols_.numberOfStateName(name);
        }
        return emit(Op::Equal);
    }
    toStrings(left, right);
    emit(Op::SameStrings);
}

Compiler::Value Compiler::sum() {
    Value left = product();
    while (const std::optional<Op> op = takeSign(lexer_, sums)) {
        const Value right = product();
        if (op == Op::Add && (left.type == Type::String || right.type == Type::String)) {
            toStrings(left, right);
            emit(Op::Join);
            left = {Type::String};
        } else {
            requireNumber(left);
            requireNumber(right);
            emit(*op);
            left = {};
        }
    }
    return left;
}

Compiler::Value Compiler::product() {
    Value left = unary();
    while (const std::optional<Op> op = takeSign(lexer_, products)) {
        requireNumber(std::exchange(left, {}));
        requireNumber(unary());
        emit(*op);
    }
    return left;
}

Compiler::Value Compiler::unary() {
    const std::optional<Op> sign = takeSign(lexer_, sums);
    if (!sign)
        return primary();
    const Nested nested(*this);
    requireNumber(unary());
    if (sign == Op::Subtract)
        emit(Op::Negate);
    return {};
}

Compiler::Value Compiler::primary() {
    const char next = lexer_.peek();
    if (isDigit(next) || next == '.') {
        constant(lexer_.number());
        return {};
    }
    if (next == '\'')
        return literal(unquoted(lexer_.quoted()));
    if (next == '"')
        throw Error("a string is written in single quotes, as in 'Ann'");
    if (lexer_.take("(")) {
        const Nested nested(*this);
        const Value value = disjunction();
        lexer_.expect(")");
        return value;
    }
    Lexer ahead = lexer_;
    if (const std::string_view word = ahead.word(); !word.empty() && ahead.take("(")) {
        lexer_ = ahead;
        return call(word);
    }
    return operand(Access::Read).value;
}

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

void Compiler::assignment() {
    const Type type = operand(Access::Address).value.type;
    const std::optional<Op> store = takeSign(lexer_, stores);
    if (!store)
        lexer_.missing("one of = += -= *= /=");
    const Value value = disjunction();
    if (type == Type::Number) {
        requireNumber(value);
    } else if (store == Op::Add || (store == Op::Constant && value.type == Type::String)) {
        toString(value);
    } else {
        throw Error(store == Op::Constant ? "a string variable cannot be given a number; to write one, use '' + n"
                                          : "a string can only be assigned by = or +=");
    }
    emit(type == Type::Number ? Op::Assign : Op::AssignString);
    code_.back().which = static_cast<std::uint8_t>(*store);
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
