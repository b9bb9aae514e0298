#include "engine/scene/scene.hpp"

namespace sp {

std::string Variable::nameOf(Index item) const {
    return isList ? name + '[' + std::to_string(item) + ']' : name;
}

std::vector<picture::SharedPicture> Scene::pictures() const {
    std::vector<picture::SharedPicture> all;
    for (const Resource& resource : resources) {
        if (const auto* const sheet = std::get_if<Sheet>(&resource.content))
            all.insert(all.end(), sheet->pictures.begin(), sheet->pictures.end());
    }
    return all;
}

const text::Font& Scene::font(ResourceId id) const {
    const auto* const own =
        id == none ? nullptr : std::get_if<std::shared_ptr<const text::Font>>(&resources[id].content);
    return own != nullptr ? **own : *defaultFont;
}

std::string_view Scene::stateName(StateId state) const {
    return stateNames[state == none ? 0 : states[state].name];
}

StateId Scene::stateNamed(const Kind& kind, std::string_view name) const {
    for (const StateId state : kind.states) {
        if (stateName(state) == name)
            return state;
    }
    return none;
}

CommandId Scene::headOf(StateId state, Tag list) const {
    if (state == none || !states[state].lists.has(list))
        return none;
    CommandId id = states[state].commands.first;
    while (commands[id].tag != list)
        id += commands[id].rest;
    return id;
}

std::string Scene::idOf(ObjectId object) const {
    const Kind& kind = kindOf(object);
    if (kind.id.empty())
        return {};
    std::string id = objects[object].parent == none ? "" : idOf(objects[object].parent);
    id += id.empty() ? kind.id : '.' + kind.id;
    return kind.counted ? id + '[' + std::to_string(objects[object].member) + ']' : id;
}

} // namespace sp
