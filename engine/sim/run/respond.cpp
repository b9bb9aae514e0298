#include "engine/sim/run/respond.hpp"

#include "engine/base/unicode.hpp"
#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/interpreter.hpp"
#include "engine/sim/run/processes.hpp"
#include "engine/sim/run/settle.hpp"
#include "engine/sim/state/space.hpp"

namespace sp {
namespace {

/// One object answering one event.
class Responder {
public:
    Responder(Context& context, ObjectId object, const Event& event)
        : context_(context), world_(context.world), object_(object), event_(event) {}

    /// Tries a list from `first` down, which may be none. True if a command has run, or taken its `else`.
    bool tryList(CommandId first) {
        for (const CommandId id : RangeOf<CommandId>{first, first == none ? 0 : context_.command(first).rest}) {
            const Command& command = context_.command(id);
            context_.line = command.line;
            if (!concerns(command))
                continue;
            const bool passes = passesGuards(context_, object_, command);
            if (Witness* const witness = context_.witness();
                witness != nullptr && (pressTags | TagSet{Tag::Drop}).has(command.tag))
                witness->noteGuards(context_, object_, id, passes);
            if (passes) {
                // Only now, as its guard may be what keeps the index of its variable within the list.
                if (command.tag == Tag::Typing && !changesString(command))
                    continue;
                run(id);
                return true;
            }
            if (const Exit otherwise = elseOf(context_, id)) {
                changeState(context_, object_, otherwise);
                return true;
            }
        }
        return false;
    }

private:
    bool concerns(const Command& command) {
        const Clauses& clauses = context_.scene.clausesOf(command);
        if (command.tag == Tag::Click)
            return clauses.button == event_.button;
        if (command.tag == Tag::Key)
            return clauses.key == event_.input->key && wantsThisStroke(command);
        return clauses.target == none || isOverTarget(context_.scene.targets[clauses.target]);
    }

    bool wantsThisStroke(const Command& command) {
        Values values;
        evaluateArguments(context_, object_, command, values);
        return (values.get(Attr::Up, 0) != 0) == (event_.input->type == Input::Type::KeyUp) &&
               (!event_.isRepeat || values.get(Attr::Repeat, 0) != 0);
    }

    bool isOverTarget(const Target& target) {
        const std::optional<Vec> pointer = world_.controls.pointer();
        const ObjectId modal = topModal(world_);
        HitTester tester(world_, pointer.value_or(Vec{}));
        bool isOver = false;
        forEachTarget(context_, object_, target, [&](ObjectId member) {
            isOver =
                isOver || (member != object_ && pointer && !isBlocked(world_, member, modal) && tester.covers(member));
        });
        return isOver;
    }

    /// Works out what a `typing` would make of its string, and leaves that in the scratch.
    bool changesString(const Command& command) {
        Values values;
        evaluateArguments(context_, object_, command, values);
        address_ = fromNumber<Index>(evaluate(context_, object_, context_.scene.clausesOf(command).variable));
        const std::string& old = world_.variables.string(address_);
        std::string& typed = context_.scratch.typed;
        if (event_.input->isKey()) {
            typed = firstCharacters(old, std::max<std::size_t>(countCharacters(old), 1) - 1);
            return !old.empty();
        }
        typed = old;
        appendPrintable(typed, firstWithin(event_.input->text, limits::stringBytes));
        const auto most = static_cast<std::size_t>(values.get(Attr::Max, limits::stringBytes));
        typed.resize(std::max(old.size(), firstCharacters(firstWithin(typed, limits::stringBytes), most).size()));
        return typed.size() > old.size();
    }

    void run(CommandId id) {
        const Command& command = context_.command(id);
        const Machine& machine = world_.machines[object_];
        const bool togglesPause = command.tag == Tag::Click && wouldTogglePause(command);
        if (command.tag == Tag::Drag)
            beginDrag(command);
        else if (command.tag == Tag::Typing)
            world_.variables.assign(address_, context_.scratch.typed);
        if (const Exit exit = takeActions(context_, object_, id).exit)
            changeState(context_, object_, exit);
        else if (togglesPause)
            setPaused(context_, object_, !machine.paused);
    }

    bool wouldTogglePause(const Command& command) {
        const Machine& machine = world_.machines[object_];
        Values values;
        evaluateArguments(context_, object_, command, values);
        const bool hasWork = !(machine.running | machine.waiting).empty();
        return event_.button == Button::Left && values.get(Attr::Pause, command.pauses ? 1 : 0) != 0 &&
               (machine.paused || hasWork || context_.scene.clausesOf(command).jumps.count == 0);
    }

    void beginDrag(const Command& command) {
        Values values;
        evaluateArguments(context_, object_, command, values);
        const auto range = [&](Attr first, Attr second) {
            const double low = values.get(first, -limits::number);
            const double high = values.get(second, limits::number);
            return std::pair(std::min(low, high), std::max(low, high));
        };
        Press& press = world_.controls.press;
        press.phase = Press::Phase::Dragging;
        press.axis = context_.scene.clausesOf(command).axis;
        std::tie(press.least.x, press.most.x) = range(Attr::X1, Attr::X2);
        std::tie(press.least.y, press.most.y) = range(Attr::Y1, Attr::Y2);
    }

    Context& context_;
    WorldState& world_;
    ObjectId object_;
    const Event& event_;
    /// Of the variable that a `typing` changes.
    Index address_ = none;
};

} // namespace

void respond(Context& context, ObjectId object, const Event& event) {
    WorldState& world = context.world;
    const Hearing wanted = event.list == Tag::Click ? Hearing{{}, {event.button}} : Hearing{{event.list}};
    if (object == none || !hears(world, object, wanted))
        return;
    ++world.instant; // so that many events in one tick are not taken for a loop
    runJob(context, object, [&] {
        const Machine& machine = world.machines[object];
        const bool hasOwn = context.scene.states[machine.state].lists.has(event.list);
        Responder responder(context, object, event);
        if (!responder.tryList(hasOwn ? world.machines.playhead(machine, event.list).command : none))
            responder.tryList(context.scene.headOf(context.scene.kindOf(object).common, event.list));
    });
    settle(context);
}

} // namespace sp
