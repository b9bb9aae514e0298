// The half of the compiler that resolves names: objects, their fields and variables.
#include "engine/expr/compiler.hpp"

#include <algorithm>
#include <utility>

namespace sp::expr {
namespace {

std::optional<Field> fieldNamed(std::string_view name) {
    const auto* const found = std::ranges::find(fieldNames, name);
    return found == fieldNames.end() ? std::nullopt : std::optional(static_cast<Field>(found - fieldNames.begin()));
}

Aspects aspectsOf(Field field) {
    switch (field) {
    case Field::State:
    case Field::Visit: return {Aspect::State};
    case Field::Age: return {Aspect::Clock};
    case Field::Hover: return {Aspect::Pointer};
    case Field::Member: return {};
    default: return {field <= Field::Al ? Aspect::Pose : Aspect::Look};
    }
}

} // namespace

Place Compiler::self() const {
    return {scope_, Source::Self, 0};
}

void Compiler::read(Op op, const Place& place, Index which) {
    if (op == Op::Variable)
        expression_.reads.add(Aspect::Variable);
    if (op == Op::Distance || op == Op::Overlaps)
        expression_.reads.add({Aspect::Pose, Aspect::Look});
    code_.push_back({op, place.source, {}, place.offset, static_cast<double>(which)});
}

void Compiler::read(const Place& place, Field field) {
    expression_.reads.add(aspectsOf(field));
    code_.push_back({Op::Field, place.source, field, place.offset});
}

void Compiler::stateName(Index scope, std::string_view name) {
    requireState(scope, name);
    constant(symbols_.numberOfStateName(name));
}

Place Compiler::object(std::string_view path, std::vector<Dimension>* group) {
    const Cursor outer = std::exchange(cursor_, Cursor());
    std::optional<Place> place;
    if (scopeDeclaring(Space::Object, path) != none) { // an id may itself hold dots and brackets
        place = descend(place, path, group);
    } else {
        cursor_ = Cursor(path);
        cursor_.take("#");
        do
            place = descend(place, cursor_.peek() == '\'' ? cursor_.quoted() : cursor_.upTo(".["), group);
        while (cursor_.take("."));
        cursor_.expectEnd();
    }
    cursor_ = outer;
    return *place;
}

/// A name, or `#object.name`. `variableOp` says whether a variable is read or is about to be assigned.
Compiler::Value Compiler::operand(Op variableOp) {
    Cursor ahead = cursor_;
    std::string_view word = ahead.word();
    if (cursor_.peek() == '#' || word == "parent") {
        const Place owner = reference(&word);
        return memberOf(owner, word, variableOp);
    }
    if (word.empty())
        cursor_.missing(variableOp == Op::Variable ? "a value" : "a variable");
    cursor_ = ahead;
    return ownName(word, variableOp);
}

Compiler::Value Compiler::ownName(std::string_view word, Op variableOp) {
    if (word == "i" && variableOp == Op::Variable) {
        Index counted = scope_;
        while (counted != none && !symbols_.scopes[counted].count)
            counted = symbols_.scopes[counted].parent;
        if (counted == none)
            throw Error("i has no value here, as neither this object nor one round it has a count");
        read(enclosing(counted), Field::Member);
        return {};
    }
    if (word == "mouse" && variableOp == Op::Variable) {
        requirePlaying(word);
        const std::string_view axis = cursor_.take(".") ? cursor_.word() : "";
        if (axis != "x" && axis != "y")
            throw Error("the pointer's place is mouse.x and mouse.y");
        expression_.reads.add(Aspect::Pointer);
        emit(axis == "x" ? Op::MouseX : Op::MouseY);
        return {};
    }
    const Index owner = fieldNamed(word) ? scope_ : scopeDeclaring(Space::Variable, word);
    if (owner == none) {
        const bool namesObject = scopeDeclaring(Space::Object, word) != none;
        throw Error("there is no variable or property " + quote(word) +
                    (namesObject ? "; an object is written with #, as in " + quote('#' + std::string(word) + ".x")
                                 : symbols_.hint(scope_, Space::Variable, word, true, fieldNames)));
    }
    requirePlaying(word);
    return memberOf(enclosing(owner), word, variableOp);
}

Compiler::Value Compiler::memberOf(const Place& owner, std::string_view word, Op variableOp) {
    if (const std::optional<Field> field = fieldNamed(word)) {
        if (variableOp != Op::Variable)
            throw Error(quote(word) + " is not a variable; properties are set by init");
        read(owner, *field);
        return {field == Field::State ? Value::Type::State : Value::Type::Number, owner.scope};
    }
    const std::optional<Index> slot = symbols_.find(owner.scope, Space::Variable, word);
    if (!slot)
        throw Error(describe(owner.scope) + " has no variable or property " + quote(word) +
                    symbols_.hint(owner.scope, Space::Variable, word, false, fieldNames));
    variable(owner, word, *slot, variableOp);
    return {};
}

void Compiler::variable(const Place& owner, std::string_view word, Index slot, Op variableOp) {
    expression_.reads.add(Aspect::Variable);
    const std::optional<Index> length = symbols_.find(owner.scope, Space::Length, word);
    if (cursor_.take("[") != length.has_value())
        throw Error("the variable " + quote(word) +
                    (length ? " has a count, so say which one, as in " + quote(std::string(word) + "[0]")
                            : " has no count, so it takes no index"));
    const Op first = length ? Op::VariableAddress : variableOp;
    if (owner.scope != sceneScope)
        read(first, owner, slot);
    else if (first == Op::Variable)
        emit(Op::SharedVariable, slot);
    else
        constant(slot); // shared variables come first, so a slot is an address
    if (!length)
        return;
    if (const std::optional<Index> item = index(*length))
        constant(*item);
    emit(Op::Add);
    if (variableOp == Op::Variable)
        emit(Op::Load);
}

/// `#a.b[k].c`. With `lastWord`, the final name is not an object's, and is handed back.
Place Compiler::reference(std::string_view* lastWord) {
    cursor_.take("#");
    std::optional<Place> place;
    do {
        const bool isQuoted = cursor_.peek() == '\'';
        const std::string_view id = isQuoted ? cursor_.quoted() : cursor_.word();
        if (id.empty())
            cursor_.missing("a name");
        requirePlaying(id);
        if (place && lastWord != nullptr && cursor_.peek() != '.' &&
            (cursor_.peek() != '[' || symbols_.find(place->scope, Space::Length, id))) {
            *lastWord = id;
            return *place;
        }
        const bool isPath = isQuoted && !place && scopeDeclaring(Space::Object, id) == none;
        place = isPath ? object(id) : descend(place, id, nullptr);
    } while (cursor_.take("."));
    if (lastWord != nullptr)
        cursor_.missing("a property or variable, such as .x or .st,");
    return *place;
}

/// The object called `id`: a child of `from`, or else the nearest of that name.
Place Compiler::descend(const std::optional<Place>& from, std::string_view id, std::vector<Dimension>* group) {
    const Index holder = from ? from->scope : scopeDeclaring(Space::Object, id);
    const std::optional<Index> found = holder == none ? std::nullopt : symbols_.find(holder, Space::Object, id);
    if (!found && !from && id == "parent")
        return ancestor();
    if (!found)
        throw Error((from ? describe(holder) + " has no child " : "there is no object ") + quote(id) +
                    symbols_.hint(from ? holder : scope_, Space::Object, id, !from));
    const bool ownMember = !from && group == nullptr && cursor_.peek() != '[' && isWithin(*found);
    if (ownMember)
        return enclosing(*found);
    const Place parent = from ? *from : enclosing(holder);
    return pick({*found, parent.source, parent.offset + symbols_.scopes[*found].offset}, group);
}

/// Applies the `[index]` that follows the name of a group.
Place Compiler::pick(Place place, std::vector<Dimension>* group) {
    const Scope& scope = symbols_.scopes[place.scope];
    if (!cursor_.take("[")) {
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
    if (place.source == Source::Self)
        emit(Op::Ancestor, 0);
    if (place.source != Source::Fixed)
        emit(Op::Add);
    place.source = Source::Stack;
    return place;
}

/// This object, or its ancestor in `scope`.
Place Compiler::enclosing(Index scope) {
    if (scope == scope_ && scope != sceneScope)
        return self();
    if (!symbols_.scopes[scope].repeated)
        return {scope, Source::Fixed, symbols_.scopes[scope].first};
    Index levels = 0;
    for (Index at = scope_; at != scope; at = symbols_.scopes[at].parent)
        ++levels;
    emit(Op::Ancestor, levels);
    return {scope, Source::Stack, 0};
}

/// The object that `parent`, and any `.parent` after it, names.
Place Compiler::ancestor() {
    for (Index scope = scope_;;) {
        const Index parent = symbols_.scopes[scope].parent;
        if (parent == none || parent == sceneScope)
            throw Error(describe(scope) + " has no parent");
        scope = parent;
        Cursor ahead = cursor_;
        if (!ahead.take(".") || !ahead.takeWord("parent"))
            return enclosing(scope);
        cursor_ = ahead;
    }
}

Index Compiler::scopeDeclaring(Space space, std::string_view word) const {
    Index scope = scope_;
    while (scope != none && !symbols_.find(scope, space, word))
        scope = symbols_.scopes[scope].parent;
    return scope;
}

bool Compiler::isWithin(Index scope) const {
    Index at = scope_;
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
    if (stage_ == Stage::Start)
        throw Error("a starting value is made of constants, i and functions; to use " + quote(what) +
                    ", set the value in a state");
}

} // namespace sp::expr
