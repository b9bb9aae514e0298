#include "engine/sim/save/objects.hpp"

#include "engine/base/sort.hpp"
#include "engine/sim/save/bindings.hpp"
#include "engine/sim/save/machine.hpp"

#include <algorithm>

namespace sp::save {
namespace {

constexpr PropertySet ofPose = propertiesIn(Home::Pose);
constexpr PropertySet ofAnimation = propertiesIn(Home::Animation);

/// The properties that an `obj` element gives, and those of them that are live.
struct Starts {
    PropertySet all;
    PropertySet live;

    Starts(const Scene& scene, ObjectId object) {
        for (const Argument& argument : scene.kindOf(object).properties.of(scene.arguments)) {
            all.add(argument.property);
            if (argument.sort == Argument::Sort::Live)
                live.add(argument.property);
        }
    }
};

PropertySet livePropertiesOf(const SavedObject& saved) {
    PropertySet live;
    for (const SavedObject::SavedBinding& one : saved.bindings) {
        if (one.binding.driver == Binding::Driver::Live && !one.binding.drivesVariable())
            live.add(one.binding.property);
    }
    return live;
}

/// The starting values that leave no trace in what is saved of the object. `held` are the properties that have values.
PropertySet startsWithoutTrace(const Scene& scene, const SavedObject& saved, PropertySet held) {
    const Starts starts(scene, saved.object);
    if (saved.look.animation.sheet != none)
        held.add(ofAnimation);
    return (starts.live | (starts.all - held)) - livePropertiesOf(saved);
}

/// Returns those that it has written.
PropertySet writeProperties(const Names& names, const SavedObject& saved, Json& out) {
    const KindId kind = names.scene().objects[saved.object].kind;
    const Pose pose = clamped(saved.motion.track.at(saved.reading, saved.motion.curves.data()));
    PropertySet written = saved.look.look.given | (names.scene().kinds[kind].settable & ofPose);
    for (const Property property : ofPose) {
        if (pose[channelOf(property)] != Pose()[channelOf(property)])
            written.add(property);
    }
    for (const Property property : written) {
        const Field& field = rowOf(property).field;
        const double value = field.home == Home::Pose ? pose[field.channel] : field.get(saved.look.home(field.home));
        out["properties"][name(property)] = names.writeValue(kind, property, value);
    }
    return written;
}

/// One that nothing in the object sets any more is gone. Returns those that it has read.
PropertySet readProperties(const Names& names, const Json& in, SavedObject& saved) {
    const KindId kind = names.scene().objects[saved.object].kind;
    PropertySet settable = names.scene().kinds[kind].settable - ofAnimation;
    if (settable.has("scroll"_property))
        settable.add({"ox"_property, "oy"_property});
    PropertySet read;
    for (const Property property : settable | ofPose) {
        const Json* const written = find(in, name(property));
        const std::optional<double> value =
            written != nullptr ? names.readValue(kind, property, *written) : std::nullopt;
        if (!value)
            continue;
        if (const Field& field = rowOf(property).field; field.home == Home::Pose)
            saved.motion.track.origin[field.channel] = clamped(field.channel, *value);
        else
            field.exchange(saved.look.home(field.home), *value);
        read.add(property);
    }
    saved.look.look.given = read - ofPose;
    return read;
}

Json writePicture(const Scene& scene, const SavedObject& saved) {
    const Animation& animation = saved.look.animation;
    const AnimationChange settings = animation.settings();
    Json out = {{"res", scene.resources[animation.sheet].id},
                {"cells",
                 {settings.row.value_or(0), settings.firstColumn.value_or(0), settings.lastRow.value_or(0),
                  settings.lastColumn.value_or(0)}},
                {"elapsed", saved.reading - animation.since},
                {"loop", settings.loops.value_or(true)}};
    if (settings.frame)
        out["frame"] = *settings.frame;
    if (settings.frameTime)
        out["ft"] = *settings.frameTime;
    return out;
}

/// It leaves the object with no picture if the sheet is gone, or the frames are.
void readPicture(const Names& names, const Json& in, SavedObject& saved) {
    const Scene& scene = names.scene();
    const KindId kind = scene.objects[saved.object].kind;
    const std::optional<double> sheet = names.readValue(kind, "res"_property, in.at("res"));
    if (!sheet || !scene.kinds[kind].settable.has("res"_property))
        return;
    const Json& cells = in.at("cells");
    AnimationChange settings{.sheet = fromNumber<ResourceId>(*sheet),
                             .row = indexOf(cells.at(0)),
                             .lastRow = indexOf(cells.at(2)),
                             .firstColumn = indexOf(cells.at(1)),
                             .lastColumn = indexOf(cells.at(3)),
                             .loops = flagAt(in, "loop")};
    if (const Json* const frame = find(in, "frame"))
        settings.frame = stringOf(*frame);
    if (const Json* const frameTime = find(in, "ft"))
        settings.frameTime = std::clamp<Time>(spanOf(*frameTime), 1, fromMilliseconds(limits::number));
    try {
        saved.look.animation = Animation::withSettings(scene, settings, saved.reading - spanOf(in.at("elapsed")));
    } catch (const expr::Error&) {
        if (!Starts(scene, saved.object).all.has("res"_property)) // else it is given its first picture again
            saved.look.animation.change(scene, {.sheet = settings.sheet}, saved.reading);
    }
}

void fitSize(const Scene& scene, SavedObject& saved) {
    const Animation& animation = saved.look.animation;
    fitDefaults(saved.look.look, animation.sheet == none
                                     ? Vec{}
                                     : scene.sheet(animation.sheet).frameSize(animation.cellAt(saved.reading)).vec());
}

void readVariables(const Scene& scene, const Json* in, SavedObject& saved) {
    forEachVariable(scene, saved.object, [&](const Variable& variable, Range /*addresses*/) {
        const Json* const value = in != nullptr ? find(*in, variableKey(variable.name, variable.isList)) : nullptr;
        Items items = value != nullptr ? readItems(*value) : Items();
        const bool fits = std::holds_alternative<std::vector<double>>(items) == (variable.type == expr::Type::Number);
        saved.variables.push_back(fits ? std::move(items) : Items());
    });
}

/// A variable that an edit has made live starts as new.
void forgetUnboundVariables(const Scene& scene, SavedObject& saved) {
    std::vector<Index> bound;
    for (const SavedObject::SavedBinding& one : saved.bindings)
        bound.push_back(one.binding.address);
    heapSort(bound);
    auto items = saved.variables.begin();
    forEachVariable(scene, saved.object, [&](const Variable& variable, Range addresses) {
        if (scene.isLive(variable) && !std::ranges::binary_search(bound, addresses.first))
            *items = {};
        ++items;
    });
}

Json writeLoop(const Scene& scene, const Cue& loop) {
    const auto resource = std::ranges::find_if(scene.resources, [&](const Resource& one) {
        const auto* const sound = std::get_if<std::shared_ptr<const Sound>>(&one.content);
        return sound != nullptr && *sound == loop.sound;
    });
    SP_ASSERT(resource != scene.resources.end());
    return {{"res", resource->id}, {"vol", loop.volume}, {"ramp", loop.ramp}};
}

void readLoop(const Names& names, const Json& in, SavedObject& saved) {
    const ResourceId id = names.resource(stringOf(in.at("res")));
    if (const auto* const sound = id != none ? names.scene().sound(id) : nullptr)
        saved.loops.push_back({*sound, Cue::Type::Loop, std::clamp(in.at("vol").get<double>(), 0.0, 1.0),
                               std::min(spanOf(in.at("ramp")), fromMilliseconds(limits::number)),
                               names.scene().resources[id].level});
}

bool isUnderNameless(const Scene& scene, ObjectId object) {
    return object != none && (scene.kindOf(object).id.empty() || isUnderNameless(scene, scene.objects[object].parent));
}

Json writeObject(const Names& names, const SavedObject& saved, Saving which) {
    const Scene& scene = names.scene();
    Json out;
    if (isUnderNameless(scene, saved.object))
        out["identity"] = writeBits(names.identityOf(saved.object));
    if (saved.clock && which == Saving::AllObjects)
        out["clock"] = {{"rate", saved.clock->rate},
                        {"scene", saved.savedAt - saved.clock->since},
                        {"own", saved.reading - saved.clock->readingThen}};
    for (const Property property : startsWithoutTrace(scene, saved, writeProperties(names, saved, out)))
        out["ended"].push_back(name(property));
    if (saved.look.animation.sheet != none)
        out["picture"] = writePicture(scene, saved);
    if (const ShownText& shown = saved.look.lettering.shown; shown.characters > 0)
        out["shown"] = {{"language", writeBits(shown.language)}, {"length", shown.characters}};
    auto items = saved.variables.begin();
    for (const Variable& variable : scene.kindOf(saved.object).variables.of(scene.variables))
        out["variables"][variableKey(variable.name, variable.isList)] = writeItems(*items++, variable.isList);
    for (const Cue& loop : saved.loops)
        out["loops"].push_back(writeLoop(scene, loop));
    writeMachine(names, saved, out);
    writeBindings(names, saved, out);
    return out;
}

/// `saved` has what a new object would have, before its starting values.
void readObject(const Names& names, const Bindings& bindings, const Json& in, SavedObject& saved) {
    const Scene& scene = names.scene();
    if (const Json* const clock = find(in, "clock"))
        saved.clock = {saved.savedAt - spanOf(clock->at("scene")), saved.reading - spanOf(clock->at("own")),
                       std::max(clock->at("rate").get<double>(), 0.0)};
    const PropertySet held =
        in.contains("properties") ? readProperties(names, in.at("properties"), saved) : PropertySet{};
    if (const Json* const picture = find(in, "picture"))
        readPicture(names, *picture, saved);
    if (const Json* const shown = find(in, "shown"))
        saved.look.lettering.shown = {bitsOf(shown->at("language")), measureOf(shown->at("length"))};
    fitSize(scene, saved);
    readVariables(scene, find(in, "variables"), saved);
    for (const Json& loop : arrayAt(in, "loops"))
        readLoop(names, loop, saved);
    readMachine(names, in, saved);
    if (saved.machine.halted)
        return;
    readBindings(names, bindings, in, saved);
    forgetUnboundVariables(scene, saved);
    saved.newProperties = startsWithoutTrace(scene, saved, held);
    for (const Json& ended : arrayAt(in, "ended")) {
        if (const std::optional<Property> property = propertyNamed(stringOf(ended)))
            saved.newProperties.remove(*property);
    }
}

} // namespace

std::string writeObjects(const Names& names, std::span<const SavedObject> objects, Saving which) {
    ObjectText text;
    for (const SavedObject& saved : objects)
        text.add(names.keyOf(saved.object), writeObject(names, saved, which));
    return std::move(text).finish();
}

std::vector<SavedObject> readObjects(const Names& names, const Json& in, Saving which, Time now) {
    const Scene& scene = names.scene();
    const Machines machines(scene, 0, now);
    const Bindings bindings(scene);
    // A rank may have passed to another object. Below one that has, an id is no proof either.
    IndexSet<ObjectId> inDoubt(scene.objects.size());
    std::vector<SavedObject> all;
    for (const ObjectId object : scene.objects.ids()) {
        const Kind& kind = scene.kindOf(object);
        const ObjectId parent = scene.objects[object].parent;
        const Json* const written = find(in, names.keyOf(object));
        const bool needsProof = kind.id.empty() || (parent != none && inDoubt.has(parent));
        if (written == nullptr || (needsProof && isUnderNameless(scene, object) &&
                                   bitsOf(written->at("identity")) != names.identityOf(object))) {
            inDoubt.add(object);
            continue;
        }
        if (which == Saving::KeptObjects && !kind.keep)
            continue;
        SavedObject& saved = all.emplace_back(
            SavedObject{.object = object, .savedAt = now, .reading = now, .machine = machines[object]});
        saved.playheads.resize(saved.machine.lists.size());
        saved.motion.track.since = now;
        saved.motion.curves.resize(saved.machine.curvedLists.size());
        saved.hidden.resize(hiddenAddresses(scene, object).count);
        readObject(names, bindings, *written, saved);
    }
    return all;
}

} // namespace sp::save
