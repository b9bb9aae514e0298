#include "app/window/mixer.hpp"

#include "app/io/output.hpp"

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace sp::app {
namespace {

constexpr std::size_t mostVoices = 32;
/// Longer sounds are streamed.
constexpr Time longestBuffered = 10'000 * millisecond;
constexpr std::chrono::seconds silenceBeforeClosing{10};

} // namespace

void Mixer::update(std::span<const Cue> cues, std::span<const Cue> loops) {
    if (!voices_.empty())
        lastHeard_ = Clock::now();
    voices_.remove_if([&](const Voice& voice) {
        if (!voice.loops)
            return voice.source->getStatus() == sf::SoundSource::Stopped;
        return std::ranges::none_of(loops, [&](const Cue& loop) { return loop.sound->file == voice.file; });
    });
    for (const Cue& loop : loops) {
        const auto playing = std::ranges::find_if(
            voices_, [&](const Voice& voice) { return voice.loops && voice.file == loop.sound->file; });
        if (playing != voices_.end())
            playing->source->setVolume(static_cast<float>(100 * loop.volume));
        else
            start(loop);
    }
    for (const Cue& cue : cues) {
        if (cue.type == Cue::Type::Stop)
            voices_.remove_if([&](const Voice& voice) { return !voice.loops && voice.file == cue.sound->file; });
        else
            start(cue);
    }
    if (voices_.empty() && Clock::now() >= lastHeard_ + silenceBeforeClosing)
        buffers_.clear();
}

void Mixer::start(const Cue& cue) {
    if (paused_ || voices_.size() >= mostVoices || hasDevice_ == false)
        return;
    Voice voice{cue.sound->file, cue.type == Cue::Type::Loop, {}, {}};
    if (cue.sound->length > longestBuffered) {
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
    if (!hasDevice()) {
        buffers_.clear();
        return;
    }
    spdlog::debug("playing {}", quotePath(voice.file));
    voice.source->setVolume(static_cast<float>(100 * cue.volume));
    voice.source->play();
    voices_.push_back(std::move(voice));
}

/// SFML does not say, but without a device nothing ever plays, and a stream would spin trying.
bool Mixer::hasDevice() {
    if (!hasDevice_) {
        const std::array<sf::Int16, 64> silence{};
        sf::SoundBuffer buffer;
        buffer.loadFromSamples(silence.data(), silence.size(), 1, 8000);
        sf::Sound probe(buffer);
        probe.setLoop(true);
        probe.play();
        hasDevice_ = probe.getStatus() == sf::SoundSource::Playing;
        if (!*hasDevice_)
            spdlog::info("there is no sound device, so the scene plays silently");
    }
    return *hasDevice_;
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

std::optional<Clock::time_point> Mixer::nextCheck() const {
    if (voices_.empty() && buffers_.empty())
        return std::nullopt;
    return lastHeard_ + silenceBeforeClosing;
}

} // namespace sp::app
