#pragma once

#include "app/session/timeline.hpp"

namespace sp::app {

/// `click, hall.xml:12`
std::string tagAndPlace(const Scene& scene, CommandId command);

/// What has happened in a run and why, for its author. It outlasts a rewind, so that scrubbing to and fro loses none.
class RunLog final : public RunWitness {
public:
    static constexpr std::size_t mostTransitions = 500;

    struct Remark {
        enum class Tone : std::uint8_t { Answered, Refused, Aside };

        Tone tone;
        std::string words;
    };

    /// What a press landed on, in terms that outlast an edit.
    struct Landing {
        files::Path scene;
        /// As describe() gives it, or "nothing".
        std::string words;
        /// Its own id or, with none, those of its ancestors and its place in its group.
        std::string id{};
        /// For an object with no id, whose line says nothing once lines have been added above it.
        std::uint64_t attributes = 0;
        std::uint64_t commands = 0;

        [[nodiscard]] bool isSameAs(const Landing& other) const;
    };

    struct Press {
        Time time;
        Vec at;
        Landing landing;
        std::vector<Remark> remarks{};
    };

    /// The latest in the scene that the world is in, up to its present, oldest first.
    [[nodiscard]] std::vector<Transition> transitionsOf(const World& world) const;
    /// Up to `time`, oldest first.
    [[nodiscard]] std::span<const Press> pressesUpTo(Time time) const;
    /// Tells of the presses that have landed on something else since an edit, once.
    std::optional<std::string> takeStrayPresses();

    void noteTransition(const Scene& scene, const Transition& transition) override;
    void notePress(const WorldState& world, ObjectId taker) override;
    void noteGuards(sp::Context& context, ObjectId object, CommandId command, bool havePassed) override;
    void forgetAfter(Time time) override;
    void replayAfter(Time time) override;

private:
    struct SceneTransition {
        /// Only to compare.
        const Scene* scene;
        Transition transition;
    };

    void dropAfter(Time time);
    void compareWithEarlier(Press& press);

    std::vector<SceneTransition> transitions_;
    std::vector<Press> presses_;
    /// The presses that are being replayed, as they landed before the edit. The next to come is last.
    std::vector<Press> earlier_;
    std::string firstStray_;
    std::size_t strays_ = 0;
};

} // namespace sp::app
