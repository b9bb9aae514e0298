// Plays a sound file as a loop, for a third of a second.
#include "engine/files/memory.hpp"
#include "engine/sound/mixer.hpp"
#include "tests/fuzz/require.hpp"

#include <array>
#include <cmath>

using namespace sp;
using namespace sp::test;

/// libsndfile leaks a few kilobytes for each Vorbis file whose headers are damaged.
extern "C" const char* __lsan_default_suppressions() { // NOLINT(readability-identifier-naming)
    return "leak:libvorbis";
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("fuzzed.mp3", std::string(data, size)); // with this name, every decoder has a try
    const Cue loop{std::make_shared<Sound>(Sound{files::File("fuzzed.mp3", memory)}), Cue::Type::Loop};
    sound::Mixer mixer;
    mixer.update({.loops = {&loop, 1}});
    std::array<sound::Frame, sound::mixRate / 3> frames;
    mixer.mix(frames);
    for (const sound::Frame frame : frames)
        require(std::abs(frame.left) <= 1 && std::abs(frame.right) <= 1, "every sample is within full scale");
    return 0;
}
