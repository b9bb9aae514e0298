#include "engine/sim/world_view.hpp"

#include "engine/language/colors.hpp"
#include "engine/sim/state/space.hpp"

#include <unordered_map>

namespace sp {

template <class Fields>
const Fields& WorldView::blended(ObjectId object, Home home, const Fields& atTick, Time time, Fields& spare) const {
    const Fields* shown = &atTick;
    for (const BindingId id : time == now() ? RangeOf<BindingId>{} : state_.bindings.of(object)) {
        const Binding& binding = state_.bindings[id];
        const PropertyRow& row = rowOf(binding.property);
        if (binding.shownAt != now() || row.field.home != home || !row.isContinuous())
            continue;
        if (std::exchange(shown, &spare) != &spare)
            spare = atTick;
        const double after = row.field.get(&spare);
        const double share = shareOfTick(time);
        row.field.exchange(&spare, row.type.form == Form::Color ? toNumber(mix(fromNumber<Color>(binding.before),
                                                                               fromNumber<Color>(after), share))
                                                                : binding.before + (after - binding.before) * share);
    }
    return *shown;
}

const Look& WorldView::blendedLook(ObjectId object, Time time, Look& spare) const {
    const Look& shown = blended(object, Home::Look, look(object), time, spare);
    if (&shown == &spare)
        fitDefaults(spare, spare.size);
    return shown;
}

const Extras& WorldView::extras(ObjectId object, Time time, Extras& spare) const {
    return blended(object, Home::Extras, extras(object), time, spare);
}

double WorldView::fadeLeft(Time time) const {
    if (!state_.fade.from)
        return 0;
    return std::clamp(1 - static_cast<double>(time - state_.startedAt) / static_cast<double>(state_.fade.length), 0.0,
                      1.0);
}

Time WorldView::nextCellChange(ObjectId object, Time time) const {
    return animation(object).changesSize() ? never : nextFrameChange(state_, object, time);
}

double WorldView::property(ObjectId object, Property property) const {
    const Field& field = rowOf(property).field;
    return field.home == Home::Pose ? pose(object, now())[field.channel] : state_.looks.get(object, property);
}

const LiveValue* WorldView::liveValue(ObjectId object, Property property) const {
    if (!state_.bindings.driven(object).has(property))
        return nullptr;
    const Index live = state_.bindings[state_.bindings.of(object, property)].live;
    return live == none ? nullptr : &scene().liveValues[live];
}

std::vector<Activity> WorldView::activities(ObjectId object) const {
    const Machine& own = machine(object);
    std::vector<Activity> all;
    for (const Tag list : own.running | own.waiting) {
        const Playhead& playhead = state_.machines.playhead(own, list);
        const auto length = static_cast<double>(std::max<Time>(playhead.end - playhead.start, 1));
        const double progress = std::min(static_cast<double>(state_.localNow(object) - playhead.start) / length, 1.0);
        all.push_back(
            {playhead.command, playhead.end >= never ? std::nullopt : std::optional(progress), own.waiting.has(list)});
    }
    return all;
}

bool WorldView::whenHolds(ObjectId object, CommandId when) const {
    const Index address = scene().objects[object].firstVariable + scene().clausesOf(scene().commands[when]).memory;
    const bool isOfState = scene().states[machine(object).state].whens.has(when);
    return state_.variables.number(address) == (isOfState ? machine(object).visit : 1);
}

void WorldView::appendValues(const Variable& variable, Range addresses, std::vector<NamedValue>& all) const {
    if (variable.name.empty())
        return;
    for (const Index address : addresses) {
        NamedValue& named = all.emplace_back(NamedValue{variable.nameOf(address - addresses.first),
                                                        state_.variables.number(address), scene().isLive(variable)});
        if (variable.type == expr::Type::String)
            named.value = state_.variables.string(address);
    }
}

std::vector<NamedValue> WorldView::variables(ObjectId object) const {
    std::vector<NamedValue> all;
    forEachVariable(scene(), object, [&](const Variable& variable, Range at) { appendValues(variable, at, all); });
    return all;
}

std::vector<NamedValue> WorldView::visibleVariables(ObjectId object) const {
    std::vector<ObjectId> owners;
    for (; object != none; object = scene().objects[object].parent) {
        if (scene().kindOf(object).variables.count > 0)
            owners.push_back(object);
    }
    if (owners.empty())
        return variables(none);
    owners.emplace_back(none);
    std::ranges::reverse(owners);

    // An inner variable takes the place of the outer one that it hides.
    std::vector<std::pair<const Variable*, Range>> visible;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const ObjectId owner : owners) {
        forEachVariable(scene(), owner, [&](const Variable& variable, Range addresses) {
            const auto [place, isNew] = places.try_emplace(variable.name, visible.size());
            (isNew ? visible.emplace_back() : visible[place->second]) = {&variable, addresses};
        });
    }
    std::vector<NamedValue> all;
    for (const auto& [variable, addresses] : visible)
        appendValues(*variable, addresses, all);
    return all;
}

const std::string& WorldView::title() const {
    for (const auto& [glossary, condition] : scene().translations) {
        const bool holds = condition == none || state_.bindings[state_.bindings.ofVariable(condition)].target != 0;
        if (const Glossary::Entry* const entry = holds ? glossary->find(scene().title) : nullptr)
            return entry->target;
    }
    return scene().title;
}

void WorldView::soundLevels(std::vector<SoundLevel>& levels) const {
    levels.clear();
    for (const ResourceId id : scene().soundsWithLiveLevels) {
        const BindingId level = state_.bindings.ofVariable(scene().resources[id].levelAddress);
        if (const auto* const sound = scene().sound(id))
            levels.push_back({sound->get(), state_.bindings[level].target});
    }
}

Placement WorldView::placement(ObjectId object) const {
    return placementOf(state_, object);
}

Placement WorldView::outerPlacement(ObjectId object) const {
    return outerPlacementOf(state_, object);
}

std::vector<Vec> WorldView::clickOutline(ObjectId object) const {
    const auto edgeOf = [&](ObjectId one) {
        constexpr double error = 0.2;
        const RoundedRect outline = extras(one).figure.outline(look(one).size);
        std::vector<Vec> points;
        outline.trace(segmentsFor(outline.radii.length(), error), points);
        points.erase(std::unique(points.begin(), points.end()), points.end());
        std::ranges::transform(points, points.begin(),
                               [placed = placement(one).transform](Vec point) { return placed.apply(point); });
        return points;
    };
    std::vector<Vec> edge = edgeOf(object);
    while ((object = scene().objects[object].parent) != none) {
        if (extras(object).composing.clips())
            edge = intersection(std::move(edge), edgeOf(object));
    }
    return edge;
}

std::optional<Vec> WorldView::spinCentre(ObjectId object) const {
    const Machine& own = machine(object);
    const Curve* const spin =
        own.running.has(Tag::Spin) ? state_.motion.curve(object, own.curvedLists.rank(Tag::Spin)) : nullptr;
    if (spin == nullptr)
        return std::nullopt;
    const Time time = state_.localNow(object);
    return state_.motion.pose(object, time).position() + look(object).pivot - spin->offset(time);
}

bool WorldView::listens(ObjectId object, TagSet lists) const {
    return hears(state_, object, hearingOfAnyButton(lists));
}

CommandId WorldView::armed(ObjectId object, Tag list) const {
    const Machine& own = machine(object);
    return scene().states[own.state].lists.has(list) ? state_.machines.playhead(own, list).command
                                                     : scene().headOf(scene().kindOf(object).common, list);
}

bool WorldView::covers(ObjectId object, Vec point) const {
    return HitTester(state_, point).covers(object);
}

ObjectId WorldView::topmostAt(Vec point, TagSet lists) const {
    return sp::topmostAt(state_, point, hearingOfAnyButton(lists));
}

/// Over what takes a press, the cursor is that object's. Elsewhere it is an arrow, unless it is hidden there.
Cursor WorldView::cursorAt(Vec point) const {
    const ObjectId object = sp::topmostAt(state_, point, hearingOfPress(Button::Left));
    if (object != none && listens(object, pressTags))
        return scene().kindOf(object).cursor;
    const auto isHidden = [](const Kind& kind) { return kind.cursor == Cursor::Hidden; };
    if (isHidden(scene().kinds[Scene::sharedKind]))
        return Cursor::Hidden;
    if (!scene().hidesCursor)
        return Cursor::Arrow;
    HitTester tester(state_, point);
    const auto hidesIt = [&](ObjectId one) { return isHidden(scene().kindOf(one)) && tester.covers(one); };
    return std::ranges::any_of(drawOrder(), hidesIt) ? Cursor::Hidden : Cursor::Arrow;
}

} // namespace sp
