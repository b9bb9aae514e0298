// The part of the compiler that reads operators, from the loosest to the tightest, and assignments.
#include "engine/expr/compiler.hpp"
#include "engine/language/colors.hpp"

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

/// A quote inside a string is written twice, and `\n` breaks the line as it does in a text.
std::string unquoted(std::string_view written) {
    std::string text;
    while (!written.empty()) {
        const bool breaksLine = written.starts_with("\\n");
        text += breaksLine ? '\n' : written.front();
        written.remove_prefix(breaksLine || written.front() == '\'' ? 2 : 1);
    }
    return text;
}

} // namespace

std::optional<Op> takeComparison(Lexer& lexer) {
    return takeSign(lexer, comparisons);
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
    if (next == '#')
        refuseBareColor();
    Lexer ahead = lexer_;
    if (const std::string_view word = ahead.word(); !word.empty() && ahead.take("(")) {
        lexer_ = ahead;
        return call(word);
    }
    return operand(Access::Read);
}

/// `#9bf` would be taken for an object, and get a message that is no help.
void Compiler::refuseBareColor() const {
    Lexer ahead = lexer_;
    ahead.expect("#");
    const std::string_view id = ahead.word();
    const std::string color = '#' + std::string(id);
    if (ahead.peek() != '.' && ahead.peek() != '[' && parseColor(color))
        throw Error("in an expression a colour is a string, so write '" + color + "'");
}

void Compiler::assignment() {
    const Value target = operand(Access::Address);
    const Type type = target.type;
    const std::optional<Op> store = takeSign(lexer_, stores);
    if (!store)
        lexer_.missing("one of = += -= *= /=");
    const Index start = nextIndex(code_);
    const Value value = disjunction();
    for (const Index literal : yieldedLiterals(std::span(code_).subspan(start)))
        symbols_.assignedLiterals.emplace_back(target.variable, literal);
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

} // namespace sp::expr
