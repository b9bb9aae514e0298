#pragma once

#include "app/platform/event.hpp"
#include "app/session/scene_interests.hpp"
#include "app/ui/actions.hpp"
#include "app/ui/audience.hpp"
#include "engine/draw/letterbox.hpp"

#include <functional>
#include <optional>
#include <set>

namespace sp::app {

/// Decides whom each event is for, the scene or the player, and what it means there. A release always goes where its
/// press went.
class InputMapper {
public:
    /// What the window holds at the time of an event.
    struct Context {
        const SceneInterests& interests;
        /// Where the scene is; nothing if none is playing.
        std::optional<draw::Letterbox> box{};
        /// Where the scene last heard that the pointer was.
        std::optional<Vec> scenePointer{};
        std::function<bool(Vec pixel)> isUnderPanel = [](Vec) { return false; };
        bool panelHasKeyboard = false;
        bool isInspecting = false;
        bool hasPickedObject = false;
    };

    explicit InputMapper(Audience audience = Audience::Author) : audience_(audience) {}

    Actions map(const Event& event, const Context& context);

    /// In the window's pixels; nothing while it is outside.
    [[nodiscard]] std::optional<Vec> pointer() const { return pointer_; }

private:
    static Actions on(const event::Close& /*event*/, const Context& /*context*/) { return {Operation::Quit}; }
    static Actions on(const event::Repaint& /*event*/, const Context& /*context*/) { return {}; }
    Actions on(const event::Blur& event, const Context& context);
    Actions on(const event::PointerMove& event, const Context& context);
    Actions on(const event::PointerLeave& event, const Context& context);
    Actions on(const event::Click& event, const Context& context);
    static Actions on(const event::Scroll& event, const Context& context);
    Actions on(const event::KeyDown& event, const Context& context);
    Actions on(const event::KeyUp& event, const Context& context);
    static Actions on(const event::Text& event, const Context& context);
    [[nodiscard]] Actions on(const event::Drop& event, const Context& context) const;

    Actions pointerMoved(const Context& context);

    Audience audience_;
    std::optional<Vec> pointer_;
    /// The last point that the scene was sent, in its own coordinates, if that was within it.
    std::optional<Vec> sent_;
    std::set<Button> sceneButtons_;
    std::set<Key> sceneKeys_;
    /// Where a Ctrl+drag began, in the scene; and the arrows that are nudging.
    std::optional<Vec> grabbedAt_;
    std::set<Key> nudgingKeys_;
};

} // namespace sp::app
