#include "app/session/scene_interests.hpp"

namespace sp::app {

SceneInterests interestsOf(const Scene& scene) {
    SceneInterests interests;
    for (const Command& command : scene.commands) {
        if (command.tag == Tag::Key)
            interests.keys.insert(scene.clausesOf(command).key);
    }
    interests.takesWheel = scene.lists.has(Tag::Wheel) || scene.settable.has("scroll"_property);
    interests.takesText = scene.lists.has(Tag::Typing);
    return interests;
}

} // namespace sp::app
