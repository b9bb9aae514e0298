#include "engine/sim/run/texts.hpp"

#include "engine/sim/run/reader.hpp"

namespace sp {
namespace {

text::Style styleOf(const Scene& scene, const Look& look, const Lettering& lettering) {
    const auto ifGiven = [&](Property property, double value) {
        return look.given.has(property) ? std::optional(value) : std::nullopt;
    };
    return {&scene.font(lettering.font), lettering.size, lettering.align, ifGiven("w"_property, look.size.x),
            ifGiven("lh"_property, lettering.lineHeight)};
}

} // namespace

void refreshCaption(Context& context, Index index) {
    WorldState& world = context.world;
    Caption& caption = world.captions[index];
    const ObjectId object = caption.object;
    const Lettering& lettering = world.looks.lettering(object);
    Watch watch(world, {WatcherSort::Caption, index});
    world.captions.stale.remove(index);
    world.captions.moving.remove(index);
    if (lettering.phrase == none || world.machines[object].halted)
        return;

    text::StyledText& text = context.scratch.composed;
    text.clear();
    Reader reader(context, object, world.now, &watch);
    const Phrase& phrase = reader.worded(lettering.phrase);
    std::optional<std::string> failure = reader.compose(phrase, lettering.isRich, text.plain, &text.spans);
    context.budget.charge(text.plain.size());
    world.captions.moving.set(index, reader.moves());

    const text::Style style = styleOf(context.scene, world.looks[object], lettering);
    bool hasChanged = false;
    try {
        hasChanged = world.captions.show(index, text, style);
    } catch (const expr::Error& error) {
        hasChanged = world.captions.show(index, {"?"}, style);
        failure = error.what();
    }
    if (failure && !std::exchange(caption.hasWarned, true))
        context.report(Severity::Warning, phrase.line, "text shows ? for a {...} that has no value: " + *failure);
    if (!hasChanged)
        return;
    world.lastVisibleChange = std::max(world.tickTime, world.startedAt);
    world.looks.setNaturalLettering(object, style.font->firstFace().lineHeight(), caption.measures.characters);
    if (world.looks.animation(object).sheet == none)
        world.looks.setNaturalSize(object, caption.measures.bounds);
}

void refreshStaleCaptions(Context& context) {
    context.world.propagateChanges();
    context.world.captions.stale.sweep([&](Index caption) {
        refreshCaption(context, caption);
        context.world.propagateChanges();
    });
}

void refreshCaptions(Context& context) {
    Captions& captions = context.world.captions;
    captions.moving.forEach([&](Index caption) { captions.stale.add(caption); });
    refreshStaleCaptions(context);
}

} // namespace sp
