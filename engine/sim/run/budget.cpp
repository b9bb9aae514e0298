#include "engine/sim/run/budget.hpp"

namespace sp {
namespace {

/// An object is allowed this many further steps for each object that could set it.
constexpr std::size_t stepsPerSetter = 16;

Index shareOfSteps(std::size_t objects) {
    constexpr std::size_t least = 32;
    return static_cast<Index>(
        std::clamp(limits::spareStepsPerTick / 2 / (objects + 1), least, limits::stepsPerInstant));
}

} // namespace

Budget::Budget(WorldState& world)
    : world_(world), freeSteps_(shareOfSteps(world.machines.size())),
      unquestionedSteps_(std::min<Index>(freeSteps_, limits::stepsWithoutProgress)) {}

void Budget::question(ObjectId object, Index latest) {
    if (isGettingNowhere(object))
        failEndless();
    const std::size_t allowance = freeSteps_ + 2 * std::size_t{world_.scene->kindOf(object).commands.count};
    const std::size_t steps = world_.machines[object].steps;
    if (steps <= allowance)
        return;
    if (spareSteps_ < latest || steps > allowance + limits::stepsPerInstant + stepsPerSetter * world_.machines.size())
        failEndless();
    spareSteps_ -= latest;
}

bool Budget::isGettingNowhere(ObjectId object) {
    const std::size_t steps = world_.machines[object].steps;
    const std::uint64_t revision =
        world_.variables.changes.revision() + world_.looks.changes.revision() + world_.motion.jumps() + novelties_;
    const bool isNewInstant = progress_.instant != world_.instant;
    if (isNewInstant || (hasDecided_ && revision != progress_.revision)) {
        progress_ = {world_.instant, revision, isNewInstant ? 0 : std::max(progress_.steps, steps)};
        hasDecided_ = false;
        return false;
    }
    const std::size_t commands = world_.scene->kindOf(object).commands.count;
    const std::size_t forEntries = std::min(entries_, world_.machines.size()) * std::max(stepsPerSetter, commands);
    return steps > progress_.steps + limits::stepsWithoutProgress + 2 * commands + forEntries + finiteSteps_;
}

void Budget::failEndless() {
    throw expr::Error("it loops without time passing, or does too much at one instant; give a command a duration");
}

void Budget::failBulk() {
    throw expr::Error("the scene's group queries and strings take more work in one tick than the limit allows");
}

} // namespace sp
