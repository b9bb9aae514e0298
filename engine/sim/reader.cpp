// The world as expressions see it.
#include "engine/base/text.hpp"
#include "engine/expr/evaluate.hpp"
#include "engine/sim/world.hpp"

namespace sp {

class World::Reader {
public:
    Reader(World& world, ObjectId self, Time time) : world_(world), self_(self), time_(time) {}

    void charge(std::size_t instructions) { world_.effort_ += instructions; }

    [[nodiscard]] ObjectId self() const { return self_; }

    [[nodiscard]] ObjectId ancestor(Index levels) const {
        ObjectId object = self_;
        for (; levels > 0; --levels)
            object = world_.scene_->objects[object].parent;
        return object;
    }

    double field(Index index, expr::Field field) {
        const ObjectId object(index);
        watch(object);
        if (field <= expr::Field::Al)
            return world_.motion_.value(object, static_cast<Channel>(field), time_);
        return field == expr::Field::State ? world_.machines_[object].stateName : rarerField(object, field);
    }

    [[nodiscard, gnu::noinline]] double rarerField(ObjectId object, expr::Field field) const {
        using enum expr::Field;
        const Machine& machine = world_.machines_[object];
        const Look& look = world_.looks_[object];
        switch (field) {
        case W: return look.size.x;
        case H: return look.size.y;
        case Px: return look.pivot.x;
        case Py: return look.pivot.y;
        case Cx: return look.circleCentre.x;
        case Cy: return look.circleCentre.y;
        case Z: return look.z;
        case Size: return look.caption == none ? TextStyle{}.size : world_.captions_[look.caption].style.size;
        case Age: return toMilliseconds(machine.clock(time_) - machine.entered);
        case Hover: return world_.hovered_ == object ? 1 : 0;
        case Member: return world_.scene_->objects[object].member;
        default: return machine.visit + 1.0; // never 0, which marks start at
        }
    }

    [[nodiscard]] Index address(Index object, Index slot) const {
        return world_.scene_->objects[ObjectId(object)].firstVariable + slot;
    }

    double variable(Index address) {
        if (world_.steering_ != none)
            world_.steerers_.addVariable(address, world_.steering_);
        return world_.variables_[address];
    }

    void assign(Index address, double value) {
        if (std::exchange(world_.variables_[address], value) == value)
            return;
        world_.note(expr::Aspect::Variable);
        world_.steerers_.noteVariable(address);
    }

    [[nodiscard]] Vec mouse() const { return world_.pointer_.value_or(Vec{}); }

    [[gnu::noinline]] double distance(Index other) {
        const auto pivot = [&](ObjectId object) { return place(object).apply(world_.looks_[object].pivot); };
        return (pivot(self_) - pivot(ObjectId(other))).length();
    }

    [[gnu::noinline]] bool overlaps(Index other) {
        const auto area = [&](ObjectId object) { return corners(place(object), world_.looks_[object].size); };
        return overlap(area(self_), area(ObjectId(other)));
    }

    double random() { return (self_ == none ? world_.sceneRandom_ : world_.machines_[self_].random).next(); }

    [[nodiscard, gnu::noinline]] double shuffle(std::uint64_t item, std::uint64_t size) const {
        return static_cast<double>(shuffled(world_.shuffleSeed_, item, size));
    }

private:
    /// A flight has to look again whenever another object that its condition reads does something.
    void watch(ObjectId object) {
        if (world_.steering_ != none && object != world_.steering_)
            world_.steerers_.addObject(object, world_.steering_);
    }

    Transform place(ObjectId object) {
        for (ObjectId at = object; at != none && world_.steering_ != none; at = world_.scene_->objects[at].parent)
            watch(at);
        return world_.placementAt(object, time_).transform;
    }

    World& world_;
    ObjectId self_;
    Time time_;
};

// Flattened, less the rare parts above: a call for each operand would cost more than reading it.
[[gnu::flatten]] double World::evaluate(ObjectId object, Index code, Time time) {
    Reader reader(*this, object, time);
    return expr::evaluate(&scene_->code[code], reader);
}

double World::computed(ObjectId object, const Argument& argument) {
    double result = 0;
    try {
        result = evaluate(object, argument.code, now_);
    } catch (const expr::Error& error) {
        throw expr::Error(std::string(name(argument.attr)) + " has no value: " + error.what());
    }
    if (bounds(argument.domain).whole && std::abs(result - std::round(result)) <= expr::tolerance)
        result = std::round(result);
    if (argument.attr != Attr::Val && !allows(argument.domain, result))
        throw expr::Error(std::string(name(argument.attr)) + " came to " + printable(formatNumber(result, 6), 30) +
                          ", but " + complaint(argument.domain, result));
    return result;
}

} // namespace sp
