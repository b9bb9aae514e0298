#pragma once

#include "engine/expr/code.hpp"
#include "engine/language/elements.hpp"
#include "engine/scene/keys.hpp"
#include "engine/scene/sources.hpp"

namespace sp {

/// An attribute that gives a command or a property a value, held as toNumber() gives it.
struct Argument {
    enum class Sort : std::uint8_t {
        Constant,
        Computed, ///< `code` is where its expression starts
        Live,     ///< `code` is an index into Scene::liveValues
    };

    Attr attr = Attr::Val;
    /// If `attr` is Attr::Property.
    Property property{};
    Sort sort = Sort::Constant;
    Index code = none;
    double value = 0;

    [[nodiscard]] bool isConstant() const { return sort == Sort::Constant; }
    [[nodiscard]] std::string_view name() const { return attr == Attr::Property ? sp::name(property) : sp::name(attr); }
    [[nodiscard]] const ValueType& type() const {
        return attr == Attr::Property ? rowOf(property).type : rowOf(attr).type;
    }
};

/// The object or objects that an `obj` attribute names.
struct Target {
    KindId kind = none;
    /// Yields the first of them.
    expr::Expression first;
    /// The counts that were given no index, outermost first.
    std::vector<expr::Dimension> group;
};

/// The parts that most commands lack, kept apart so that the common ones stay small.
struct Clauses {
    expr::Expression condition;
    Line conditionLine = 0;
    /// Index into Scene::conditionTexts.
    Index conditionText = none;
    std::optional<Argument> chance;
    StateId otherwise = none;

    expr::Expression assignments;
    /// The commands that it holds.
    RangeOf<CommandId> nested;
    Range jumps;
    /// In Scene::requests.
    Range requests;
    /// Index into Scene::links.
    Index link = none;

    // Slots among its object's hidden variables.
    /// Notes the visit in which this process last finished, if a condition asks.
    Index mark = none;
    /// For `when`, the last result. For `tween`, the address of its variable.
    Index memory = none;

    /// `set` and `drop`: index into Scene::targets.
    Index target = none;
    StateId targetState = none;
    expr::Expression where;
    /// `tween` and `typing`: yields the variable's address.
    expr::Expression variable;
    /// `each`: which counter it keeps.
    Index counter = none;
    Key key{};
    Axis axis = Axis::Both;
    Button button = Button::Left;

    /// Whether it has any of the actions that wait for the end of the tick.
    [[nodiscard]] bool makesRequests() const { return link != none || requests.count > 0; }
};

inline constexpr Clauses noClauses;

/// A state's commands lie together, list by list, and then the commands that those hold.
struct Command {
    Tag tag = Tag::Init;
    std::uint8_t argumentCount = 0;
    /// For `click`: whether it pauses and resumes when it has no `pause` to say so.
    bool pauses = false;
    Index firstArgument = 0;
    /// How many commands its list has from this one on.
    Index rest = 1;
    /// Its place among the state's commands in the file.
    Index order = 0;
    StateId go = none;
    Index clauses = none;
    Index easing = none;
    Line line = 0;

    /// Its properties first.
    [[nodiscard]] Range arguments() const { return {firstArgument, argumentCount}; }
    /// Whether it moves its object other than evenly along a line.
    [[nodiscard]] bool isCurved() const {
        return (easing != none && tag != Tag::Tween) || tag == Tag::Spin || tag == Tag::Phys;
    }
};

} // namespace sp
