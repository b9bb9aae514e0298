// The device is SDL's, not SFML's. SDL asks for samples just as they are needed, where SFML 2 queues three buffers
// ahead, and it is the same whichever SFML is linked.
#include "app/shell/speaker.hpp"

#include "app/platform/process.hpp"
#include "engine/base/text.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <spdlog/spdlog.h>

namespace sp::app {
namespace {

using std::chrono::seconds;

constexpr seconds silenceBeforeClosing{10};
/// 21 ms: soon enough after a click, and long enough to ride out a busy machine.
constexpr Uint16 framesAtOnce = 1024;

} // namespace

void Speaker::play(const SoundUpdate& update, Clock::time_point now) {
    if (lacksDevice_)
        return;
    for (const Cue& cue : update.cues) {
        if (cue.type == Cue::Type::Once)
            spdlog::debug("playing {}", quote(cue.sound->file.path().text()));
    }
    for (const std::string& problem : mixer_.update(update))
        spdlog::warn("{}", problem);

    const bool isPlaying = mixer_.isPlaying();
    const seconds silence(isPlaying ? 0 : mixer_.idleFrames() / sound::mixRate);
    // A device that has been unplugged stops. Opening again finds the one that took its place.
    if (silence >= silenceBeforeClosing || (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED))
        close();
    if (isPlaying && device_ == 0)
        open();
    nextCheck_ = device_ != 0 ? std::optional(now + silenceBeforeClosing - silence) : std::nullopt;
}

void Speaker::open() {
    SDL_AudioSpec format{};
    format.freq = sound::mixRate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = framesAtOnce;
    format.userdata = &mixer_;
    format.callback = [](void* mixer, Uint8* bytes, int size) {
        const std::size_t frames = static_cast<std::size_t>(size) / sizeof(sound::Frame);
        static_cast<sound::Mixer*>(mixer)->mix({reinterpret_cast<sound::Frame*>(bytes), frames});
    };
    {
        std::optional<StandardErrorMuted> muted; // ALSA prints a page about each card that it does not find
        if (!spdlog::should_log(spdlog::level::debug))
            muted.emplace();
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or SDL would take Ctrl+C for itself
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "scene-player");
        if (SDL_Init(SDL_INIT_AUDIO) == 0)
            device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    }
    if (device_ != 0)
        return SDL_PauseAudioDevice(device_, 0);
    spdlog::debug("{}", SDL_GetError());
    spdlog::info("there is no sound device, so the scene plays silently");
    SDL_Quit();
    lacksDevice_ = true;
}

void Speaker::close() {
    if (device_ == 0)
        return;
    SDL_CloseAudioDevice(device_);
    SDL_Quit();
    device_ = 0;
}

} // namespace sp::app
