#pragma once

#include "engine/scene/diagnostics.hpp"
#include "engine/sim/state/agenda.hpp"
#include "engine/sim/state/bindings.hpp"
#include "engine/sim/state/captions.hpp"
#include "engine/sim/state/controls.hpp"
#include "engine/sim/state/dependencies.hpp"
#include "engine/sim/state/draw_order.hpp"
#include "engine/sim/state/machines.hpp"
#include "engine/sim/state/motion.hpp"
#include "engine/sim/state/requests.hpp"
#include "engine/sim/state/sounds.hpp"
#include "engine/sim/state/variables.hpp"
#include "engine/sim/state/watch_lists.hpp"

#include <bitset>

namespace sp {

/// A change of state that is still to be made.
struct Exit {
    StateId state = none;
    CommandId cause = none;

    explicit operator bool() const { return state != none; }
};

struct QueuedEntry {
    ObjectId object;
    Exit exit;
};

/// By the slots' numbers, which start at 1.
using SlotSet = std::bitset<limits::saveSlots + 1>;

/// What a scene can know of the run and the machine round it.
struct Surroundings {
    std::string locale = "en";
    SlotSet filledSlots{};
    bool isJustLoaded = false;
};

class World;

/// The last frame of the scene before, dissolving into this one from its start.
struct Fade {
    /// Null if there is none.
    std::shared_ptr<const World> from;
    Time length = 0;
};

/// All that a running scene is. It is only data; the functions in sim/run change it.
struct WorldState {
    /// Nothing has its starting value yet. `start` is the time of the first tick.
    WorldState(std::shared_ptr<const Scene> played, Seed luck, Seed deal, Time start, std::optional<Vec> pointer);

    std::shared_ptr<const Scene> scene;
    Time startedAt;
    /// The tick that is running or has last run, and the instant within it that is being worked on.
    Time tickTime;
    Time now;
    /// Changes whenever `now` does, and with each input event. Work is budgeted by it.
    Index instant = 0;
    /// The last tick that changed what a frame shows, and the revision that it left.
    Time lastVisibleChange;
    std::uint64_t visibleRevision = 0;

    Machines machines;
    Clocks clocks;
    Agenda agenda;
    Motion motion;
    Looks looks;
    Captions captions;
    Variables variables;
    Bindings bindings;
    DrawOrder drawOrder;
    Controls controls;
    Sounds sounds;
    Surroundings surroundings;
    /// Those have changed since the last tick.
    bool hasNewSurroundings = false;

    Dependencies dependencies;
    Waiters waiters;
    Flights flights;

    /// For shared variables' first values.
    RandomStream sceneRandom;
    Seed shuffleSeed;
    /// What `set` has asked for.
    std::vector<QueuedEntry> entries;
    /// Until the end of the first tick: objects that hang below their centres, whatever size their state gives them.
    IndexSet<ObjectId> hanging;
    std::optional<SceneChange> sceneChange;
    /// Nothing in the many ticks that ask for nothing.
    std::optional<Requests> requests;
    Fade fade;
    Diagnostics faults;

    /// Its first tick is still to come.
    [[nodiscard]] bool isBeingSetUp() const { return tickTime < startedAt; }
    /// The object's own time at the instant being worked on.
    [[nodiscard]] Time localNow(ObjectId object) const { return clocks.local(object, now); }
    Requests& request() { return requests ? *requests : requests.emplace(); }
    void updateDrawOrder() { drawOrder.update(*scene, looks); }
    ChangeLog& changesOf(Part part);

    /// Marks whatever depends on the changes noted so far.
    void propagateChanges() {
        if (!dependencies.empty() && hasChanges())
            invalidateWatchers();
    }

    /// Changes whenever anything does that could put another object under the pointer, motion apart.
    [[nodiscard]] std::uint64_t pointerRevision() const {
        return looks.changes.revision() + machines.changes.revision() + controls.changes.revision();
    }

    /// About how much memory a copy takes.
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] bool hasChanges() const {
        return !(motion.changes.empty() && looks.changes.empty() && machines.changes.empty() &&
                 variables.changes.empty() && controls.changes.empty() && bindings.changes.empty());
    }
    void invalidateWatchers();
    bool invalidate(Watcher watcher, Change change);
};

} // namespace sp
