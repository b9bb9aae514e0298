#include "engine/sim/run/requests.hpp"

#include "engine/sim/run/evaluator.hpp"

namespace sp {
namespace {

/// An empty slot does not use up the tick's request, so a `scene` beside the `load` is where the run goes without one.
void requestLoad(Context& context, ObjectId object, Index slot, const Argument& fade) {
    WorldState& world = context.world;
    if (!world.surroundings.filledSlots[slot])
        context.report(Severity::Warning, context.line,
                       "there is no saved game in slot " + std::to_string(slot) + ", so none is loaded");
    else if (!world.sceneChange)
        world.sceneChange = {
            .slot = slot, .fade = fromMilliseconds(valueOf(context, object, fade)), .line = context.line};
}

void makeRequest(Context& context, ObjectId object, const Request& request) {
    const Attr action = request.argument.attr;
    const double value = valueOf(context, object, request.argument);
    if (action == Attr::Load)
        requestLoad(context, object, fromNumber<Index>(value), request.fade);
    else if (action == Attr::Fullscreen)
        context.world.request().window.request(fromNumber<Fullscreen>(value));
    else if (action == Attr::Quit)
        context.world.request().window.quits |= value != 0;
    else
        context.world.request().slots[fromNumber<Index>(value)] =
            action == Attr::Save ? SlotChange::Save : SlotChange::Erase;
}

} // namespace

void makeRequests(Context& context, ObjectId object, CommandId id) {
    const Clauses& clauses = context.clauses(id);
    context.line = context.command(id).line;
    for (const Request& request : clauses.requests.of(context.scene.requests))
        makeRequest(context, object, request);
    if (clauses.link == none || context.world.sceneChange)
        return;
    const Link& link = context.scene.links[clauses.link];
    context.world.sceneChange = {&link, none, valueOf(context, object, link.restart) != 0,
                                 fromMilliseconds(valueOf(context, object, link.fade)), link.line};
}

} // namespace sp
