#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/setup.hpp"
#include "engine/sim/world_view.hpp"

namespace sp {

/// What a scene starts from.
struct WorldDefinition {
    /// For `rand`, `p` and jitter; and for `shuffle`, which outlasts a visit.
    Seed luck = 1;
    Seed deal = 1;
    /// The time of its first tick.
    Time time = 0;
    std::optional<Vec> pointer{};
    Surroundings surroundings{};
    Inheritance inherited{};
    Fade fade{};
};

/// One scene being played: a plain value that can be copied, and that knows no window, file or wall clock.
class World : public WorldView {
public:
    /// Sets the objects up. They enter their states in the first tick, which a saved game has had already.
    World(std::shared_ptr<const Scene> scene, const WorldDefinition& definition);

    /// Runs the tick at `time`, which is after now() and no later than nextEvent(). `journal` may be null.
    void tick(Time time, std::span<const Input> inputs, Journal* journal);
    /// The first tick that will do anything, if no input comes; `never` if none will.
    [[nodiscard]] Time nextWork() const;
    /// The same, leaving out ticks that would only write down where things have moved to.
    [[nodiscard]] Time nextEvent() const;

    /// Why one of Scene::questions does not hold at the last tick, or nothing if it does. The run stays as it is.
    std::optional<std::string> whyNot(std::string_view question);

    void dropSceneChange() { state_.sceneChange.reset(); }
    std::optional<Requests> takeRequests() { return std::exchange(state_.requests, std::nullopt); }
    /// The scene follows at its next tick.
    void setSurroundings(const SlotSet& filledSlots, bool isJustLoaded);
    /// For a copy that only shows where an object would be.
    void shift(ObjectId object, Vec by) { state_.motion.shift(object, by); }
    /// Makes this world the start of a fade into the next.
    Fade intoFade(Time length) &&;
    /// The errors and warnings that nobody has taken yet.
    Diagnostics& faults() { return state_.faults; }
    [[nodiscard]] const WorldState& state() const { return state_; }

private:
    /// A copy of a world starts with scratch of its own.
    struct OwnScratch : Scratch {
        OwnScratch() = default;
        OwnScratch(const OwnScratch& /*other*/) : Scratch() {} // NOLINT(bugprone-copy-constructor-init)
        OwnScratch(OwnScratch&&) = default;
        OwnScratch& operator=(const OwnScratch& /*other*/) { return *this = OwnScratch(); } // NOLINT(*-self-assignment)
        OwnScratch& operator=(OwnScratch&&) = default;
        ~OwnScratch() = default;
    };

    OwnScratch scratch_;
};

} // namespace sp
