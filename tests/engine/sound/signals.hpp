#pragma once

#include "engine/files/memory.hpp"
#include "engine/sound/cue.hpp"
#include "engine/sound/frame.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

// Sounds whose every sample is known, and measures of what comes out.
namespace sp::test {

using Frames = std::vector<sound::Frame>;

inline float sine(double hertz, double frame, int rate = sound::mixRate) {
    return static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * frame / rate));
}

inline std::vector<float> tone(double hertz, int frames, int rate = sound::mixRate) {
    std::vector<float> samples;
    samples.reserve(static_cast<std::size_t>(frames));
    for (int i = 0; i < frames; ++i)
        samples.push_back(sine(hertz, i, rate));
    return samples;
}

/// A mono WAV file of floats.
inline std::string waveOf(const std::vector<float>& samples, int rate = sound::mixRate) {
    const auto bytesOf = [](auto number) { return std::string(reinterpret_cast<const char*>(&number), sizeof number); };
    const auto size = static_cast<int>(samples.size() * sizeof(float));
    std::string file = "RIFF" + bytesOf(36 + size) + "WAVEfmt " + bytesOf(16) + bytesOf(short{3}) + bytesOf(short{1}) +
                       bytesOf(rate) + bytesOf(4 * rate) + bytesOf(short{4}) + bytesOf(short{32}) + "data" +
                       bytesOf(size);
    return file.append(reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(float));
}

inline files::File fileHolding(std::string bytes, const files::Path& name = "sound.wav") {
    const auto memory = std::make_shared<files::Memory>();
    memory->write(name, std::move(bytes));
    return files::File(name, memory);
}

inline float peak(std::span<const sound::Frame> frames, float sound::Frame::*side = &sound::Frame::left) {
    float most = 0;
    for (const sound::Frame& frame : frames)
        most = std::max(most, std::abs(frame.*side));
    return most;
}

/// The largest jump from one frame to the next. A click is a large one.
inline float largestStep(std::span<const sound::Frame> frames) {
    float most = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        most = std::max(most, std::abs(frames[i].left - frames[i - 1].left));
    return most;
}

/// How far the frames stray from a tone that began `first` frames before them.
inline float distanceFromTone(std::span<const sound::Frame> frames, double hertz, std::size_t first = 0,
                              int rate = sound::mixRate) {
    float most = 0;
    for (std::size_t i = 0; i < frames.size(); ++i)
        most = std::max(most, std::abs(frames[i].left - sine(hertz, static_cast<double>(first + i), rate)));
    return most;
}

} // namespace sp::test
