#pragma once

#include "engine/base/time.hpp"
#include "engine/files/file.hpp"

#include <cstdint>
#include <memory>
#include <span>

// What a run tells the mixer. Nothing flows back, so a run is the same whether or not it is heard.
namespace sp {

/// A sound's `res`. Its file has been checked, and is read again only when it is played.
struct Sound {
    files::File file;
};

/// A `play` command, carried out.
struct Cue {
    enum class Type : std::uint8_t { Once, Loop, Stop };

    std::shared_ptr<const Sound> sound;
    Type type = Type::Once;
    double volume = 1;
    /// How long the sound takes to reach its volume or, for a Stop, silence.
    Time ramp = 0;
    /// The `vol` of the sound's `res` when it was cued. It multiplies `volume`.
    double level = 1;
};

/// The present `vol` of a sound's `res` where that is live. It replaces Cue::level, even in mid-sound.
struct SoundLevel {
    const Sound* sound = nullptr;
    double level = 1;
};

/// What is to be heard from now on.
struct SoundUpdate {
    /// The one-shots and stops since the last update, in order.
    std::span<const Cue> cues{};
    /// All the loops that should be playing.
    std::span<const Cue> loops{};
    std::span<const SoundLevel> levels{};
    bool isPaused = false;
    /// The run has jumped, by a rewind, a restart or a reload, so the one-shots no longer belong to it.
    bool isInterrupted = false;
};

} // namespace sp
