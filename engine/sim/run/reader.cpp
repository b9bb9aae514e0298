#include "engine/sim/run/reader.hpp"

#include "engine/sim/run/evaluator.hpp"

namespace sp {

bool Watch::add(Source source) {
    world_.changesOf(source.sort()).watch(source.index());
    return world_.dependencies.add(recording_, source);
}

double Reader::number(Index code) {
    return expr::evaluate(&context_.scene.code[code], *this);
}

std::string_view Reader::stringValue(Index code) {
    number(code);
    return strings().pop();
}

Index Reader::ancestor(Index index, Index levels) const {
    ObjectId object(index);
    for (; levels > 0; --levels)
        object = parentOf(object);
    return object;
}

double Reader::property(Index index, Property property) {
    const ObjectId object(index);
    const PropertySet driven = world_.bindings.driven(object);
    if (driven.has(property))
        return bound(world_.bindings.of(object, property));
    record(Part::Looks, object);
    // A pivot that was never set is half of a size that may be changing.
    const bool isPivot = property == "px"_property || property == "py"_property;
    const Property side = property == "px"_property ? "w"_property : "h"_property;
    if (isPivot && driven.has(side) && !world_.looks[object].given.has(property))
        return bound(world_.bindings.of(object, side)) / 2;
    return world_.looks.get(object, property);
}

double Reader::rarerFact(ObjectId object, expr::Fact fact) {
    using enum expr::Fact;
    const Machine& machine = world_.machines[object];
    switch (fact) {
    case State:
    case Member: return this->fact(object, fact);
    case Age:
        record(Part::Machines, object);
        moves_ |= world_.clocks.rate(object) > 0;
        return toMilliseconds(world_.clocks.local(object, time_) - machine.entered);
    case Hover:
    case Over:
        record(Part::Controls, Controls::itemOf(object));
        return (fact == Hover ? world_.controls.hovered() == object : world_.controls.isOver(object)) ? 1 : 0;
    case SceneX: return scenePivot(object, Channel::X);
    case SceneY: return scenePivot(object, Channel::Y);
    case Visit: break;
    }
    record(Part::Machines, object);
    return machine.visit + 1.0; // never 0, which is what a Clauses::mark holds until it is set
}

double Reader::signal(expr::Signal signal) {
    record(Part::Controls, Controls::itemOf(signal));
    switch (signal) {
    case expr::Signal::MouseX: return world_.controls.pointer().value_or(Vec{}).x;
    case expr::Signal::MouseY: return world_.controls.pointer().value_or(Vec{}).y;
    case expr::Signal::Wheel: return world_.controls.wheel();
    case expr::Signal::Loaded: return world_.surroundings.isJustLoaded ? 1 : 0;
    case expr::Signal::Idle: break;
    }
    moves_ = true;
    return toMilliseconds(time_ - world_.controls.lastInput());
}

bool Reader::isSaved(Index slot) {
    record(Part::Controls, Controls::surroundingsItem);
    return world_.surroundings.filledSlots[slot];
}

double Reader::sum(Index address, Index count) {
    chargeBulk(count);
    double total = 0;
    for (const Index item : Range{address, count})
        total += variable(item);
    return total;
}

std::string_view Reader::string(Index address) {
    if (world_.bindings.drivesVariable(address)) {
        bound(world_.bindings.ofVariable(address));
        return world_.bindings.strings(world_.bindings.ofVariable(address)).result;
    }
    record(Part::Variables, address);
    return world_.variables.string(address);
}

void Reader::assign(Index address, double value) {
    if (world_.bindings.drivesVariable(address))
        shiftTween(context_, world_.bindings.ofVariable(address), value);
    world_.variables.assign(address, value);
}

double Reader::random() {
    moves_ = true;
    context_.budget.noteNovelty();
    return (self_ == none ? world_.sceneRandom : world_.machines[self_].random).next();
}

double Reader::shuffle(const expr::Deal& deal) const {
    constexpr std::size_t workOfShuffle = 64;
    context_.budget.charge(workOfShuffle);
    const Seed seed = world_.shuffleSeed;
    const Seed ofRound = deal.round == 0 ? seed : derive(derive(seed, "round"), static_cast<std::uint64_t>(deal.round));
    return static_cast<double>(shuffled(ofRound, deal.item, deal.size));
}

double Reader::bound(BindingId id) {
    world_.propagateChanges();
    record(Part::Bindings, id);
    const Binding& binding = world_.bindings[id];
    if (binding.isEased) {
        moves_ |= isRampMoving(world_, id);
        return easedValue(world_, id, time_);
    }
    refreshLiveValue(context_, id, time_);
    moves_ |= binding.moves;
    return binding.result;
}

Pose Reader::pose(ObjectId object) {
    record(Part::Motion, object);
    Pose pose = world_.motion.pose(object, world_.clocks.local(object, time_));
    const Channels moving = world_.motion.movingChannels(object);
    travels_ |= moving.hasAny({Channel::X, Channel::Y});
    moves_ |= moving.hasAny({Channel::Ang, Channel::Sx, Channel::Sy});
    constexpr PropertySet placing = propertiesIn(Home::Pose) - PropertySet{"al"_property};
    for (const Property property : world_.bindings.driven(object) & placing)
        pose[rowOf(property).field.channel] = bound(world_.bindings.of(object, property));
    return pose;
}

Vec Reader::size(ObjectId object) {
    if (!world_.bindings.driven(object).empty())
        return {property(object, "w"_property), property(object, "h"_property)};
    record(Part::Looks, object);
    return world_.looks[object].size;
}

Vec Reader::pivot(ObjectId object) {
    if (!world_.bindings.driven(object).empty())
        return {property(object, "px"_property), property(object, "py"_property)};
    record(Part::Looks, object);
    return world_.looks[object].pivot;
}

Transform Reader::transform(ObjectId object) {
    constexpr std::size_t workOfPlacing = 8;
    context_.budget.chargeBulk(asker_ != self_ ? workOfPlacing : 0);
    const Pose own = pose(object);
    const Transform placed = own.transform(pivot(object));
    return parentOf(object) == none ? placed : outerTransform(object) * placed;
}

Transform Reader::outerTransform(ObjectId object) {
    const ObjectId parent = parentOf(object);
    if (parent == none)
        return {};
    if (world_.looks[parent].extras == none)
        return transform(parent);
    const Composing composing{.offset = {property(parent, "ox"_property), property(parent, "oy"_property)}};
    return composing.forChildren(transform(parent));
}

bool Reader::isRectangle(ObjectId object) {
    if (world_.looks[object].extras == none)
        return true;
    return property(object, "corner"_property) == 0 && world_.looks.extras(object).figure.shape == Shape::Rect;
}

RoundedArea Reader::roundedArea(ObjectId object) {
    const Figure figure{.shape = world_.looks.extras(object).figure.shape,
                        .corner = property(object, "corner"_property)};
    const Transform placed = transform(object);
    return {placed, figure.outline(size(object))};
}

Quad Reader::area(ObjectId object) {
    const Transform placed = transform(object);
    return corners(placed, size(object));
}

/// An object turns and scales about its pivot, so its `ang`, `sx` and `sy` are not read, and may follow this.
double Reader::pivotInParent(ObjectId object, Channel axis) {
    return channel(object, axis) + property(object, axis == Channel::X ? "px"_property : "py"_property);
}

/// The other axis is read only if an ancestor is turned, so that `y` may follow `gx`.
double Reader::scenePivot(ObjectId object, Channel axis) {
    const Transform outer = outerTransform(object);
    const auto along = axis == Channel::X ? &Vec::x : &Vec::y;
    const auto share = [&](Vec direction, Channel own) {
        return direction.*along == 0 ? 0 : direction.*along * pivotInParent(object, own);
    };
    const double ofX = share(outer.right, Channel::X);
    return outer.origin.*along + (ofX + share(outer.down, Channel::Y));
}

Vec Reader::scenePivot(ObjectId object) {
    const Vec inParent{pivotInParent(object, Channel::X), pivotInParent(object, Channel::Y)};
    return outerTransform(object).apply(inParent);
}

double Reader::distance(Index other) {
    const Vec own = scenePivot(self_);
    return (own - scenePivot(ObjectId(other))).length();
}

Vec Reader::pathSinceLastTick(ObjectId object) {
    const Vec own = world_.motion.pathTo(object, pose(object).position());
    const ObjectId parent = parentOf(object);
    if (parent == none)
        return own;
    return pathSinceLastTick(parent) + (own == Vec{} ? own : transform(parent).turn(own));
}

bool Reader::overlaps(Index index) {
    const ObjectId other(index);
    const Quad own = area(self_);
    const Quad others = area(other);
    const std::pair<ObjectId, ObjectId> pair = std::minmax(self_, other);
    const bool areRectangles = isRectangle(self_) && isRectangle(other);
    if (overlap(own, others) && (areRectangles || overlap(roundedArea(self_), roundedArea(other)))) {
        if (overlap_ == Overlap::Noted)
            world_.flights.contacts.push_back(pair);
        return true;
    }
    if (overlap_ != Overlap::Swept)
        return false;
    const Vec path = pathSinceLastTick(self_);
    const Vec relative = path - pathSinceLastTick(other);
    const bool hasMet = std::ranges::binary_search(world_.flights.contacts, pair) ||
                        (areRectangles ? passedThrough(own, relative, others)
                                       : passedThrough(roundedArea(self_), relative, roundedArea(other)));
    moves_ |= hasMet; // it holds for this tick alone
    return hasMet;
}

} // namespace sp
