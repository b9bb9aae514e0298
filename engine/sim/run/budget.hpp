#pragma once

#include "engine/sim/state/world_state.hpp"

namespace sp {

/// Counts the work of one tick, so that no scene can hang the player. docs/reference/limits.md has the rules.
///
/// No count can tell a long loop from an endless one, so an object may run long while it is getting somewhere: while it
/// keeps deciding by things that keep changing. One that is not is stopped much sooner.
class Budget {
public:
    explicit Budget(WorldState& world);

    /// Counts one command of an object, with the effort charged since the last. Throws expr::Error past a limit.
    void countStep(ObjectId object) {
        Machine& machine = world_.machines[object];
        const auto steps = static_cast<Index>(1 + std::exchange(effort_, 0) / effortPerStep);
        machine.steps = machine.instant == world_.instant ? machine.steps + steps : steps;
        machine.instant = world_.instant;
        finiteSteps_ += steps - 1;
        if (machine.steps > unquestionedSteps_)
            question(object, steps);
    }

    /// Counts a step that is one of a number fixed beforehand, and so no sign of a loop: a member of a group, say.
    void countFiniteStep(ObjectId object) {
        ++finiteSteps_;
        countStep(object);
    }

    /// Instructions run and characters composed, so that a loop of long ones is caught as soon.
    void charge(std::size_t instructions) { effort_ += instructions; }
    /// Effort is charged to the object that takes the next step, so each job starts without another's.
    void beginJob() { effort_ = 0; }

    /// For work that one expression can multiply: group queries and strings. Throws expr::Error past the limit.
    void chargeBulk(std::size_t instructions) {
        if ((bulk_ += instructions) > limits::bulkWorkPerTick)
            failBulk();
    }

    [[nodiscard]] bool hasDoneMuchBulk() const { return bulk_ > muchBulk; }

    /// An expression or a chance has had a say in what happens next.
    void noteDecision() { hasDecided_ = true; }
    /// There is something new to decide by besides the world's values: a random number, or the next count of an `each`.
    void noteNovelty() { ++novelties_; }
    void noteQueuedEntry() { ++entries_; }

    [[noreturn]] static void failEndless();

private:
    static constexpr std::size_t effortPerStep = 16;
    static constexpr std::size_t muchBulk = 100'000;

    void question(ObjectId object, Index latest);
    [[nodiscard]] bool isGettingNowhere(ObjectId object);
    [[noreturn]] static void failBulk();

    WorldState& world_;
    /// Each object's share of the steps that a tick may take, and what is left of the common spare.
    Index freeSteps_;
    std::size_t spareSteps_ = limits::spareStepsPerTick;
    Index unquestionedSteps_;
    std::size_t effort_ = 0;
    std::size_t bulk_ = 0;

    std::size_t finiteSteps_ = 0;
    std::size_t entries_ = 0;
    std::uint64_t novelties_ = 0;
    bool hasDecided_ = false;
    /// As of the last sign of progress.
    struct {
        Index instant = none;
        std::uint64_t revision = 0;
        std::size_t steps = 0;
    } progress_;
};

} // namespace sp
