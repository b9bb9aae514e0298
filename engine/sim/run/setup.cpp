#include "engine/sim/run/setup.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/live_values.hpp"
#include "engine/sim/run/processes.hpp"
#include "engine/sim/run/properties.hpp"
#include "engine/sim/run/texts.hpp"

namespace sp {
namespace {

/// Gives one slot of a variable its first value. Throws expr::Error.
void startSlot(Context& context, ObjectId object, const Variable& variable, Index item, Index address) {
    WorldState& world = context.world;
    const Argument& start = context.scene.arguments[variable.starts.first + (variable.starts.count == 1 ? 0 : item)];
    context.line = variable.line;
    if (start.sort == Argument::Sort::Live)
        bindLiveValue(context, world.bindings.ofVariable(address), start.code, start.value);
    else if (variable.type == expr::Type::String)
        world.variables.assign(address, Reader(context, object, world.now).stringValue(start.code));
    else
        world.variables.assign(address, valueOf(context, object, start));
}

/// Gives a shared variable what it had in an earlier scene. Returns how many of its slots that fills.
Index carryOver(Context& context, const Variable& variable, Range addresses, const SharedValues& shared) {
    const SharedValues::Items* const items = shared.find(variable);
    if (items == nullptr || context.scene.arguments[variable.starts.first].sort == Argument::Sort::Live)
        return 0;
    if (std::holds_alternative<std::vector<double>>(*items) != (variable.type == expr::Type::Number)) {
        context.report(Severity::Warning, variable.line,
                       "variable " + quote(variable.name) +
                           " starts afresh, as it is a number in one scene and a string in another");
        return 0;
    }
    const auto fill = [&](const auto& values) {
        const Index filled = std::min(nextIndex(values), addresses.count);
        for (Index item = 0; item < filled; ++item)
            context.world.variables.assign(addresses.first + item, values[item]);
        return filled;
    };
    return std::visit(fill, *items);
}

void startSharedVariables(Context& context, const SharedValues& shared) {
    forEachVariable(context.scene, none, [&](const Variable& variable, Range addresses) {
        try {
            for (Index item = carryOver(context, variable, addresses, shared); item < addresses.count; ++item)
                startSlot(context, none, variable, item, addresses.first + item);
        } catch (const expr::Error& error) {
            context.scratch.strings.shrinkTo(0);
            context.report(Severity::Error, variable.line,
                           "variable " + quote(variable.name) +
                               (variable.type == expr::Type::Number ? " starts at 0: " : " starts empty: ") +
                               error.what());
        }
    });
}

void startObject(Context& context, ObjectId object) {
    const Kind& kind = context.scene.kindOf(object);
    forEachVariable(context.scene, object, [&](const Variable& variable, Range addresses) {
        for (const Index address : addresses)
            startSlot(context, object, variable, address - addresses.first, address);
    });
    context.line = kind.line;
    setProperties(context, object, kind.properties);
    if (kind.hangs)
        context.world.hanging.add(object);
    if (kind.start != none)
        context.world.entries.push_back({object, {kind.start, none}});
}

} // namespace

void setUp(Context& context, const SharedValues& shared, std::span<const SavedObject> kept) {
    WorldState& world = context.world;
    startSharedVariables(context, shared);
    for (const ObjectId object : context.scene.objects.ids()) {
        const bool isKept = !kept.empty() && kept.front().object == object;
        runJob(context, object, [&] { isKept ? restoreObject(context, kept.front()) : startObject(context, object); });
        kept = kept.subspan(isKept ? 1 : 0);
    }

    // A text can give its object a size, and a size decides where an object hangs.
    commitPendingValues(context);
    refreshCaptions(context);
    world.hanging.forEach([&](ObjectId object) {
        context.line = context.scene.kindOf(object).line;
        runJob(context, object, [&] { hang(context, object); });
    });
    applySpeeds(context);
    world.drawOrder.update(context.scene, world.looks);
}

} // namespace sp
