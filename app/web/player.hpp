#pragma once

#include "app/session/save_queue.hpp"
#include "app/session/session.hpp"
#include "app/session/store_files.hpp"
#include "app/shell/input_mapper.hpp"
#include "app/web/variable_watch.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/sound/mixer.hpp"

namespace sp::web {

/// A game in a page: the window's session, mapper, renderer and mixer, driven by the page's loop. What fails throws
/// std::runtime_error, with the messages to show.
class Player {
public:
    /// A game with no `game` keeps its saves under its `address`. `input` is an input file's text, to replay.
    Player(const files::Path& room, const std::string& address, Seed seed, const std::string& locale,
           std::string input);

    void advance(app::Clock::duration elapsed);
    void setPaused(bool isPaused) { session_->setPaused(isPaused); }
    /// The page may never be shown again, so it autosaves and writes all that is left.
    void hide();
    /// Nothing if only an event can bring any.
    [[nodiscard]] std::optional<app::Clock::duration> timeUntilWork(bool isSeen) const;
    /// Loads the scenes that this one leads to, and then decodes one picture at each call. False if none is left.
    bool lookAhead();
    /// What `trace --at` prints for a fresh run of the same game.
    [[nodiscard]] std::string trace(const std::set<Time>& times, std::string input) const;

    void handle(const app::Event& event);
    void set(const Input& assignment) { session_->input(assignment); }

    void resize(Extent size);
    /// False if the last frame is still right.
    bool draw();
    /// The context has been lost, with all that was in it.
    void forgetGraphics();
    [[nodiscard]] Cursor cursor() const;

    /// Gives the mixer the latest cues. True if it has anything to play.
    bool updateSound(bool isAudible);
    /// Good until the next call.
    std::span<const sound::Frame> mix(std::size_t frames);

    [[nodiscard]] const World& world() const { return session_->world(); }
    [[nodiscard]] Time time() const { return session_->transport().time; }
    [[nodiscard]] const app::SceneInterests& interests() const { return interests_; }

private:
    void followRun();
    void enterScene();
    void reportSaving();
    [[nodiscard]] Time nextVisibleChange() const;
    [[nodiscard]] draw::Letterbox letterbox() const { return {world().scene(), size_.vec()}; }

    std::shared_ptr<load::Library> library_;
    std::optional<app::Session> session_;
    std::optional<app::StoreFiles> store_;
    app::SaveQueue saves_;
    VariableWatch variables_;
    std::size_t loggedFaults_ = 0;

    std::shared_ptr<const Scene> scene_;
    app::SceneInterests interests_;
    app::InputMapper mapper_{app::Audience::Owner};
    bool hasLookedAhead_ = false;

    Extent size_{1, 1};
    std::optional<gl::Renderer> renderer_;
    /// The scene time of the frame on show; nothing if that has to be drawn again.
    std::optional<Time> shownTime_;

    sound::Mixer mixer_;
    std::vector<sound::Frame> mixed_;
};

} // namespace sp::web
