#include "engine/expr/compiler.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/spelling.hpp"
#include "engine/expr/evaluate.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

struct Function {
    std::string_view name;
    Op op;
    std::size_t arguments;
};

constexpr std::array functions = {
    Function{"abs", Op::Abs, 1},       Function{"floor", Op::Floor, 1},       Function{"ceil", Op::Ceil, 1},
    Function{"round", Op::Round, 1},   Function{"sqrt", Op::Sqrt, 1},         Function{"sin", Op::Sin, 1},
    Function{"cos", Op::Cos, 1},       Function{"min", Op::Min, 2},           Function{"max", Op::Max, 2},
    Function{"clamp", Op::Min, 3},     Function{"atan2", Op::Atan2, 2},       Function{"rand", Op::Rand, 2},
    Function{"dist", Op::Distance, 1}, Function{"overlaps", Op::Overlaps, 1}, Function{"shuffle", Op::Shuffle, 2},
};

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
                               Sign{"/=", Op::Divide}, Sign{"=", Op::Replace}};

std::optional<Op> takeSign(Cursor& cursor, std::span<const Sign> signs) {
    const char next = cursor.peek();
    for (const Sign& sign : signs) {
        if (sign.text.front() == next && cursor.take(sign.text))
            return sign.op;
    }
    return std::nullopt;
}

} // namespace

bool isReservedWord(std::string_view name) {
    constexpr std::array<std::string_view, 5> keywords = {"and", "or", "not", "parent", "mouse"};
    return std::ranges::count(keywords, toLower(name)) + std::ranges::count(fieldNames, name) +
               std::ranges::count(functions, name, &Function::name) >
           0;
}

std::optional<Op> takeComparison(Cursor& cursor) {
    return takeSign(cursor, comparisons);
}

/// Counts a level of nesting for as long as it lives.
class Compiler::Nested {
public:
    explicit Nested(Compiler& compiler) : depth_(compiler.depth_) {
        if (++depth_ > limits::nesting)
            throw Error("it is nested deeper than the limit of " + std::to_string(limits::nesting));
    }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --depth_; }

private:
    std::size_t& depth_;
};

Compiler::Compiler(Code& code, Symbols& symbols, Index scope, Stage stage)
    : code_(code), symbols_(symbols), scope_(scope), stage_(stage), expression_{nextIndex(code), {}},
      fence_(nextIndex(code)) {}

void Compiler::number(std::string_view text) {
    requireNumber(whole(text));
}

bool Compiler::numberOrState(std::string_view text) {
    const Value value = whole(text);
    if (value.type != Value::Type::State)
        requireNumber(value);
    return value.type == Value::Type::State;
}

void Compiler::assignments(std::string_view text) {
    cursor_ = Cursor(text);
    do {
        if (cursor_.atEnd())
            break;
        assignment();
    } while (cursor_.take(";"));
    cursor_.expectEnd();
}

void Compiler::constant(double value) {
    code_.push_back({.op = Op::Constant, .source = Source::Fixed, .value = value});
}

void Compiler::emit(Op op, double value) {
    const bool onConstant = nextIndex(code_) > fence_ && code_.back().op == Op::Constant;
    if (onConstant && op == Op::Negate)
        code_.back().value = -code_.back().value;
    else if (onConstant && op >= Op::Add && op < Op::Assign)
        code_.back().op = op; // the constant rides in the operator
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
    cursor_ = Cursor(text);
    const Value value = disjunction();
    cursor_.expectEnd();
    return value;
}

Compiler::Value Compiler::logic(std::string_view keyword, Op op, Operand side) {
    const Value left = (this->*side)();
    const auto makeTruth = [&](const Value& value) {
        requireNumber(value);
        const Op last = code_.back().op;
        if (nextIndex(code_) != fence_ && last != Op::Not && (last < Op::Less || last > Op::NotEqual))
            emit(Op::Truth);
    };
    while (cursor_.takeWord(keyword)) {
        makeTruth(left);
        const Index skip = branch(op);
        makeTruth((this->*side)());
        land(skip);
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
    if (!cursor_.takeWord("not"))
        return comparison();
    const Nested nested(*this);
    requireNumber(negation());
    emit(Op::Not);
    return {};
}

Compiler::Value Compiler::comparison() {
    Value left = sum();
    while (const std::optional<Op> op = takeComparison(cursor_)) {
        const Value right = sum();
        const bool equality = op == Op::Equal || op == Op::NotEqual;
        if (equality && left.type != Value::Type::Number && right.type != Value::Type::Number) {
            compareStates(left, right);
        } else {
            requireNumber(left);
            requireNumber(right);
        }
        emit(*op);
        left = {};
    }
    return left;
}

void Compiler::compareStates(const Value& left, const Value& right) {
    if (left.type == Value::Type::QuotedName && right.type == Value::Type::QuotedName)
        requireNumber(left);
    if (left.type == Value::Type::QuotedName)
        requireState(right.scope, left.name);
    if (right.type == Value::Type::QuotedName)
        requireState(left.scope, right.name);
}

Compiler::Value Compiler::arithmetic(std::optional<Op> (*takeOperator)(Cursor&), Operand side) {
    const Value left = (this->*side)();
    while (const std::optional<Op> op = takeOperator(cursor_)) {
        requireNumber(left);
        requireNumber((this->*side)());
        emit(*op);
    }
    return left;
}

Compiler::Value Compiler::sum() {
    return arithmetic([](Cursor& cursor) { return takeSign(cursor, sums); }, &Compiler::product);
}

Compiler::Value Compiler::product() {
    return arithmetic([](Cursor& cursor) { return takeSign(cursor, products); }, &Compiler::unary);
}

Compiler::Value Compiler::unary() {
    const std::optional<Op> sign = takeSign(cursor_, sums);
    if (!sign)
        return primary();
    const Nested nested(*this);
    requireNumber(unary());
    if (sign == Op::Subtract)
        emit(Op::Negate);
    return {};
}

Compiler::Value Compiler::primary() {
    const char next = cursor_.peek();
    if (isDigit(next) || next == '.') {
        constant(cursor_.number());
        return {};
    }
    if (next == '\'') {
        const std::string_view state = cursor_.quoted();
        constant(symbols_.numberOfStateName(state));
        return {Value::Type::QuotedName, none, state};
    }
    if (cursor_.take("(")) {
        const Nested nested(*this);
        const Value value = disjunction();
        cursor_.expect(")");
        return value;
    }
    Cursor ahead = cursor_;
    if (const std::string_view word = ahead.word(); !word.empty() && ahead.take("(")) {
        cursor_ = ahead;
        call(word);
        return {};
    }
    return operand(Op::Variable);
}

void Compiler::call(std::string_view function) {
    const auto* const known = std::ranges::find(functions, function, &Function::name);
    if (known == functions.end()) {
        Suggestion suggestion(function);
        for (const Function& candidate : functions)
            suggestion.consider(candidate.name);
        throw Error("there is no function " + quote(function) + suggestion.hint());
    }
    const Nested nested(*this);
    if (known->op == Op::Distance || known->op == Op::Overlaps) {
        read(known->op, reference(nullptr));
        cursor_.expect(")");
        return;
    }
    const bool clamps = function == "clamp";
    const bool takesMore = !clamps && (known->op == Op::Min || known->op == Op::Max);
    std::size_t given = 0;
    do {
        requireNumber(disjunction());
        if (++given > 1 || known->arguments == 1)
            emit(clamps && given == 2 ? Op::Max : known->op);
    } while (cursor_.take(","));
    cursor_.expect(")");
    if (given < known->arguments || (given > known->arguments && !takesMore))
        throw Error(std::string(function) + " takes " + std::to_string(known->arguments) +
                    (known->arguments == 1 ? " argument" : " arguments") + ", not " + std::to_string(given));
    if (known->op == Op::Rand)
        expression_.reads.add(Aspect::Clock);
}

/// The `expression]` that picks a member of a group. A constant is checked and returned, and leaves no code.
std::optional<Index> Compiler::index(Index count) {
    const Nested nested(*this);
    const Index start = nextIndex(code_);
    requireNumber(disjunction());
    cursor_.expect("]");
    if (code_.size() == start + 1 && code_.back().op == Op::Constant) {
        const double member = code_.back().value;
        code_.pop_back();
        return static_cast<Index>(detail::checkedIndex(member, count));
    }
    emit(Op::CheckMember, count);
    return std::nullopt;
}

void Compiler::assignment() {
    operand(Op::VariableAddress);
    const std::optional<Op> store = takeSign(cursor_, stores);
    if (!store)
        cursor_.missing("one of = += -= *= /=");
    requireNumber(disjunction());
    emit(Op::Assign, static_cast<double>(*store));
}

void Compiler::requireNumber(const Value& value) {
    if (value.type == Value::Type::QuotedName)
        throw Error("the quoted state " + quote(value.name) + " can only be compared with st, by == or !=");
    if (value.type == Value::Type::State)
        throw Error("st can only be compared with a state in single quotes, as in st == 'open'");
}

} // namespace sp::expr
