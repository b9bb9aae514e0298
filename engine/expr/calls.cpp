// The part of the compiler that reads calls of functions. The functions themselves are rows in functions.cpp.
#include "engine/base/spelling.hpp"
#include "engine/expr/compiler.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

constexpr std::string_view howToSum =
    "sum takes a list, as in sum(points), or a group and an expression, as in sum(#gem, x)";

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

/// What other languages call some of the functions.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({{"length", "len"},
                                                                                        {"size", "len"},
                                                                                        {"substr", "sub"},
                                                                                        {"substring", "sub"},
                                                                                        {"lerp", "mix"},
                                                                                        {"distance", "dist"},
                                                                                        {"int", "floor"},
                                                                                        {"ln", "log"},
                                                                                        {"rgba", "rgb"},
                                                                                        {"str", "fixed"}});

[[noreturn]] void failUnknown(std::string_view name) {
    const auto synonym = std::ranges::find_if(synonyms, [&](const auto& pair) { return pair.first == name; });
    Suggestion suggestion(name);
    for (const Function& candidate : functions())
        suggestion.consider(candidate.name);
    throw Error("there is no function " + quote(name) +
                (synonym != synonyms.end() ? "; did you mean " + quote(synonym->second) + "?" : suggestion.hint()));
}

/// Whether all that is left of a call is one name that could be a list's: `points)` or `#card[k].points)`.
bool mayNameList(Lexer argument) {
    const bool isOfObject = argument.take("#");
    if (!isOfObject && (argument.peek() == '\'' || isDigit(argument.peek())))
        return false;
    for (bool isFirst = true;; isFirst = false) {
        if (argument.peek() == '\'')
            argument.quoted();
        else if (argument.word().empty())
            return false;
        if (argument.peek() == ')')
            return !isOfObject || !isFirst;
        for (int open = argument.take("[") ? 1 : 0; open > 0 && !argument.atEnd();) {
            argument.upTo("[]");
            open += argument.take("[") ? 1 : argument.take("]") ? -1 : 0;
        }
        if (!argument.take("."))
            return false;
    }
}

} // namespace

/// The name and its `(` have been taken.
Compiler::Value Compiler::call(std::string_view name) {
    const Nested nested(*this);
    for (const Function& row : functions()) {
        if (row.name == name && row.syntax == Syntax::OfList && mayNameList(lexer_))
            return listCall(row);
    }
    const auto function = std::ranges::find_if(
        functions(), [&](const Function& other) { return other.name == name && other.syntax != Syntax::OfList; });
    if (function == functions().end())
        failUnknown(name);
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
    if (Lexer ahead = lexer_; name == "len" && ahead.take("#") && !ahead.word().empty() && ahead.peek() == ')')
        throw Error("len takes a string or a list; for the size of a group, write count(#gem, 1)");
    if (lexer_.peek() == ')')
        failToMatch(name, 0);
    const Index start = nextIndex(code_);
    Types given;
    Value last;
    do {
        if (given.isFull())
            failToMatch(name, given.size() + 1);
        last = disjunction();
        given.add(settle(last));
    } while (lexer_.take(","));
    lexer_.expect(")");
    if (name == "tr") {
        requirePlaying(name);
        for (const Index literal : yieldedLiterals(std::span(code_).subspan(start)))
            symbols_.translatedLiterals.push_back(literal);
        if (last.variable != none)
            symbols_.translatedVariables.push_back(last.variable);
    }
    return apply(name, given);
}

/// Emits the function of this name that takes the arguments just compiled.
Compiler::Value Compiler::apply(std::string_view name, Types given) {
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

/// `if(condition, a, b)`.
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

/// `len` or `sum` of a bare name. Only compiling the name tells whether it is a list's.
Compiler::Value Compiler::listCall(const Function& function) {
    const Index start = nextIndex(code_);
    const std::string_view written = Lexer(lexer_).upTo(")");
    takesWholeList_ = true;
    const Value argument = operand(Access::Read);
    takesWholeList_ = false;
    lexer_.expect(")");
    const std::optional<Index> length =
        argument.variable == none ? std::nullopt : symbols_.variables[argument.variable].length;
    if (length && function.op == Op::Constant) {
        code_.resize(start); // the length is known without finding the list
        fence_ = start;
        constant(*length);
        return {};
    }
    if (argument.variable != none)
        requirePlaying(written);
    if (function.op == Op::Constant)
        return apply(function.name, {settle(argument)});
    if (!length)
        throw Error(std::string(howToSum));
    requireNumber(argument);
    emit(Op::SumList, *length);
    return {};
}

/// Emits a query over a group, and calls `body` to compile what each member evaluates.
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

/// `count`, `sum` and `first` of a group, and `dist` and `overlaps`.
void Compiler::objectCall(const Function& function) {
    std::vector<Dimension> group;
    if (function.syntax == Syntax::OfGroup) {
        if (lexer_.peek() != '#' && function.query == Query::Sum)
            throw Error(std::string(howToSum));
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
