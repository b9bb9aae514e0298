#pragma once

#include "engine/expr/code.hpp"
#include "engine/scene/domain.hpp"
#include "engine/scene/ids.hpp"
#include "engine/scene/keys.hpp"
#include "engine/scene/sources.hpp"
#include "engine/scene/vocabulary.hpp"

namespace sp {

/// An attribute that gives a command or an object a value. Colours, choices, resources and texts are held as the
/// whole numbers that stand for them.
struct Argument {
    Attr attr = Attr::Val;
    Domain domain = Domain::Any;
    /// Where its expression starts, if it is not a constant.
    Index code = none;
    double value = 0;

    [[nodiscard]] bool isConstant() const { return code == none; }
};

/// The object or objects that an `obj` attribute names.
struct Target {
    KindId kind = none;
    /// Yields the first of them.
    expr::Expression first;
    /// The counts that were given no index, outermost first.
    std::vector<expr::Dimension> group;
};

/// The axes along which a dragged object follows the pointer.
enum class Axis : std::uint8_t { X, Y, Both };

/// The parts that most commands lack, kept apart so that the common ones stay small.
struct Clauses {
    expr::Expression condition;
    Line conditionLine = 0;
    /// Index into Scene::conditionTexts.
    Index conditionText = none;
    std::optional<Argument> chance;
    StateId otherwise = none;

    expr::Expression assignments;
    Range jumps;
    /// Index into Scene::links.
    Index link = none;
    /// The hidden variable that notes the visit in which this command last finished, if a condition asks.
    Index mark = none;

    /// `set` and `drop`: index into Scene::targets.
    Index target = none;
    StateId targetState = none;
    expr::Expression where;
    Key key{};
    Axis axis = Axis::Both;
};

inline constexpr Clauses noClauses;

/// A state's commands lie together, list by list.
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

    [[nodiscard]] Range arguments() const { return {firstArgument, argumentCount}; }
    /// Whether it moves its object other than evenly along a line.
    [[nodiscard]] bool isCurved() const { return easing != none || tag == Tag::Spin || tag == Tag::Phys; }
};

} // namespace sp
