// The part of the compiler that resolves names: objects, their properties and variables.
#include "engine/expr/compiler.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

struct FactName {
    std::string_view name;
    Fact fact;
};

constexpr auto factNames = std::to_array<FactName>({{"st", Fact::State},
                                                    {"t", Fact::Age},
                                                    {"hover", Fact::Hover},
                                                    {"over", Fact::Over},
                                                    {"i", Fact::Member},
                                                    {"gx", Fact::SceneX},
                                                    {"gy", Fact::SceneY}});

std::optional<Fact> factNamed(std::string_view name) {
    const auto found = std::ranges::find(factNames, name, &FactName::name);
    return found == factNames.end() ? std::nullopt : std::optional(found->fact);
}

std::optional<Property> operandNamed(std::string_view name) {
    const std::optional<Property> property = propertyNamed(name);
    return property && rowOf(*property).isOperand() ? property : std::nullopt;
}

/// For hints.
std::span<const std::string_view> operandNames() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const PropertyRow& row : propertyTable) {
            if (row.isOperand())
                all.push_back(row.name);
        }
        for (const FactName& fact : factNames)
            all.push_back(fact.name);
        return all;
    }();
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

Place Compiler::self() const {
    return {site_.scope, Source::Self, 0};
}

/// What `self` names.
Place Compiler::asker() const {
    const Place place = site_.asker == none ? self() : Place{site_.asker, Source::Asker, 0};
    if (place.scope == sceneScope)
        throw Error("there is no self here, as this belongs to no object");
    return place;
}

void Compiler::read(Op op, const Place& place, Index slot) {
    code_.push_back({op, place.source, 0, place.offset, static_cast<double>(slot)});
}

void Compiler::read(const Place& place, Property property) {
    const PropertyRow& row = rowOf(property);
    const bool isChannel = row.field.home == Home::Pose;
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

Place Compiler::object(std::string_view path, std::vector<Dimension>* group) {
    const Lexer outer = std::exchange(lexer_, Lexer());
    std::optional<Place> place;
    if (scopeDeclaring(Space::Object, path) != none) { // an id may itself hold dots and brackets
        place = descend(place, path, group);
    } else {
        lexer_ = Lexer(path);
        lexer_.take("#");
        do
            place = descend(place, lexer_.peek() == '\'' ? lexer_.quoted() : lexer_.upTo(".["), group);
        while (lexer_.take("."));
        lexer_.expectEnd();
    }
    lexer_ = outer;
    return *place;
}

/// A name, or `#object.name`.
Compiler::Operand Compiler::operand(Access access) {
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

Compiler::Operand Compiler::ownName(std::string_view word, Access access) {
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
        return memberOf(enclosing(owner), word, access);
    }
    if (const std::optional<Index> found = symbols_.find(sceneScope, Space::Constant, word)) {
        if (access == Access::Address)
            throw Error("the variable " + quote(word) + " is const, and cannot be assigned");
        const Constant& value = symbols_.constants[*found];
        if (const auto* const text = std::get_if<std::string>(&value))
            return {literal(*text)};
        constant(std::get<double>(value));
        return {};
    }
    if (const std::optional<Value> value = access == Access::Read ? builtInName(word) : std::nullopt)
        return {*value};
    if (operandNamed(word) || factNamed(word)) {
        requireObject(word);
        return memberOf(self(), word, access);
    }
    const bool namesObject = scopeDeclaring(Space::Object, word) != none;
    throw Error("there is no variable or property " + quote(word) +
                (namesObject ? "; an object is written with #, as in " + quote('#' + std::string(word) + ".x")
                             : symbols_.hint(site_.scope, Space::Variable, word, true, operandNames())));
}

/// The operands that do not belong to the object that is evaluating.
std::optional<Compiler::Value> Compiler::builtInName(std::string_view word) {
    if (word == "i") {
        Index counted = site_.scope;
        while (counted != none && !symbols_.scopes[counted].count)
            counted = symbols_.scopes[counted].parent;
        if (counted == none)
            throw Error("i has no value here, as neither this object nor one round it has a count");
        read(enclosing(counted), Fact::Member);
        return Value{};
    }
    if (word != "mouse" && word != "idle")
        return std::nullopt;
    requirePlaying(word);
    Signal signal = Signal::Idle;
    if (word == "mouse") {
        const std::string_view part = lexer_.take(".") ? lexer_.word() : "";
        if (part != "x" && part != "y" && part != "wheel")
            throw Error("the pointer's place is mouse.x and mouse.y, and its wheel is mouse.wheel");
        signal = part == "x" ? Signal::MouseX : part == "y" ? Signal::MouseY : Signal::Wheel;
    }
    expression_.readsClock |= signal == Signal::Idle;
    code_.push_back({.op = Op::Signal, .which = static_cast<std::uint8_t>(signal)});
    return Value{};
}

Compiler::Operand Compiler::memberOf(const Place& owner, std::string_view word, Access access) {
    if (const std::optional<Index> symbol = symbols_.find(owner.scope, Space::Variable, word))
        return variable(owner, word, *symbol, access);
    const std::optional<Property> property = operandNamed(word);
    const std::optional<Fact> fact = factNamed(word);
    if (!property && !fact)
        throw Error(describe(owner.scope) + " has no variable or property " + quote(word) +
                    symbols_.hint(owner.scope, Space::Variable, word, false, operandNames()));
    if (access == Access::Address)
        throw Error(quote(word) + " is not a variable; properties are set by init");
    if (property) {
        read(owner, *property);
        return {{rowOf(*property).type.form == Form::Number ? Type::Number : Type::String}};
    }
    read(owner, *fact);
    return {fact == Fact::State ? Value{.type = Type::String, .stateOf = owner.scope} : Value{}};
}

Compiler::Operand Compiler::variable(const Place& owner, std::string_view word, Index symbol, Access access) {
    const VariableSymbol declared = symbols_.variables[symbol];
    if (!declared.type && (!takesWholeList_ || lexer_.peek() == '['))
        throw UnknownType{symbol};
    if (declared.isLive && access == Access::Address)
        throw Error("the variable " + quote(word) + " is live, so it follows its val and cannot be assigned");
    const bool isIndexed = lexer_.take("[");
    if (isIndexed != declared.length.has_value() && (isIndexed || !takesWholeList_))
        throw Error("the variable " + quote(word) +
                    (declared.length ? " has a count, so say which one, as in " + quote(std::string(word) + "[0]")
                                     : " has no count, so it takes no index"));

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
    return {{declared.type.value_or(Type::Number)}, symbol};
}

/// `#a.b[k].c`. With `lastWord`, the final name is not an object's, and is handed back.
Place Compiler::reference(std::string_view* lastWord, std::vector<Dimension>* group) {
    lexer_.take("#");
    std::optional<Place> place;
    do {
        const bool isQuoted = lexer_.peek() == '\'';
        const std::string_view id = isQuoted ? lexer_.quoted() : lexer_.word();
        if (id.empty())
            lexer_.missing("a name");
        requirePlaying(id);
        if (place && lastWord != nullptr && lexer_.peek() != '.') {
            const std::optional<Index> symbol = symbols_.find(place->scope, Space::Variable, id);
            if (lexer_.peek() != '[' || (symbol && symbols_.variables[*symbol].length)) {
                *lastWord = id;
                return *place;
            }
        }
        const bool isPath = isQuoted && !place && scopeDeclaring(Space::Object, id) == none;
        place = isPath ? object(id, group) : descend(place, id, group);
    } while (lexer_.take("."));
    if (lastWord != nullptr)
        lexer_.missing("a property or variable, such as .x or .st,");
    return *place;
}

/// The object called `id`: a child of `from`, or else the nearest of that name.
Place Compiler::descend(const std::optional<Place>& from, std::string_view id, std::vector<Dimension>* group) {
    const Index holder = from ? from->scope : scopeDeclaring(Space::Object, id);
    const std::optional<Index> found = holder == none ? std::nullopt : symbols_.find(holder, Space::Object, id);
    if (!found && !from && id == "parent")
        return ancestor();
    if (!found && !from && id == "self")
        return asker();
    if (!found)
        throw Error((from ? describe(holder) + " has no child " : "there is no object ") + quote(id) +
                    symbols_.hint(from ? holder : site_.scope, Space::Object, id, !from));
    const bool ownMember = !from && group == nullptr && lexer_.peek() != '[' && isWithin(*found);
    if (ownMember)
        return enclosing(*found);
    const Place parent = from ? *from : enclosing(holder);
    return pick({*found, parent.source, parent.offset + symbols_.scopes[*found].offset}, group);
}

/// Applies the `[index]` that follows the name of a group.
Place Compiler::pick(Place place, std::vector<Dimension>* group) {
    const Scope& scope = symbols_.scopes[place.scope];
    if (!lexer_.take("[")) {
        if (scope.count && group == nullptr)
            throw Error(describe(place.scope) + " has a count, so say which one, as in " +
                        quote(std::string(scope.id) + "[0]"));
        if (scope.count)
            group->push_back({*scope.count, scope.stride});
        return place;
    }
    if (!scope.count)
        throw Error(describe(place.scope) + " has no count, so it takes no index");
    if (const std::optional<Index> member = index(*scope.count)) {
        place.offset += *member * scope.stride;
        return place;
    }
    constant(scope.stride);
    emit(Op::Multiply);
    if (place.source == Source::Self || place.source == Source::Asker)
        read(Op::Object, {place.scope, place.source});
    if (place.source != Source::Fixed)
        emit(Op::Add);
    place.source = Source::Stack;
    return place;
}

/// This object, or its ancestor in `scope`.
Place Compiler::enclosing(Index scope) {
    if (scope == site_.scope && scope != sceneScope)
        return self();
    if (!symbols_.scopes[scope].repeated)
        return {scope, Source::Fixed, symbols_.scopes[scope].first};
    Index levels = 0;
    for (Index at = site_.scope; at != scope; at = symbols_.scopes[at].parent)
        ++levels;
    emit(Op::Ancestor, levels);
    return {scope, Source::Stack, 0};
}

/// The object that `parent`, and any `.parent` after it, names.
Place Compiler::ancestor() {
    for (Index scope = site_.scope;;) {
        const Index parent = symbols_.scopes[scope].parent;
        if (parent == none || parent == sceneScope)
            throw Error(describe(scope) + " has no parent");
        scope = parent;
        Lexer ahead = lexer_;
        if (!ahead.take(".") || !ahead.takeWord("parent"))
            return enclosing(scope);
        lexer_ = ahead;
    }
}

Index Compiler::scopeDeclaring(Space space, std::string_view word) const {
    Index scope = site_.scope;
    while (scope != none && !symbols_.find(scope, space, word))
        scope = symbols_.scopes[scope].parent;
    return scope;
}

bool Compiler::isWithin(Index scope) const {
    Index at = site_.scope;
    while (at != none && at != scope)
        at = symbols_.scopes[at].parent;
    return at != none;
}

std::string Compiler::describe(Index scope) const {
    const std::string_view id = symbols_.scopes[scope].id;
    return id.empty() ? "this object" : "object " + quote(id);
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
