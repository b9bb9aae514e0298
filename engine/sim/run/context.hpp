#pragma once

#include "engine/expr/string_stack.hpp"
#include "engine/sim/journal.hpp"
#include "engine/sim/run/arrivals.hpp"
#include "engine/sim/run/budget.hpp"

namespace sp {

/// A command whose actions are being taken.
struct ActionFrame {
    CommandId command;
    /// What is left to do, in this order.
    RangeOf<CommandId> nested;
    Index rounds;
    bool makesRequests;
    Range jumps;
    /// For an `each`: what its counter held, in case a jump has led back into it.
    double outerCounter;
};

/// Working memory that means nothing between ticks. It is kept so that a steady tick allocates nothing.
struct Scratch {
    expr::StringStack strings;
    std::vector<ActionFrame> frames;
    std::vector<double> counters;
    std::vector<QueuedEntry> entering;
    std::vector<ObjectId> hearing;
    /// The live values being evaluated, each waiting for the next.
    std::vector<BindingId> evaluating;
    std::vector<BindingId> following;
    std::vector<BindingId> committing;
    text::StyledText composed;
    std::string typed;
    Arrivals arrivals;
};

/// What the functions of one tick share.
struct Context {
    Context(WorldState& state, Scratch& memory, Journal* log)
        : scene(*state.scene), world(state), scratch(memory), journal(log), budget(state) {
        scratch.counters.resize(scene.counters);
    }

    const Scene& scene;
    WorldState& world;
    Scratch& scratch;
    /// May be null.
    Journal* journal;
    Budget budget;
    /// Where a fault would be reported.
    Line line = 0;

    /// How deep the evaluation of live values has recursed, and whether it is unwinding to start again from the top.
    std::size_t liveDepth = 0;
    bool isUnwinding = false;
    /// How many texts are being composed, one reading another.
    std::size_t textDepth = 0;

    /// The curved motion that was sampled last, for each channel. Many objects tend to follow one.
    struct Sampled {
        ObjectId object = none;
        Time time = 0;
        std::uint64_t revision = 0;
        Motion::Sample sample{};
    };
    std::array<Sampled, channelCount> lastSampled;

    /// Null unless an author is watching.
    [[nodiscard]] Witness* witness() const { return journal != nullptr ? journal->witness : nullptr; }
    [[nodiscard]] const Command& command(CommandId id) const { return scene.commands[id]; }
    [[nodiscard]] const Clauses& clauses(CommandId id) const { return scene.clausesOf(scene.commands[id]); }
    /// The address of one of the object's variables.
    [[nodiscard]] Index address(ObjectId object, Index slot) const {
        return scene.objects[object].firstVariable + slot;
    }

    void report(Severity severity, Line where, std::string_view message) {
        world.faults.add(severity, scene.sources.locate(where), message);
    }
};

} // namespace sp
