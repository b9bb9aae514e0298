#pragma once

#include "engine/scene/scene.hpp"

#include <map>

namespace sp {

/// A scene's request to be replaced.
struct SceneChange {
    /// Null for a `load`, which has a slot instead.
    const Link* link = nullptr;
    Index slot = none;
    bool restart = false;
    Time fade = 0;
    Line line = 0;
};

enum class SlotChange : std::uint8_t { Save, Erase };

/// What a run asks of its window.
struct WindowRequests {
    bool quits = false;
    std::optional<Fullscreen> fullscreen{};

    void request(Fullscreen next) {
        if (next != Fullscreen::Toggle || !fullscreen)
            fullscreen = next;
        else if (fullscreen == Fullscreen::Toggle)
            fullscreen.reset();
        else
            fullscreen = fullscreen == Fullscreen::On ? Fullscreen::Off : Fullscreen::On;
    }
};

/// What a scene has asked for at the end of the tick, besides a change of scene.
struct Requests {
    /// The last thing asked of each.
    std::map<Index, SlotChange> slots;
    WindowRequests window;
    /// The player is being closed or hidden.
    bool autosaves = false;
};

} // namespace sp
