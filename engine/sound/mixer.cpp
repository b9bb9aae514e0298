#include "engine/sound/mixer.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sp::sound {
namespace {

bool haveSameFile(const Cue& cue, const Voice& voice) {
    return cue.sound->file.identity() == voice.file().identity();
}

/// Where the one-shots that can get a voice begin. Any before that would give way before they were heard.
std::size_t firstAudible(std::span<const Cue> cues) {
    std::size_t first = cues.size();
    for (std::size_t voices = 0; first > 0 && voices < limits::oneShots; --first)
        voices += cues[first - 1].type == Cue::Type::Once ? 1U : 0U;
    return first;
}

} // namespace

std::vector<std::string> Mixer::update(const SoundUpdate& update) {
    std::vector<std::string> problems;
    const std::size_t firstOpened = update.isPaused ? update.cues.size() : firstAudible(update.cues);
    std::list<Voice> newOneShots;
    for (const Cue& cue : update.cues.subspan(firstOpened)) {
        if (cue.type == Cue::Type::Once)
            newOneShots.push_back(open(cue, problems));
    }
    Loops newLoops;
    for (const Cue& loop : update.loops) {
        const files::Version& file = loop.sound->file.version();
        if (!loops_.contains(file))
            newLoops.insert_or_assign(file, open(loop, problems));
    }

    const std::scoped_lock lock(mutex_);
    const double master = update.isPaused ? 0 : 1;
    if (loops_.empty() && oneShots_.empty())
        master_ = Fader(master); // there is nothing to fade, and a sound that starts now must keep its attack
    loops_.merge(newLoops);
    updateLoops(update);
    if (update.isInterrupted) {
        for (Voice& voice : oneShots_)
            voice.stop();
    }
    updateOneShots(update.cues, firstOpened, newOneShots);
    stealVoices();
    oneShots_.remove_if([&](const Voice& voice) { return master_.isShut() ? voice.isCutOff() : voice.hasEnded(); });
    master_.follow(master);
    for (auto& [file, voice] : loops_)
        voice.follow(update.levels);
    for (Voice& voice : oneShots_)
        voice.follow(update.levels);
    return problems;
}

Voice Mixer::open(const Cue& cue, std::vector<std::string>& problems) {
    try {
        return {cue, cache_.open(cue.sound->file)};
    } catch (const files::FileError& error) {
        problems.push_back(quote(cue.sound->file.path().text()) + " cannot be played: " + error.what());
        return {cue, nullptr};
    }
}

void Mixer::updateLoops(const SoundUpdate& update) {
    for (auto entry = loops_.begin(); entry != loops_.end();) {
        auto& [file, voice] = *entry;
        const auto isThisLoop = [&file = file](const Cue& loop) { return loop.sound->file.version() == file; };
        if (const auto loop = std::find_if(update.loops.rbegin(), update.loops.rend(), isThisLoop);
            loop != update.loops.rend()) {
            voice.continueAs(*loop);
            ++entry;
            continue;
        }
        const auto stop = std::ranges::find_if(update.cues, [&voice = voice](const Cue& cue) {
            return cue.type == Cue::Type::Stop && haveSameFile(cue, voice);
        });
        voice.stop(stop != update.cues.end() ? stop->ramp : 0);
        oneShots_.push_back(std::move(voice));
        entry = loops_.erase(entry);
    }
}

void Mixer::updateOneShots(std::span<const Cue> cues, std::size_t firstOpened, std::list<Voice>& opened) {
    for (std::size_t i = 0; i < cues.size(); ++i) {
        if (cues[i].type == Cue::Type::Once && i >= firstOpened)
            oneShots_.splice(oneShots_.end(), opened, opened.begin());
        if (cues[i].type != Cue::Type::Stop)
            continue;
        for (Voice& voice : oneShots_) {
            if (haveSameFile(cues[i], voice))
                voice.stop(cues[i].ramp);
        }
    }
}

void Mixer::stealVoices() {
    auto sounding = std::ranges::count(oneShots_, false, &Voice::isCutOff);
    for (Voice& voice : oneShots_) {
        if (!voice.isCutOff() && std::cmp_greater(sounding--, limits::oneShots))
            voice.stop();
    }
}

void Mixer::mix(std::span<Frame> frames) {
    std::ranges::fill(frames, Frame{});
    const std::scoped_lock lock(mutex_);
    if (!hasSound()) {
        idleFrames_ += std::ssize(frames);
        limiterGain_ = 1;
        return;
    }
    idleFrames_ = 0;
    if (master_.target() == 0) // a pause holds the voices where its fade ends
        frames = frames.first(std::min(frames.size(), static_cast<std::size_t>(master_.framesLeft())));
    for (auto& [file, voice] : loops_)
        voice.addTo(frames);
    for (Voice& voice : oneShots_)
        voice.addTo(frames);
    for (Frame& frame : frames) {
        limit(frame);
        frame = frame * master_.next();
    }
}

/// Sounds that add up past full scale would crackle. This turns the mix down at once by as much as it must, and lets
/// it back up over a few tenths of a second.
void Mixer::limit(Frame& frame) {
    constexpr float recovery = 2.0F / mixRate;
    const float peak = std::max({std::abs(frame.left), std::abs(frame.right), 1.0F});
    limiterGain_ = std::min(limiterGain_ + recovery, 1 / peak);
    frame = frame * limiterGain_;
}

bool Mixer::hasSound() const {
    const auto sounds = [](const Voice& voice) { return !voice.hasEnded(); };
    return !master_.isShut() &&
           (std::ranges::any_of(oneShots_, sounds) || std::ranges::any_of(loops_, sounds, &Loops::value_type::second));
}

bool Mixer::isPlaying() const {
    const std::scoped_lock lock(mutex_);
    return hasSound();
}

std::int64_t Mixer::idleFrames() const {
    const std::scoped_lock lock(mutex_);
    return idleFrames_;
}

} // namespace sp::sound
