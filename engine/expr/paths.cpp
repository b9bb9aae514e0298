// The part of the compiler that finds objects by their paths, such as `#card[k].label`.
#include "engine/expr/compiler.hpp"

#include <utility>

namespace sp::expr {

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
    if (!found && id == "parent" && (!from || from == Place{site_.asker, Source::Asker} || from == self()))
        return ancestor(from.value_or(self()));
    if (!found && !from && id == "self")
        return asker();
    if (!found && id.starts_with('{'))
        throw Error("an object's name cannot be computed, but its index in a group can, as in gem[k]");
    if (!found && !from && scopeDeclaring(Space::Variable, id) != none)
        throw Error("there is no object " + quote(id) + "; a variable has that name, but an object is needed here");
    if (!found)
        throw Error((from ? describe(holder) + " has no child " : "there is no object ") + quote(id) +
                    symbols_.hint(from ? holder : site_.scope, Space::Object, id, !from));
    const bool ownMember = !from && group == nullptr && lexer_.peek() != '[' && isWithin(*found);
    if (ownMember)
        return enclosing(self(), *found);
    const Place parent = from ? *from : enclosing(self(), holder);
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

/// `from`, which is self() or asker(), or else its ancestor in `scope`.
Place Compiler::enclosing(const Place& from, Index scope) {
    if (scope == from.scope && scope != sceneScope)
        return from;
    if (!symbols_.scopes[scope].repeated)
        return {scope, Source::Fixed, symbols_.scopes[scope].first};
    Index levels = 0;
    for (Index at = from.scope; at != scope; at = symbols_.scopes[at].parent)
        ++levels;
    read(Op::Ancestor, from, levels);
    return {scope, Source::Stack, 0};
}

/// The ancestor of `from` that `parent`, and any `.parent` after it, names.
Place Compiler::ancestor(const Place& from) {
    for (Index scope = from.scope;;) {
        const Index parent = symbols_.scopes[scope].parent;
        if (parent == none || parent == sceneScope)
            throw Error(describe(scope) + " has no parent");
        scope = parent;
        Lexer ahead = lexer_;
        if (!ahead.take(".") || !ahead.takeWord("parent"))
            return enclosing(from, scope);
        lexer_ = ahead;
    }
}

Index Compiler::scopeDeclaring(Space space, std::string_view word) const {
    return symbols_.nearestDeclaring(site_.scope, space, word);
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

} // namespace sp::expr
