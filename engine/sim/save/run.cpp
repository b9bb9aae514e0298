#include "engine/sim/save/run.hpp"

#include "engine/base/sort.hpp"
#include "engine/sim/save/objects.hpp"

#include <algorithm>

namespace sp::save {
namespace {

Json writeControls(const Names& names, const WorldState& world) {
    const Controls& controls = world.controls;
    Json out = {{"idle", world.now - controls.lastInput()}};
    if (const std::optional<Vec> pointer = controls.pointer())
        out["pointer"] = {pointer->x, pointer->y};
    if (controls.hovered() != none)
        out["hover"] = names.keyOf(controls.hovered());
    for (const ObjectId object : world.drawOrder.overTracked()) {
        if (controls.isOver(object))
            out["over"].push_back(names.keyOf(object));
    }
    // A press that has not yet become a click or a drag becomes neither, and a scroll needs no ending.
    if (const Press& press = controls.press; press.object != none && press.phase != Press::Phase::Scrolling)
        out[press.phase == Press::Phase::Dragging ? "dragged" : "pressed"] = names.keyOf(press.object);
    for (std::size_t key = 0; key < keyNames().size(); ++key) {
        if (!controls.keysDown[key])
            continue;
        Json& hearers = out["keys"][keyNames()[key]] = Json::array();
        for (const auto& [heard, object] : controls.keyHearers) {
            if (ordinal(heard) == key)
                hearers.push_back(names.keyOf(object));
        }
    }
    return out;
}

SavedControls readControls(const Names& names, const Json& in, Time now) {
    const auto objectAt = [&](const char* member) {
        return in.contains(member) ? names.object(stringOf(in.at(member))) : none;
    };
    const auto objectsIn = [&](const Json::array_t& keys) {
        std::vector<ObjectId> objects;
        for (const Json& key : keys)
            objects.push_back(names.object(stringOf(key)));
        std::erase(objects, ObjectId(none));
        return objects;
    };
    SavedControls controls{.lastInput = now - spanOf(in.at("idle")),
                           .hovered = names.scene().tracksHover ? objectAt("hover") : none,
                           .over = objectsIn(arrayAt(in, "over")),
                           .press = {objectAt("pressed")}};
    if (const Json* const pointer = find(in, "pointer"))
        controls.pointer = {measureOf(pointer->at(0)), measureOf(pointer->at(1))};
    if (const ObjectId dragged = objectAt("dragged"); dragged != none)
        controls.press = {dragged, Press::Phase::Dragging};
    require(controls.pointer || controls.press.object == none);
    const Json* const keys = find(in, "keys");
    for (std::size_t number = 0; keys != nullptr && number < keyNames().size(); ++number) {
        if (!keys->contains(keyNames()[number]))
            continue;
        const Key key = controls.keysDown.emplace_back(static_cast<Key>(number));
        for (const ObjectId hearer : objectsIn(arrayAt(*keys, name(key))))
            controls.keyHearers.emplace_back(key, hearer);
    }
    heapSort(controls.keyHearers);
    return controls;
}

std::string writeVisited(const History::Visited& visited) {
    ObjectText text;
    text.add("visits", visited.visits);
    if (const auto* const kept = std::get_if<History::Kept>(visited.kept.get()))
        text.addText("objects", kept->objects.empty()
                                    ? "{}"
                                    : writeObjects(Names(*kept->scene), kept->objects, Saving::KeptObjects));
    else
        text.addText("objects", std::get<std::string>(*visited.kept));
    return std::move(text).finish();
}

History::Visited readVisited(const Json& in) {
    ObjectText objects;
    for (const auto& [key, object] : in.at("objects").get_ref<const Json::object_t&>())
        objects.add(key, object);
    return {in.at("visits").get_ref<const Json::number_unsigned_t&>(),
            std::make_shared<const History::KeptOrText>(std::move(objects).finish())};
}

} // namespace

std::string writeRun(History history, const WorldState& world, const std::string& scene) {
    history.shared.remember(world);
    std::erase_if(history.shared.entries, [](const auto& entry) { return entry.second.isLasting; });
    const Names names(*world.scene);
    ObjectText visited;
    for (const auto& [name, one] : history.visited) {
        // The scene that the run is in will have newer kept objects by the time that they are needed.
        const History::Visited withoutKept{one.visits, std::make_shared<const History::KeptOrText>()};
        visited.addText(name, writeVisited(name == scene ? withoutKept : one));
    }

    ObjectText file = beginFile();
    file.add("scene", scene);
    file.add("seed", writeBits(history.seed));
    file.add("variables", writeSharedValues(history.shared));
    file.add("controls", writeControls(names, world));
    file.addText("objects", writeObjects(names, saveObjects(world, Saving::AllObjects), Saving::AllObjects));
    file.addText("visited", std::move(visited).finish());
    return std::move(file).finish() + '\n';
}

LoadedRun readRun(std::string_view text, Time now,
                  const std::function<std::shared_ptr<const Scene>(const std::string&)>& sceneNamed) {
    return reading([&] {
        const Json file = parseFile(text);
        LoadedRun run{{bitsOf(file.at("seed")), readSharedValues(file.at("variables"))},
                      sceneNamed(stringOf(file.at("scene")))};
        if (!run.scene)
            return run;
        for (const auto& [name, visited] : file.at("visited").get_ref<const Json::object_t&>())
            run.history.visited[name] = readVisited(visited);
        const Names names(*run.scene);
        run.objects = readObjects(names, file.at("objects"), Saving::AllObjects, now);
        run.controls = readControls(names, file.at("controls"), now);
        return run;
    });
}

std::vector<SavedObject> readKept(std::string_view text, const Scene& scene, Time now) {
    return reading([&] { return readObjects(Names(scene), parse(text), Saving::KeptObjects, now); });
}

} // namespace sp::save
