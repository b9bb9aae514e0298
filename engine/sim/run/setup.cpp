#include "engine/sim/run/setup.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/live_values.hpp"
#include "engine/sim/run/processes.hpp"
#include "engine/sim/run/properties.hpp"
#include "engine/sim/run/texts.hpp"
#include "engine/sim/run/tick.hpp"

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

/// Assigns as many of the items as fit, and starts the variable's other slots. Throws expr::Error.
void fillSlots(Context& context, ObjectId object, const Variable& variable, Range addresses, const Items& items) {
    const auto assign = [&](const auto& values) {
        const Index filled = std::min(nextIndex(values), addresses.count);
        for (Index item = 0; item < filled; ++item)
            context.world.variables.assign(addresses.first + item, values[item]);
        return filled;
    };
    for (Index item = std::visit(assign, items); item < addresses.count; ++item)
        startSlot(context, object, variable, item, addresses.first + item);
}

/// What a shared variable has had before, in an earlier scene or an earlier run. Null if it starts afresh.
const Items* inheritedItems(Context& context, const Variable& variable, const Inheritance& inherited) {
    const auto findIn = [&](const SharedValues* values) {
        return values != nullptr ? values->find(variable) : nullptr;
    };
    const Items* items = variable.isLasting ? findIn(inherited.lasting) : nullptr;
    items = items != nullptr ? items : findIn(inherited.shared);
    if (items == nullptr ||
        std::holds_alternative<std::vector<double>>(*items) == (variable.type == expr::Type::Number))
        return items;
    if (!context.scene.isLive(variable))
        context.report(Severity::Warning, variable.line,
                       "variable " + quote(variable.name) +
                           " starts afresh, as it is a number in one scene and a string in another");
    return nullptr;
}

/// For a live variable, in case it has no value at the instant at which it is loaded.
void setLastGoodValue(WorldState& world, Index address, const Items& items) {
    const BindingId id = world.bindings.ofVariable(address);
    if (const auto* const numbers = std::get_if<std::vector<double>>(&items)) {
        world.bindings[id].result = world.bindings[id].target = numbers->front();
        world.variables.assign(address, numbers->front());
    } else {
        const std::string& text = std::get<std::vector<std::string>>(items).front();
        world.bindings.strings(id) = {text, text};
        world.variables.assign(address, text);
    }
}

void startSharedVariables(Context& context, const Inheritance& inherited) {
    const Items noItems;
    forEachVariable(context.scene, none, [&](const Variable& variable, Range addresses) {
        try {
            const Items* const items = inheritedItems(context, variable, inherited);
            const bool isLive = context.scene.isLive(variable);
            fillSlots(context, none, variable, addresses, items != nullptr && !isLive ? *items : noItems);
            if (items != nullptr && isLive && inherited.isSavedGame())
                setLastGoodValue(context.world, addresses.first, *items);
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

/// Neighbours are set together, as those of a picture have to be.
void startNewProperties(Context& context, ObjectId object, PropertySet properties) {
    const Range all = context.scene.kindOf(object).properties;
    context.line = context.scene.kindOf(object).line;
    Range run{all.first, 0};
    for (const Index next : Range{all.first, all.count + 1}) {
        if (next != all.end() && properties.has(context.scene.arguments[next].property))
            ++run.count;
        else
            setProperties(context, object, std::exchange(run, {next + 1, 0}));
    }
}

void resumeObject(Context& context, const SavedObject& saved, Saving which) {
    const ObjectId object = saved.object;
    restoreObject(context, saved, which);
    auto items = saved.variables.begin();
    forEachVariable(context.scene, object, [&](const Variable& variable, Range addresses) {
        fillSlots(context, object, variable, addresses, *items++);
    });
    if (!saved.newProperties.empty())
        startNewProperties(context, object, saved.newProperties);
    if (saved.entersAfresh)
        context.world.entries.push_back({object, {saved.machine.state, none}});
}

void restoreControls(Controls& controls, const SavedControls& saved) {
    controls.noteInput(saved.lastInput);
    controls.setHovered(saved.hovered);
    for (const ObjectId object : saved.over)
        controls.setOver(object, true);
    controls.press = saved.press;
    for (const Key key : saved.keysDown)
        controls.keysDown.set(ordinal(key));
    controls.keyHearers = saved.keyHearers;
}

void measureTexts(Context& context) {
    for (int round = 0; round < mostRoundsOfText && !context.world.captions.stale.empty(); ++round)
        refreshStaleCaptions(context);
}

/// Live values and texts follow one another until they agree. A first value does not glide, however many rounds it
/// takes to find.
void commitFirstValues(Context& context) {
    Bindings& bindings = context.world.bindings;
    std::vector<BindingId> firsts = bindings.pending;
    std::erase_if(firsts, [&](BindingId id) { return bindings[id].hasCommitted; });
    commitPendingValues(context);
    refreshCaptions(context);
    for (int round = 1; round < mostRoundsOfText && !bindings.pending.empty(); ++round) {
        for (const BindingId id : firsts)
            bindings[id].hasCommitted &= !(bindings[id].isEased && bindings[id].isPending);
        commitPendingValues(context);
        refreshStaleCaptions(context);
    }
}

/// Following a leader rounds otherwise than running the expression does, so those that followed one do so again.
void rejoinLeaders(Context& context, std::span<const SavedObject> objects) {
    Bindings& bindings = context.world.bindings;
    for (const SavedObject& saved : objects) {
        for (const SavedObject::SavedBinding& one : saved.bindings) {
            if (!one.binding.hasSoughtLeader || bindings[one.id].driver != Binding::Driver::Live)
                continue;
            refreshLiveValue(context, one.id, context.world.now);
            findLeader(context, one.id, context.world.now);
        }
    }
    for (const BindingId id : bindings.ids())
        bindings[id].evaluatedAt = never;
}

} // namespace

void setUp(Context& context, const Inheritance& inherited) {
    WorldState& world = context.world;
    const Saving which = inherited.isSavedGame() ? Saving::AllObjects : Saving::KeptObjects;
    if (inherited.isSavedGame())
        restoreControls(world.controls, *inherited.controls);
    startSharedVariables(context, inherited);
    std::span<const SavedObject> saved = inherited.objects;
    for (const ObjectId object : context.scene.objects.ids()) {
        const bool isSaved = !saved.empty() && saved.front().object == object;
        runJob(context, object,
               [&] { isSaved ? resumeObject(context, saved.front(), which) : startObject(context, object); });
        saved = saved.subspan(isSaved ? 1 : 0);
    }
    if (!inherited.objects.empty())
        measureTexts(context); // else a glide that follows a text's size would set off for 0
    if (inherited.isSavedGame())
        rejoinLeaders(context, inherited.objects);

    // A text can give its object a size, and a size decides where an object hangs.
    commitFirstValues(context);
    world.hanging.forEach([&](ObjectId object) {
        context.line = context.scene.kindOf(object).line;
        runJob(context, object, [&] { hang(context, object); });
    });
    applySpeeds(context);
    world.updateDrawOrder();
    if (!inherited.isSavedGame())
        return;

    resumeAfterTick(context);
    // Texts and flights have been worked out again, and may have drawn numbers that the saved run had yet to draw.
    for (const SavedObject& one : inherited.objects) {
        if (!one.entersAfresh)
            world.machines[one.object].random = one.machine.random;
    }
}

} // namespace sp
