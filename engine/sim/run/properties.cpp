#include "engine/sim/run/properties.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/texts.hpp"

namespace sp {
namespace {

constexpr PropertySet pictureProperties = propertiesIn(Home::Animation);
/// What the layout of a text depends on.
constexpr PropertySet layoutProperties = {"text"_property, "font"_property, "size"_property, "align"_property,
                                          "lh"_property,   "rich"_property, "w"_property};

/// `frame` is the name that goes with a setting of that property.
void changePicture(Context& context, ObjectId object, const Settings& settings, std::string_view frame) {
    const auto given = [&]<class T>(Property property, std::optional<T>& field) {
        if (settings.has(property))
            field = fromNumber<T>(settings[property]);
    };
    AnimationChange change;
    given("res"_property, change.sheet);
    given("r"_property, change.row);
    given("r2"_property, change.lastRow);
    given("c1"_property, change.firstColumn);
    given("c2"_property, change.lastColumn);
    given("loop"_property, change.loops);
    if (settings.has("ft"_property))
        change.frameTime = fromMilliseconds(settings["ft"_property]);
    if (settings.has("frame"_property))
        change.frame = frame;
    context.world.looks.changePicture(context.scene, object, change, context.world.localNow(object));
}

std::string_view writtenFrame(const Scene& scene, const Settings& settings) {
    return settings.has("frame"_property) ? scene.literals[fromNumber<Index>(settings["frame"_property])]
                                          : std::string_view();
}

/// The picture properties that giving these puts back to their defaults.
PropertySet resetBy(PropertySet given) {
    if (given.has("res"_property))
        return pictureProperties;
    if (given.has("r2"_property))
        return {"r2"_property, "c1"_property, "c2"_property};
    return given.has("c1"_property) ? PropertySet{"c2"_property} : PropertySet{};
}

/// When a live picture property changes, those of its element that it would reset are given again. The others stay as
/// they are, as a later `draw` may have set them.
void showLivePicture(Context& context, const Binding& changed) {
    Bindings& bindings = context.world.bindings;
    const ObjectId object = changed.object;
    const std::span<const Argument> siblings =
        context.scene.liveValues[changed.live].siblings.of(context.scene.arguments);
    PropertySet given;
    for (const Argument& argument : siblings) {
        // Both `r` and `c1` end a run through the rows, so an `r2` is always given again.
        if (argument.attr == Attr::Property &&
            (argument.sort == Argument::Sort::Live || argument.property == "r2"_property))
            given.add(argument.property);
    }
    Settings settings;
    std::optional<std::string_view> liveFrame;
    for (const Argument& argument : siblings) {
        if (argument.attr != Attr::Property || !pictureProperties.has(argument.property))
            continue;
        if (argument.sort != Argument::Sort::Live) {
            if (resetBy(given).has(argument.property))
                settings.set(argument.property, valueOf(context, object, argument));
            continue;
        }
        const BindingId id = bindings.of(object, argument.property);
        if (bindings[id].live != argument.code)
            continue;
        refreshLiveValue(context, id, context.world.now);
        if (bindings[id].fault != Binding::Fault::None && !bindings[id].hasCommitted)
            continue;
        settings.set(argument.property, bindings[id].result);
        if (argument.property == "frame"_property)
            liveFrame = bindings.strings(id).result;
    }
    changePicture(context, object, settings, liveFrame ? *liveFrame : writtenFrame(context.scene, settings));
}

void setLook(Context& context, ObjectId object, Property property, double value, Change change) {
    WorldState& world = context.world;
    if (!world.looks.set(object, property, value, change))
        return;
    if (const Index caption = world.looks[object].lettering; caption != none && layoutProperties.has(property))
        world.captions.stale.add(caption);
    if (property == "glide"_property) {
        for (const BindingId id : world.bindings.of(object))
            world.bindings.invalidate(id, Change::Gradual);
    }
}

/// Tells those that read the property while nothing was driving it.
void noteTakenOver(WorldState& world, const Binding& binding) {
    if (binding.drivesVariable())
        world.variables.changes.note(binding.address, Change::Gradual);
    else if (binding.drives(Home::Pose))
        world.motion.changes.note(binding.object, Change::Gradual);
    else
        world.looks.changes.note(binding.object, Change::Gradual);
}

/// What is set is live no longer, unless it is given the same live value again. A tween of a number carries on.
void releaseWhatIsSet(Context& context, ObjectId object, Range arguments, const Settings& settings) {
    Bindings& bindings = context.world.bindings;
    PropertySet live;
    for (const Argument& argument : arguments.of(context.scene.arguments)) {
        if (argument.sort == Argument::Sort::Live)
            live.add(argument.property);
    }
    const bool namesSheet = (settings.given() | live).has("res"_property);
    const PropertySet ended = (settings.given() | (namesSheet ? pictureProperties : PropertySet{})) - live;
    for (const Property property : bindings.driven(object) & ended) {
        const BindingId id = bindings.of(object, property);
        if (bindings[id].driver == Binding::Driver::Tween && rowOf(property).type.form == Form::Number) {
            shiftTween(context, id, settings[property]);
            continue;
        }
        bindings.end(id);
        bindings[id].shownAt = never;
        bindings.changes.note(id);
    }
}

} // namespace

void setProperties(Context& context, ObjectId object, Range arguments) {
    WorldState& world = context.world;
    Settings settings;
    evaluateSettings(context, object, arguments, settings);
    if (!world.bindings.driven(object).empty())
        releaseWhatIsSet(context, object, arguments, settings);

    if (settings.given().hasAny(pictureProperties))
        changePicture(context, object, settings, writtenFrame(context.scene, settings));
    for (const Property property : settings.given() - pictureProperties) {
        if (const Field& field = rowOf(property).field; field.home == Home::Pose)
            world.motion.jump(object, field.channel, settings[property], world.localNow(object));
        else
            setLook(context, object, property, settings[property], Change::Sudden);
    }

    PropertySet given = settings.given();
    for (const Argument& argument : arguments.of(context.scene.arguments)) {
        if (argument.sort != Argument::Sort::Live)
            continue;
        given.add(argument.property);
        const BindingId id = world.bindings.of(object, argument.property);
        if (world.bindings[id].live != argument.code || pictureProperties.has(argument.property))
            bindLiveValue(context, id, argument.code, storedValue(world, world.bindings[id]));
    }

    endShading(context, object, given);

    if (world.isBeingSetUp())
        return; // the rest waits until every object has its values
    if (const Index caption = world.looks[object].lettering; caption != none && given.hasAny(layoutProperties))
        refreshCaption(context, caption);
    if (given.hasAny({"x"_property, "y"_property}))
        world.hanging.remove(object);
    else if (world.hanging.has(object))
        hang(context, object);
}

void setByHand(Context& context, ObjectId object, Property property, double value) {
    Bindings& bindings = context.world.bindings;
    if (bindings.driven(object).has(property)) {
        const BindingId id = bindings.of(object, property);
        bindings.end(id);
        bindings[id].shownAt = never;
    }
    setLook(context, object, property, value, Change::Sudden);
}

void endShading(Context& context, ObjectId object, PropertySet given) {
    Looks& looks = context.world.looks;
    if (!given.has("fill"_property) || given.has("fill2"_property) || !looks[object].given.has("fill2"_property))
        return;
    setByHand(context, object, "fill2"_property, toNumber(transparent));
    looks.forget(object, "fill2"_property);
}

void hang(Context& context, ObjectId object) {
    WorldState& world = context.world;
    showPlacingBindings(context, object);
    const double radius = valueOf(context, object, context.scene.kindOf(object).hangs.value_or(Argument{}));
    const Vec corner = world.looks.extras(object).circleCentre + Vec{0, radius} - world.looks[object].pivot;
    world.motion.jump(object, Channel::X, corner.x, world.localNow(object));
    world.motion.jump(object, Channel::Y, corner.y, world.localNow(object));
}

void bindLiveValue(Context& context, BindingId id, Index live, double value) {
    Bindings& bindings = context.world.bindings;
    bindings.setDriver(id, Binding::Driver::Live, value);
    bindings[id].live = live;
    bindings.invalidate(id, Change::Sudden);
    noteTakenOver(context.world, bindings[id]);
}

void bindTween(Context& context, BindingId id, const Ramp& ramp, double target) {
    WorldState& world = context.world;
    world.bindings.setDriver(id, Binding::Driver::Tween, target);
    world.bindings.ramp(id) = ramp;
    world.bindings[id].isEased = world.bindings[id].isRamping = true;
    world.bindings.moving.add(id);
    noteTakenOver(world, world.bindings[id]);
}

double storedValue(const WorldState& world, const Binding& binding) {
    if (binding.drivesVariable())
        return world.variables.number(binding.address);
    const Field& field = rowOf(binding.property).field;
    if (field.home == Home::Pose)
        return world.motion.value(binding.object, field.channel, world.localNow(binding.object));
    return field.home == Home::Animation ? 0 : world.looks.get(binding.object, binding.property);
}

void showValue(Context& context, Binding& binding, double value, Change change) {
    WorldState& world = context.world;
    if (binding.drivesVariable())
        return world.variables.assign(binding.address, value, change);
    const Field& field = rowOf(binding.property).field;
    if (field.home == Home::Pose)
        return world.motion.place(binding.object, field.channel, value, world.localNow(binding.object), change);
    if (field.home == Home::Animation)
        return showLivePicture(context, binding);
    showLook(context, binding, value, change);
}

void showLook(Context& context, Binding& binding, double value, Change change) {
    WorldState& world = context.world;
    const Field& field = rowOf(binding.property).field;
    if (change == Change::Sudden)
        binding.shownAt = never;
    else if (std::exchange(binding.shownAt, world.tickTime) != world.tickTime)
        binding.before = field.home == Home::Look ? field.get(&world.looks[binding.object])
                                                  : world.looks.get(binding.object, binding.property);
    setLook(context, binding.object, binding.property, value, change);
}

void showPresentValue(Context& context, BindingId id) {
    Binding& binding = context.world.bindings[id];
    const double value = Reader(context, binding.object, context.world.now).bound(id);
    if (binding.driver == Binding::Driver::Tween || binding.hasCommitted || binding.fault == Binding::Fault::None)
        showValue(context, binding, value, binding.isSudden && !binding.isEased ? Change::Sudden : Change::Gradual);
}

void showPlacingBindings(Context& context, ObjectId object) {
    for (const Property property : context.world.bindings.driven(object) - pictureProperties)
        showPresentValue(context, context.world.bindings.of(object, property));
}

void releaseBinding(Context& context, BindingId id) {
    showPresentValue(context, id);
    context.world.bindings.end(id);
}

} // namespace sp
