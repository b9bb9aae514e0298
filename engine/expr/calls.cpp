// The part of the compiler that reads calls of functions. The functions themselves are rows in functions.cpp.
#include "engine/base/spelling.hpp"
#include "engine/expr/compiler.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

[[noreturn]] void failCount(std::string_view name, const std::string& wanted, std::size_t given) {
    throw Error(std::string(name) + " takes " + wanted + (wanted == "1" ? " argument" : " arguments") + ", not " +
                std::to_string(given));
}

/// Says why no row of this name takes these arguments.
[[noreturn]] void failToMatch(std::string_view name, std::size_t given) {
    std::string counts;
    std::string types;
    for (const Function& function : functions()) {
        if (function.name != name || function.syntax != Syntax::Plain)
            continue;
        if (const std::string count = std::to_string(function.parameters.size()); !counts.ends_with(count))
            counts += (counts.empty() ? "" : " or ") + count;
        for (std::size_t i = 0; i < given && function.parameters.size() == given; ++i) {
            types += i > 0 ? ", " : types.empty() ? "(" : ") or (";
            types += function.parameters[i] == Type::Number ? "number" : "string";
        }
    }
    if (types.empty())
        failCount(name, counts, given);
    throw Error(std::string(name) + " takes " + types + (name == "len" ? ") or a list" : ")"));
}

} // namespace

/// The name and its `(` have been taken.
Compiler::Value Compiler::call(std::string_view name) {
    const Nested nested(*this);
    for (const Function& row : functions()) {
        if (row.name == name && row.syntax == Syntax::OfList && listCall(row))
            return {};
    }
    const auto function = std::ranges::find_if(
        functions(), [&](const Function& other) { return other.name == name && other.syntax != Syntax::OfList; });
    if (function == functions().end()) {
        Suggestion suggestion(name);
        for (const Function& candidate : functions())
            suggestion.consider(candidate.name);
        throw Error("there is no function " + quote(name) + suggestion.hint());
    }
    switch (function->syntax) {
    case Syntax::Plain: return plainCall(name);
    case Syntax::Choice: return choice();
    case Syntax::Repeated:
    case Syntax::Clamp: extremeCall(*function); break;
    case Syntax::OfList:
    case Syntax::OfObject:
    case Syntax::OfGroup: objectCall(*function); break;
    }
    return {};
}

Compiler::Value Compiler::plainCall(std::string_view name) {
    std::vector<Type> given;
    do {
        if (given.size() == std::tuple_size_v<Numbers>)
            failToMatch(name, given.size() + 1);
        given.push_back(settle(disjunction()));
    } while (lexer_.take(","));
    lexer_.expect(")");
    const auto function = std::ranges::find_if(
        functions(), [&](const Function& row) { return row.name == name && row.parameters == given; });
    if (function == functions().end())
        failToMatch(name, given.size());

    if (function->op == Op::Rand && site_.stage == Stage::Live)
        throw Error("a live value cannot use rand, as it would have a new value whenever it was read; assign it to a "
                    "variable instead");
    if (function->op == Op::Shuffle && given.size() == 2)
        constant(0);
    emit(function->op);
    if (function->op == Op::Call) {
        code_.back().which = static_cast<std::uint8_t>(function - functions().begin());
        code_.back().object = static_cast<Index>(std::ranges::count(given, Type::Number));
    }
    return {function->result};
}

/// `min`, `max` or `clamp`.
void Compiler::extremeCall(const Function& function) {
    const bool clamps = function.syntax == Syntax::Clamp;
    std::size_t given = 0;
    do {
        requireNumber(disjunction());
        if (++given > 1)
            emit(clamps && given == 2 ? Op::Max : function.op);
    } while (lexer_.take(","));
    lexer_.expect(")");
    if (given < function.parameters.size() || (clamps && given > function.parameters.size()))
        failCount(function.name, std::to_string(function.parameters.size()), given);
}

Compiler::Value Compiler::choice() {
    const auto nextArgument = [&](std::size_t given) {
        if (lexer_.peek() == ')')
            failCount("if", "3", given);
        lexer_.expect(",");
        return settle(disjunction());
    };
    requireNumber(disjunction());
    const Index toSecond = branch(Op::SkipUnless);
    const Type type = nextArgument(1);
    const Index toEnd = branch(Op::Skip);
    land(toSecond);
    if (nextArgument(2) != type)
        throw Error("the two values of an if must both be numbers or both be strings");
    land(toEnd);
    lexer_.expect(")");
    return {type};
}

/// False, with nothing taken, unless the argument is the name of a list.
bool Compiler::listCall(const Function& function) {
    // Only a path that has no index at its end can be one. Looking ahead spares compiling anything twice.
    Lexer ahead = lexer_;
    std::string_view last;
    for (ahead.take("#"); !(last = ahead.peek() == '\'' ? ahead.quoted() : ahead.word()).empty();) {
        for (int open = ahead.take("[") ? 1 : 0; open > 0 && !ahead.atEnd(); last = {}) {
            ahead.upTo("[]");
            open += ahead.take("[") ? 1 : ahead.take("]") ? -1 : 0;
        }
        if (!ahead.take("."))
            break;
    }
    if (last.empty() || ahead.peek() != ')' || lexer_.peek() == '\'')
        return false;

    const Index start = nextIndex(code_);
    const Lexer before = lexer_;
    takesWholeList_ = true;
    const Operand list = operand(Access::Read);
    takesWholeList_ = false;
    const std::optional<Index> length = list.variable == none ? std::nullopt : symbols_.variables[list.variable].length;
    if (!length || function.op == Op::Constant) {
        code_.resize(start);
        fence_ = start;
    }
    if (!length) {
        lexer_ = before;
        return false;
    }
    if (function.op == Op::Constant) {
        constant(*length);
    } else {
        requirePlaying(last);
        requireNumber(list.value);
        emit(Op::SumList, *length);
    }
    lexer_.expect(")");
    return true;
}

/// Emits the query, and calls `body` to compile what each member evaluates.
template <class Body>
void Compiler::query(Query sort, const Place& first, std::span<const Dimension> group, Body body) {
    read(Op::Query, first, nextIndex(group));
    code_.back().which = static_cast<std::uint8_t>(sort);
    for (const Dimension& dimension : group)
        code_.push_back({.op = Op::Dimension, .object = dimension.count, .value = toNumber(dimension.stride)});
    const Index skip = branch(Op::Skip);
    const Site outer = site_;
    site_.asker = std::exchange(site_.scope, first.scope);
    body();
    site_ = outer;
    emit(Op::End);
    land(skip);
}

void Compiler::objectCall(const Function& function) {
    std::vector<Dimension> group;
    if (function.syntax == Syntax::OfGroup) {
        if (lexer_.peek() != '#' && function.query == Query::Sum)
            throw Error("sum takes a list, as in sum(points), or a group and an expression, as in sum(#gem, x)");
        const Place first = reference(nullptr, &group);
        if (!lexer_.take(","))
            throw Error(std::string(function.name) + " takes a group and an expression, as in " +
                        std::string(function.name) + "(#gem, x > 5)");
        query(function.query, first, group, [&] { requireNumber(disjunction()); });
        return lexer_.expect(")");
    }

    requireObject(function.name);
    // From inside a group, its name is the member itself.
    Lexer ahead = lexer_;
    ahead.take("#");
    const std::string_view id = ahead.peek() == '\'' ? ahead.quoted() : ahead.word();
    const Index holder = scopeDeclaring(Space::Object, id);
    const bool isInside = holder != none && isWithin(symbols_.find(holder, Space::Object, id).value_or(none));
    const bool takesGroup = function.op == Op::Overlaps && (!isInside || ahead.peek() == '[');
    const Place other = reference(nullptr, takesGroup ? &group : nullptr);
    expression_.testsOverlap |= function.op == Op::Overlaps;
    if (group.empty()) {
        read(function.op, other);
    } else {
        query(Query::First, other, group, [&] { read(Op::Overlaps, asker()); });
        constant(0);
        emit(Op::GreaterOrEqual);
    }
    lexer_.expect(")");
}

} // namespace sp::expr
