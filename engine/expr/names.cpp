// The part of the compiler that reads names: variables, properties and the other operands.
#include "engine/expr/compiler.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

template <class Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::optional<Property> operandNamed(std::string_view name) {
    const std::optional<Property> property = propertyNamed(name);
    return property && rowOf(*property).isOperand() ? property : std::nullopt;
}

/// For hints.
std::vector<std::string_view> operandNames() {
    std::vector<std::string_view> names;
    for (const PropertyRow& row : propertyTable) {
        if (row.isOperand())
            names.push_back(row.name);
    }
    names.insert(names.end(), factNames.begin(), factNames.end());
    return names;
}

} // namespace

bool isReservedWord(std::string_view name) {
    constexpr auto keywords = std::to_array<std::string_view>({"and", "or", "not", "parent", "mouse"});
    constexpr auto words = std::to_array<std::string_view>(
        {"x",   "y",    "ang",  "sx",    "sy",    "al",    "w",    "h",     "px",       "py",     "cx",
         "cy",  "z",    "size", "color", "hit",   "text",  "font", "align", "res",      "c1",     "c2",
         "ft",  "loop", "st",   "t",     "hover", "i",     "abs",  "floor", "ceil",     "round",  "sqrt",
         "sin", "cos",  "min",  "max",   "clamp", "atan2", "rand", "dist",  "overlaps", "shuffle"});
    return std::ranges::count(keywords, toLower(name)) + std::ranges::count(words, name) > 0;
}

void Compiler::read(Op op, const Place& place, Index slot) {
    code_.push_back({op, place.source, 0, place.offset, static_cast<double>(slot)});
}

void Compiler::read(const Place& place, Property property) {
    const PropertyRow& row = rowOf(property);
    const bool isChannel = row.field.home == Home::Pose;
    if (row.type.form == Form::Phrase && site_.stage == Stage::Text && site_.asker == none && place == self())
        throw Error("this is a cycle: a text cannot show itself; keep the string in a variable, and show that");
    read(isChannel ? Op::Channel : row.type.form == Form::Phrase ? Op::Text : Op::Property, place);
    code_.back().which = static_cast<std::uint8_t>(isChannel ? ordinal(row.field.channel) : ordinal(property));
    if (row.type.form == Form::Color)
        emit(Op::ColorString);
}

void Compiler::read(const Place& place, Fact fact) {
    expression_.readsClock |= fact == Fact::Age;
    if (fact == Fact::Hover)
        symbols_.hoverReads.push_back(place.scope);
    symbols_.scopes[place.scope].tracksOver |= fact == Fact::Over;
    read(Op::Fact, place);
    code_.back().which = static_cast<std::uint8_t>(fact);
}

void Compiler::stateName(Index scope, std::string_view name) {
    requireState(scope, name);
    constant(symbols_.numberOfStateName(name));
}

/// A name, or `#object.name`.
Compiler::Value Compiler::operand(Access access) {
    if (const std::optional<Value> inherited = inheritedBySelf(access))
        return *inherited;
    Lexer ahead = lexer_;
    std::string_view word = ahead.word();
    if (lexer_.peek() == '#' || word == "parent" || (word == "self" && ahead.peek() == '.')) {
        const Place owner = reference(&word);
        return memberOf(owner, word, access);
    }
    if (word.empty())
        lexer_.missing(access == Access::Read ? "a value" : "a variable");
    lexer_ = ahead;
    return ownName(word, access);
}

/// `self.name` finds a variable or an `i` where the bare name would for the asker: in its ancestors too. Nothing, and
/// nothing is taken, if something else comes next.
std::optional<Compiler::Value> Compiler::inheritedBySelf(Access access) {
    Lexer ahead = lexer_;
    ahead.take("#");
    if (ahead.word() != "self" || !ahead.take(".") || scopeDeclaring(Space::Object, "self") != none)
        return std::nullopt;
    const Place from = asker();
    const std::string_view word = ahead.word();
    const Index owner = word == "i" ? symbols_.nearestCounted(from.scope)
                                    : symbols_.nearestDeclaring(from.scope, Space::Variable, word);
    if (owner == none || owner == sceneScope || owner == from.scope)
        return std::nullopt;
    requirePlaying(word);
    lexer_ = ahead;
    return memberOf(enclosing(from, owner), word, access);
}

/// A name that stands alone. Whatever the scene has declared hides the language's own word.
Compiler::Value Compiler::ownName(std::string_view word, Access access) {
    const auto counter = std::ranges::find(site_.counters.rbegin(), site_.counters.rend(), word, &Counter::name);
    if (counter != site_.counters.rend()) {
        if (access == Access::Address)
            throw Error(quote(word) + " is counted by its <each>, and cannot be assigned");
        if (site_.stage != Stage::Command)
            throw Error("what is in braces is kept current, so it cannot read " + quote(word) +
                        ", which ends with its <each>");
        emit(Op::Counter, counter->number);
        return {};
    }
    if (const Index owner = scopeDeclaring(Space::Variable, word); owner != none) {
        if (!takesWholeList_ || lexer_.peek() == '[')
            requirePlaying(word);
        return memberOf(enclosing(self(), owner), word, access);
    }
    if (const std::optional<Index> found = symbols_.find(sceneScope, Space::Constant, word)) {
        if (access == Access::Address)
            throw Error("the variable " + quote(word) + " is const, and cannot be assigned");
        const Constant& value = symbols_.constants[*found];
        if (const auto* const text = std::get_if<std::string>(&value))
            return literal(*text);
        constant(std::get<double>(value));
        return {};
    }
    if (const std::optional<Value> value = access == Access::Read ? builtInName(word) : std::nullopt)
        return *value;
    if (operandNamed(word) || named<Fact>(factNames, word)) {
        requireObject(word);
        return memberOf(self(), word, access);
    }
    throw Error("there is no variable or property " + quote(word) + adviceOnUnknown(word));
}

/// An ending for the message about a name that means nothing where it stands.
std::string Compiler::adviceOnUnknown(std::string_view word) {
    const std::string written(word);
    if (word == site_.comingCounter)
        return " yet; it can be read only by the commands inside the <each>, so move this to an <init> there";
    if (site_.asker != none && symbols_.nearestDeclaring(site_.asker, Space::Variable, word) != none)
        return " in the group's members; for that of the object that asks, write " + quote("self." + written);
    if (symbols_.find(site_.scope, Space::State, word))
        return "; a state is written in single quotes, as in st == '" + written + "'";
    if (scopeDeclaring(Space::Object, word) != none)
        return "; an object is written with #, as in " + quote('#' + written + ".x");
    if (equalIgnoringCase(word, "true") || equalIgnoringCase(word, "false"))
        return "; write 1 for true and 0 for false";
    if (equalIgnoringCase(word, "pi"))
        return "; write 3.14159, but note that angles are in degrees";
    if (std::ranges::count(functions(), word, &Function::name) > 0)
        return "; a function's arguments go in brackets, as in " + quote(written + "(...)");
    std::vector<std::string_view> known = operandNames();
    known.insert(known.end(), {"mouse", "idle", "loaded", "locale"});
    for (const Counter& counter : site_.counters)
        known.push_back(counter.name);
    return symbols_.hint(site_.scope, Space::Variable, word, true, known);
}

/// The operands that do not belong to the object that is evaluating.
std::optional<Compiler::Value> Compiler::builtInName(std::string_view word) {
    if (word == "i") {
        const Index counted = symbols_.nearestCounted(site_.scope);
        if (counted == none)
            throw Error("i has no value here, as neither this object nor one round it has a count");
        read(enclosing(self(), counted), Fact::Member);
        return Value{};
    }
    if (word == "locale") {
        emit(Op::Locale);
        return Value{Type::String};
    }
    const bool isOfMouse = word == "mouse";
    const std::optional<Signal> signal = named<Signal>(
        signalNames, isOfMouse && lexer_.take(".") ? "mouse." + std::string(lexer_.word()) : std::string(word));
    if (!signal && isOfMouse)
        throw Error("the pointer's place is mouse.x and mouse.y, and its wheel is mouse.wheel");
    if (!signal)
        return std::nullopt;
    requirePlaying(word);
    expression_.readsClock |= signal == Signal::Idle;
    symbols_.hasReadWheel |= signal == Signal::Wheel;
    code_.push_back({.op = Op::Signal, .which = static_cast<std::uint8_t>(*signal)});
    return Value{};
}

Compiler::Value Compiler::memberOf(const Place& owner, std::string_view word, Access access) {
    if (const std::optional<Index> symbol = symbols_.find(owner.scope, Space::Variable, word))
        return variable(owner, word, *symbol, access);
    const std::optional<Property> property = operandNamed(word);
    const std::optional<Fact> fact = named<Fact>(factNames, word);
    if (!property && !fact)
        throw Error(describe(owner.scope) + " has no variable or property " + quote(word) +
                    symbols_.hint(owner.scope, Space::Variable, word, false, operandNames()));
    if (access == Access::Address)
        throw Error(quote(word) + " is not a variable; properties are set by init");
    if (property) {
        read(owner, *property);
        return {rowOf(*property).type.form == Form::Number ? Type::Number : Type::String};
    }
    read(owner, *fact);
    return fact == Fact::State ? Value{.type = Type::String, .stateOf = owner.scope} : Value{};
}

Compiler::Value Compiler::variable(const Place& owner, std::string_view word, Index symbol, Access access) {
    const VariableSymbol declared = symbols_.variables[symbol];
    if (!declared.type && declared.isLive && site_.stage == Stage::Live)
        symbols_.untypedReads.push_back(symbol);
    if (declared.isLive && access == Access::Address)
        throw Error("the variable " + quote(word) + " is live, so it follows its val and cannot be assigned");
    const bool isIndexed = lexer_.take("[");
    if (isIndexed && !declared.length && declared.type == Type::String)
        throw Error(quote(word) + " is one string, and no list; for a character of it, write " +
                    quote("sub(" + std::string(word) + ", 0, 1)"));
    if (isIndexed != declared.length.has_value() && (isIndexed || !takesWholeList_))
        throw Error("the variable " + quote(word) +
                    (declared.length
                         ? " is a list, so say which one of its items, as in " + quote(std::string(word) + "[0]")
                         : " has no count and is no list, so it takes no index"));

    const bool readsAtOnce = access == Access::Read && !declared.length && declared.type == Type::Number;
    if (owner.scope != sceneScope)
        read(readsAtOnce ? Op::Variable : Op::VariableAddress, owner, declared.slot);
    else if (readsAtOnce)
        emit(Op::SharedVariable, declared.slot);
    else
        constant(declared.slot); // shared variables come first, so a slot is an address
    if (isIndexed && declared.length) {
        if (const std::optional<Index> item = index(*declared.length))
            constant(*item);
        emit(Op::Add);
    }
    if (access == Access::Read && !readsAtOnce && isIndexed == declared.length.has_value())
        emit(declared.type == Type::Number ? Op::Load : Op::LoadString);
    return {.type = declared.type.value_or(Type::Number), .variable = symbol};
}

void Compiler::requireState(Index scope, std::string_view name) {
    if (!symbols_.find(scope, Space::State, name))
        throw Error(describe(scope) + " has no state " + quote(name) + symbols_.hint(scope, Space::State, name, false));
}

void Compiler::requirePlaying(std::string_view what) const {
    if (site_.stage == Stage::Start)
        throw Error("a starting value is made of constants, i and functions; to use " + quote(what) +
                    ", set the value in a state, or put it in braces to keep it current");
}

void Compiler::requireObject(std::string_view what) const {
    requirePlaying(what);
    if (site_.scope == sceneScope)
        throw Error(quote(what) + " means nothing here, as this belongs to no object");
}

} // namespace sp::expr
