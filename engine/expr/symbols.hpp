#pragma once

#include "engine/expr/constant.hpp"

#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace sp::expr {

/// The scene, or one `obj` element in it. Objects are numbered in file order, each before its children, so a
/// scope's objects lie at fixed distances from their parents.
struct Scope {
    std::string_view id;
    Index parent = none;
    std::optional<Index> count;
    /// From the parent (for a top-level scope, from 0) to the first of these objects.
    Index offset = 0;
    /// From one of these objects to the next: itself and its descendants.
    Index stride = 1;
    /// The first of these objects in the scene.
    Index first = 0;
    /// It or an ancestor has a `count`, so its code serves several objects.
    bool repeated = false;
    /// An expression reads the `over` of these objects, so it has to be worked out.
    bool tracksOver = false;
};

inline constexpr Index sceneScope = 0;

/// A `var` element, as expressions need to know it.
struct VariableSymbol {
    /// Its place among its object's variables.
    Index slot = 0;
    /// For a list.
    std::optional<Index> length;
    /// That of a live variable is not known until its expression has been compiled.
    std::optional<Type> type = Type::Number;
    bool isLive = false;
};

/// The sorts of name. The same name may be declared once in each.
enum class Space : std::uint8_t { Object, Variable, Constant, State, Template, Resource };

/// The names that a scene declares. It keeps views of them.
class Symbols {
public:
    std::vector<Scope> scopes{Scope{}};
    /// What the names in Space::Variable and Space::Constant mean.
    std::vector<VariableSymbol> variables;
    std::vector<Constant> constants;
    /// The strings that expressions spell out.
    std::vector<std::string> literals;

    // What expressions have read since the loader last emptied these.
    /// The scopes whose `hover` they have read.
    std::vector<Index> hoverReads;
    bool hasReadWheel = false;
    /// The literals and the variables that they have given to `tr`.
    std::vector<Index> translatedLiterals;
    std::vector<Index> translatedVariables;
    /// Each variable that they have assigned a literal, with that literal.
    std::vector<std::pair<Index, Index>> assignedLiterals;
    /// Live variables whose type is not known yet. They were taken for numbers, so the code is good for nothing.
    std::vector<Index> untypedReads;

    /// Gives a name its meaning: its position among things of its sort. False if it has one already.
    bool declare(Index scope, Space space, std::string_view name, Index meaning);
    [[nodiscard]] std::optional<Index> find(Index scope, Space space, std::string_view name) const;
    /// `scope` or the nearest round it that declares the name; none if none does.
    [[nodiscard]] Index nearestDeclaring(Index scope, Space space, std::string_view name) const;
    /// `scope` or the nearest round it that has a `count`, and so gives `i` its value; none if none has.
    [[nodiscard]] Index nearestCounted(Index scope) const;

    /// The "did you mean" for a name that `scope` lacks; `outwards` also looks in the scopes round it.
    std::string hint(Index scope, Space space, std::string_view name, bool outwards,
                     std::span<const std::string_view> alsoKnown = {});

    /// States are compared by name, across objects too, so each name has a number. 0 is the empty name. A new name
    /// must outlive this object.
    Index numberOfStateName(std::string_view name);
    [[nodiscard]] const std::vector<std::string_view>& stateNames() const { return stateNames_; }

private:
    struct Key {
        Index scope;
        Space space;
        std::string_view name;
        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const {
            return std::hash<std::string_view>{}(key.name) + std::size_t{key.scope} * 5 + ordinal(key.space);
        }
    };
    /// Each scope's names form a chain, newest first.
    struct Entry {
        Key key;
        Index previous;
    };

    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_map<Key, Index, Hash> meanings_{&memory_};
    std::vector<Entry> entries_;
    std::vector<Index> newest_;
    std::vector<std::string_view> stateNames_{""};
    std::pmr::unordered_map<std::string_view, Index> stateNumbers_{&memory_};
    /// Hints stop when this runs out, so that many errors in a large scene cost no more than loading it.
    std::size_t comparisonsLeft_ = 1'000'000;
};

} // namespace sp::expr
