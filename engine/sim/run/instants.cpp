#include "engine/sim/run/instants.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/properties.hpp"

namespace sp {
namespace {

void queueEntries(Context& context, ObjectId object, CommandId id) {
    const Clauses& clauses = context.clauses(id);
    if (clauses.targetState == none)
        return;
    const Target& target = context.scene.targets[clauses.target];
    const bool picksByIndex = context.scene.code[target.first.start + 1].op != expr::Op::End;
    if (clauses.where || picksByIndex)
        context.budget.noteDecision();
    forEachTarget(context, object, target, [&](ObjectId member) {
        target.group.empty() ? context.budget.countStep(object) : context.budget.countFiniteStep(object);
        if (context.world.entries.size() >= limits::queuedSets)
            Budget::failEndless();
        Reader reader(context, member, context.world.now);
        reader.setAsker(object);
        if (clauses.where && reader.number(clauses.where.start) == 0)
            return;
        context.world.entries.push_back({member, {clauses.targetState, id}});
        context.budget.noteQueuedEntry();
    });
}

void play(Context& context, ObjectId object, const Values& values) {
    const auto* const sound =
        values.has(Attr::Sound) ? context.scene.sound(fromNumber<ResourceId>(values[Attr::Sound])) : nullptr;
    if (sound == nullptr)
        return;
    Cue cue{*sound, values.get(Attr::Loop, 0) != 0 ? Cue::Type::Loop : Cue::Type::Once, values.get(Attr::Vol, 1)};
    const Resource& resource = context.scene.resources[fromNumber<ResourceId>(values[Attr::Sound])];
    cue.ramp = fromMilliseconds(values.get(Attr::Ramp, 0));
    cue.level = resource.levelAddress == none
                    ? resource.level
                    : Reader(context, none, context.world.now).variable(resource.levelAddress);
    if (values.get(Attr::Stop, 0) != 0) {
        cue.type = Cue::Type::Stop;
        context.world.sounds.stopLoop(sound->get());
    }
    if (cue.type == Cue::Type::Loop)
        context.world.sounds.startLoop(cue, object);
    else if (context.journal != nullptr)
        context.journal->note(std::move(cue));
}

} // namespace

Index runInstant(Context& context, ObjectId object, CommandId id) {
    const Command& command = context.command(id);
    if (command.tag == Tag::Init || command.tag == Tag::Draw) {
        setProperties(context, object, command.arguments());
        return 1;
    }
    if (command.tag == Tag::Set) {
        queueEntries(context, object, id);
        return 1;
    }
    Values values;
    evaluateArguments(context, object, command, values);
    if (command.tag == Tag::Each)
        return fromNumber<Index>(values[Attr::N]);
    SP_ASSERT(command.tag == Tag::Play);
    play(context, object, values);
    return 1;
}

} // namespace sp
