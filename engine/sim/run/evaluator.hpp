#pragma once

#include "engine/sim/run/leaders.hpp"
#include "engine/sim/run/reader.hpp"
#include "engine/sim/run/values.hpp"

// Evaluates a scene's expressions, arguments and live values. Nothing here changes a run but `do` and `rand`.
namespace sp {

/// At the instant being worked on. These throw expr::Error.
inline double evaluate(Context& context, ObjectId object, expr::Expression expression) {
    return Reader(context, object, context.world.now).number(expression.start);
}
double computedValue(Context& context, ObjectId object, const Argument& argument);
/// Not for a live one.
inline double valueOf(Context& context, ObjectId object, const Argument& argument) {
    return argument.isConstant() ? argument.value : computedValue(context, object, argument);
}

/// A command's arguments, but for its properties.
inline void evaluateArguments(Context& context, ObjectId object, const Command& command, Values& values) {
    for (const Argument& argument : command.arguments().of(context.scene.arguments)) {
        if (argument.attr == Attr::Property)
            continue;
        if (!argument.isConstant())
            context.budget.noteDecision();
        values.set(argument.attr, valueOf(context, object, argument));
    }
}

/// The properties among some arguments, but for the live ones.
void evaluateSettings(Context& context, ObjectId object, Range arguments, Settings& settings);

inline bool holds(Context& context, Reader& reader, const Clauses& clauses) {
    context.budget.noteDecision();
    const Line command = std::exchange(context.line, clauses.conditionLine);
    const bool result = reader.number(clauses.condition.start) != 0;
    context.line = command;
    return result;
}
/// True if there is no condition.
inline bool holds(Context& context, ObjectId object, const Clauses& clauses) {
    if (!clauses.condition)
        return true;
    Reader reader(context, object, context.world.now);
    return holds(context, reader, clauses);
}

/// Draws the command's `p`, if it has one.
bool isLucky(Context& context, ObjectId object, const Clauses& clauses);

template <class Visit>
void forEachTarget(Context& context, ObjectId object, const Target& target, Visit visit) {
    const ObjectId first(static_cast<Index>(evaluate(context, object, target.first)));
    Index members = 1;
    for (const expr::Dimension& dimension : target.group)
        members *= dimension.count;
    for (Index member = 0; member < members; ++member) {
        ObjectId picked = first;
        Index rest = member;
        for (std::size_t inner = target.group.size(); inner-- > 0;) {
            picked += rest % target.group[inner].count * target.group[inner].stride;
            rest /= target.group[inner].count;
        }
        visit(picked);
    }
}

void evaluateLiveValue(Context& context, BindingId id, Time time);
/// Makes a live value's result good for `time`. If it has no value, its result is the last good one.
inline void refreshLiveValue(Context& context, BindingId id, Time time) {
    const Binding& binding = context.world.bindings[id];
    const bool isCurrent = !binding.isStale && (!binding.moves || binding.evaluatedAt == time);
    if (!isCurrent && (binding.leader.object == none || !followLeader(context, id, time)))
        evaluateLiveValue(context, id, time);
}

/// Where a tween or a glide has got to at `time`.
double easedValue(const WorldState& world, BindingId id, Time time);
bool isRampMoving(const WorldState& world, BindingId id);
/// Something has set a value that is being tweened. Like any process, the tween carries on from there.
void shiftTween(Context& context, BindingId id, double value);

} // namespace sp
