#include "app/session/mixer.hpp"

#include "app/io/output.hpp"
#include "app/platform/process.hpp"
#include "engine/files/native.hpp"

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace sp::app {
namespace {

constexpr std::size_t mostVoices = 32;
/// Longer sounds are streamed.
constexpr std::size_t largestBuffered = 100'000;
constexpr std::chrono::seconds silenceBeforeClosing{10};

std::filesystem::path pathOf(const Cue& cue) {
    return files::native(cue.sound->file.identity());
}

std::filesystem::file_time_type savedAt(const std::filesystem::path& file) {
    std::error_code gone;
    return std::filesystem::last_write_time(file, gone);
}

/// SFML does not say whether it has a device, but without one nothing ever plays, and a stream would spin trying.
bool canPlay(const sf::SoundBuffer& buffer) {
    sf::Sound probe(buffer);
    probe.setLoop(true);
    probe.play();
    return probe.getStatus() == sf::SoundSource::Playing;
}

} // namespace

void Mixer::update(std::span<const Cue> cues, std::span<const Cue> loops) {
    if (!voices_.empty())
        lastHeard_ = Clock::now();
    voices_.remove_if([&](const Voice& voice) {
        if (!voice.loops)
            return voice.source->getStatus() == sf::SoundSource::Stopped;
        return std::ranges::none_of(loops, [&](const Cue& loop) { return pathOf(loop) == voice.file; });
    });
    for (const Cue& loop : loops) {
        const auto playing = std::ranges::find_if(
            voices_, [&](const Voice& voice) { return voice.loops && voice.file == pathOf(loop); });
        if (playing != voices_.end())
            playing->source->setVolume(static_cast<float>(100 * loop.volume));
        else
            start(loop);
    }
    for (const Cue& cue : cues) {
        if (cue.type == Cue::Type::Stop)
            voices_.remove_if([&](const Voice& voice) { return !voice.loops && voice.file == pathOf(cue); });
        else
            start(cue);
    }
    if (voices_.empty() && Clock::now() >= lastHeard_ + silenceBeforeClosing) {
        buffers_.clear();
        silence_.reset();
    }
}

void Mixer::start(const Cue& cue) {
    if (paused_ || voices_.size() >= mostVoices || !openDevice())
        return;
    Voice voice{pathOf(cue), savedAt(pathOf(cue)), cue.type == Cue::Type::Loop, {}, {}};
    if (cue.sound->file.version().status.size > largestBuffered) {
        auto music = std::make_unique<sf::Music>();
        music->openFromFile(voice.file.string());
        music->setLoop(voice.loops);
        voice.source = std::move(music);
    } else {
        std::shared_ptr<const sf::SoundBuffer>& buffer = buffers_[voice.file];
        if (!buffer) {
            auto loaded = std::make_shared<sf::SoundBuffer>();
            loaded->loadFromFile(voice.file.string());
            buffer = std::move(loaded);
        }
        auto sound = std::make_unique<sf::Sound>(*buffer);
        sound->setLoop(voice.loops);
        voice.buffer = buffer;
        voice.source = std::move(sound);
    }
    spdlog::debug("playing {}", quotePath(voice.file));
    voice.source->setVolume(static_cast<float>(100 * cue.volume));
    voice.source->play();
    voices_.push_back(std::move(voice));
    lastHeard_ = Clock::now();
}

bool Mixer::openDevice() {
    if (silence_ || lacksDevice_)
        return !lacksDevice_;
    std::optional<StandardErrorMuted> muted; // ALSA prints a page about each card that it does not find
    if (!spdlog::should_log(spdlog::level::debug))
        muted.emplace();
    const std::array<sf::Int16, 64> samples{};
    silence_.emplace().loadFromSamples(samples.data(), samples.size(), 1, 8000);
    lacksDevice_ = !canPlay(*silence_);
    if (lacksDevice_) {
        silence_.reset();
        muted.reset();
        spdlog::info("there is no sound device, so the scene plays silently");
    }
    return !lacksDevice_;
}

void Mixer::setPaused(bool paused) {
    if (std::exchange(paused_, paused) == paused)
        return;
    for (const Voice& voice : voices_) {
        if (voice.source->getStatus() != sf::SoundSource::Stopped)
            paused ? voice.source->pause() : voice.source->play();
    }
}

void Mixer::hush() {
    voices_.remove_if([](const Voice& voice) { return !voice.loops; });
    buffers_.clear();
}

void Mixer::dropChangedLoops() {
    voices_.remove_if([](const Voice& voice) { return voice.saved != savedAt(voice.file); });
}

std::optional<Clock::time_point> Mixer::nextCheck() const {
    if (!silence_)
        return std::nullopt;
    return lastHeard_ + silenceBeforeClosing;
}

} // namespace sp::app
