#pragma once

#include "engine/base/memory.hpp"
#include "engine/math/random.hpp"
#include "engine/scene/scene.hpp"
#include "engine/sim/state/change_log.hpp"

namespace sp {

using ProcessSet = EnumSet<Tag, std::uint16_t>;
static_assert(ordinal(Tag::Click) <= ProcessSet::capacity, "the processes come before the input commands");

/// Where one list of one object has got to: the process that runs or waits, or the input command that is armed.
struct Playhead {
    /// On the object's own clock.
    Time start = 0;
    Time end = 0;
    CommandId command = none;
    /// Its `p` failed. That is settled at its start, when its attributes are evaluated.
    bool unlucky = false;
    bool breaks = false;
};

/// One object's state machine, in one cache line.
struct alignas(64) Machine {
    /// When it entered its state, on its own clock.
    Time entered = 0;
    RandomStream random{0};
    StateId state = none;
    Index stateName = 0;
    /// How many states it has entered.
    Index visit = 0;
    /// It has a Playhead for each of `lists`, from here on, and a curve for each of `curvedLists`.
    Index firstPlayhead = 0;
    TagSet lists;
    /// The steps of work that it has taken at the instant numbered `instant`.
    Index steps = 0;
    Index instant = 0;
    ProcessSet curvedLists;
    ProcessSet running;
    ProcessSet waiting;
    /// The running list that ends first.
    Tag next = Tag::Time;
    bool hasWhens = false;
    bool paused = false;
    bool halted = false;

    /// Where a list's Playhead is among its own.
    [[nodiscard]] Index rankOf(Tag list) const {
        SP_ASSERT(lists.has(list));
        return lists.rank(list);
    }
};

static_assert(sizeof(Machine) == 64);

class Machines {
public:
    /// Each object already has its first state's name, but has not entered it.
    Machines(const Scene& scene, Seed seed, Time now);

    Machine& operator[](ObjectId object) { return machines_[object]; }
    const Machine& operator[](ObjectId object) const { return machines_[object]; }
    [[nodiscard]] std::size_t size() const { return machines_.size(); }

    Playhead& playhead(const Machine& machine, Tag list) { return playheads_[indexOf(machine, list)]; }
    [[nodiscard]] const Playhead& playhead(const Machine& machine, Tag list) const {
        return playheads_[indexOf(machine, list)];
    }
    std::span<Playhead> playheads(ObjectId object) {
        return {playheads_.data() + machines_[object].firstPlayhead, machines_[object].lists.size()};
    }
    [[nodiscard]] std::span<const Playhead> playheads(ObjectId object) const {
        return Range{machines_[object].firstPlayhead, machines_[object].lists.size()}.of(playheads_);
    }

    void enter(ObjectId object, StateId id, const State& state, Time localNow) {
        Machine& machine = machines_[object];
        machine.state = id;
        machine.stateName = state.name;
        machine.entered = localNow;
        ++machine.visit;
        changes.note(object);
    }

    void halt(ObjectId object) {
        machines_[object].halted = true;
        changes.note(object);
    }

    [[nodiscard]] std::size_t bytes() const { return bytesOf(machines_, playheads_); }

    /// By object: its state, or the rate of its clock.
    ChangeLog changes;

private:
    static Index indexOf(const Machine& machine, Tag list) { return machine.firstPlayhead + machine.rankOf(list); }

    Table<ObjectId, Machine> machines_;
    std::vector<Playhead> playheads_;
};

} // namespace sp
