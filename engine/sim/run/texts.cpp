#include "engine/sim/run/texts.hpp"

#include "engine/sim/run/properties.hpp"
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

/// A text that has been typed out, or is being, must not stop short because it is longer in another language.
void keepTypedOut(Context& context, ObjectId object, ShownText now) {
    constexpr Property chars = "chars"_property;
    WorldState& world = context.world;
    const ShownText before = world.looks.noteShownText(object, now);
    const auto fallsShort = [&](double count) { return count >= before.characters && count < now.characters; };
    if (before.language == now.language || before.characters == 0 || !world.looks[object].given.has(chars))
        return;
    if (!world.bindings.driven(object).has(chars)) {
        if (fallsShort(world.looks.lettering(object).characters))
            setByHand(context, object, chars, now.characters);
        return;
    }
    const BindingId id = world.bindings.of(object, chars);
    if (Binding& binding = world.bindings[id]; binding.driver == Binding::Driver::Tween && fallsShort(binding.target)) {
        binding.target = now.characters;
        world.bindings.changes.note(id);
        showPresentValue(context, id);
    }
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
    const bool hasBeenShown = caption.style.font != nullptr; // not yet, if the object was halted when it was saved
    if (lettering.phrase == none || (world.machines[object].halted && hasBeenShown))
        return;

    text::StyledText& text = context.scratch.composed;
    text.clear();
    Reader reader(context, object, world.now, &watch);
    const Phrase& phrase = reader.worded(lettering.phrase);
    std::optional<std::string> failure = reader.compose(phrase, lettering.isRich, text.plain, &text.spans);
    context.budget.charge(text.plain.size());
    const bool followsLanguage =
        !context.scene.translations.empty() && context.scene.kindOf(object).settable.has("chars"_property);
    const std::uint64_t language = followsLanguage ? reader.language() : 0;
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
    if (followsLanguage)
        keepTypedOut(context, object, {language, toNumber(caption.measures.characters)});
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
