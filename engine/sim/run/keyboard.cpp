#include "engine/sim/run/keyboard.hpp"

#include "engine/base/sort.hpp"
#include "engine/sim/run/respond.hpp"
#include "engine/sim/state/space.hpp"

namespace sp {
namespace {

constexpr Time firstRepeat = 400 * millisecond;
constexpr Time laterRepeats = 40 * millisecond;

bool erases(const Input& input) {
    return input.type == Input::Type::KeyDown && name(input.key) == "Backspace";
}

/// Has every object that listens answer the event.
void broadcast(Context& context, const Event& event) {
    WorldState& world = context.world;
    world.updateDrawOrder();
    const Input& input = *event.input;
    const ObjectId modal = topModal(world);
    auto& hearers = world.controls.keyHearers;
    const auto isReached = [&](ObjectId object) {
        const bool holdsModal = context.scene.familyOf(object).has(modal);
        return !isBlocked(world, object, modal) || holdsModal ||
               (input.type == Input::Type::KeyUp && std::ranges::binary_search(hearers, std::pair(input.key, object)));
    };
    // Those that listen are picked first: an object that this very event wakes does not hear it.
    std::vector<ObjectId>& hearing = context.scratch.hearing;
    hearing.clear();
    for (const ObjectId object : world.drawOrder.keyListeners()) {
        if (hears(world, object, {{event.list}}) && (modal == none || isReached(object)))
            hearing.push_back(object);
    }
    if (event.list == Tag::Key && !event.isRepeat && !world.drawOrder.modals().empty()) {
        std::erase_if(hearers, [&](const auto& hearer) { return hearer.first == input.key; });
        for (const ObjectId object : input.type == Input::Type::KeyDown ? hearing : std::span<const ObjectId>())
            hearers.emplace_back(input.key, object);
        heapSort(hearers);
    }
    for (const ObjectId object : hearing)
        respond(context, object, event);
}

void strike(Context& context, const Input& input, bool isRepeat) {
    if (input.isKey())
        broadcast(context, {.list = Tag::Key, .input = &input, .isRepeat = isRepeat});
    if (context.scene.lists.has(Tag::Typing) && (input.type == Input::Type::Text || erases(input)))
        broadcast(context, {.list = Tag::Typing, .input = &input});
}

} // namespace

void deliverKeyboardEvent(Context& context, const Input& input) {
    std::vector<HeldKey>& held = context.world.controls.heldKeys;
    if (input.isKey()) {
        context.world.controls.keysDown[ordinal(input.key)] = input.type == Input::Type::KeyDown;
        std::erase_if(held, [&](const HeldKey& key) { return key.key == input.key; });
    }
    // A key that nothing repeats is not kept, so that holding it lets the scene sleep.
    const bool repeats = std::ranges::count(context.scene.repeatedKeys, input.key) > 0 ||
                         (erases(input) && context.scene.lists.has(Tag::Typing));
    if (input.type == Input::Type::KeyDown && repeats)
        held.push_back({input.key, context.world.now + firstRepeat});
    strike(context, input, false);
}

void repeatHeldKeys(Context& context) {
    for (HeldKey& key : context.world.controls.heldKeys) {
        if (key.repeatsAt > context.world.now)
            continue;
        key.repeatsAt += laterRepeats;
        strike(context, {context.world.now, Input::Type::KeyDown, key.key}, true);
    }
}

Time nextKeyRepeat(const WorldState& world) {
    Time next = never;
    for (const HeldKey& key : world.controls.heldKeys)
        next = std::min(next, key.repeatsAt);
    return next;
}

} // namespace sp
