#include "engine/pack/pack.hpp"

#include "engine/base/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace sp::pack {
namespace {

using files::FileError;
using files::Path;

constexpr int formatVersion = 1;
constexpr std::size_t mostManifestBytes = 65'536;

/// Those of the names that pass the test and lie in the fewest folders. So a folder round the whole game does no harm.
template <class Test>
std::vector<std::string> outermost(std::vector<std::string> names, Test passes) {
    const auto depth = [](const std::string& name) { return std::ranges::count(name, '/'); };
    std::erase_if(names, [&](const std::string& name) { return !passes(Path(name)); });
    const auto least = names.empty() ? 0 : depth(std::ranges::min(names, {}, depth));
    std::erase_if(names, [&](const std::string& name) { return depth(name) > least; });
    return names;
}

Path firstSceneIn(const files::File& manifest) {
    const std::string subject = "its " + quote(manifestName);
    nlohmann::json fields;
    try {
        fields = files::parseJson(files::decoded(manifest.read(mostManifestBytes)));
    } catch (const FileError& error) {
        throw FileError(subject + ": " + error.what());
    }
    const bool hasVersion = fields.is_object() && fields["version"].is_number();
    if (hasVersion && fields["version"] > formatVersion)
        throw FileError("it was made by a later release of scene-player; update the player");
    if (!hasVersion || !fields["start"].is_string())
        throw FileError(subject + R"( must have a version and a start, such as {"version": 1, "start": "game.xml"})");
    const std::string start = fields["start"];
    const files::File scene(manifest.path().resolve(start), manifest.source());
    if (!scene.exists())
        throw FileError(fmt::format("{} says to start with {}, which it does not hold", subject, quote(start)));
    return scene.path();
}

/// For a zip with no manifest.
std::string firstSceneAmong(const std::vector<std::string>& names, const Path& zip) {
    const std::vector<std::string> scenes =
        outermost(names, [](const Path& name) { return name.extension() == ".xml"; });
    if (scenes.empty())
        throw FileError("it holds no scene, as there is no .xml file in it");
    if (scenes.size() == 1)
        return scenes.front();
    const std::string stem = zip.name().substr(0, zip.name().rfind('.'));
    for (const std::string& usual : std::array<std::string, 4>{"main", stem, "game", "index"}) {
        const auto isUsual = [&](const Path& name) { return equalIgnoringCase(name.name(), usual + ".xml"); };
        if (std::ranges::count_if(scenes, isUsual) == 1)
            return *std::ranges::find_if(scenes, isUsual);
    }
    throw FileError(fmt::format("it does not say whether to start with {}{} {}; name the first scene main.xml, or make "
                                "the pack with \"scene-player export\"",
                                quote(scenes[0]), scenes.size() == 2 ? " or" : ", or another such as",
                                quote(scenes[1])));
}

} // namespace

std::string manifestFor(const std::string& firstScene) {
    return fmt::format("{{\n  \"version\": {},\n  \"start\": {}\n}}\n", formatVersion,
                       nlohmann::json(firstScene).dump());
}

Pack::Pack(const files::File& file) : Zip(file) {
    const std::vector<std::string> all = names();
    const std::vector<std::string> manifests =
        outermost(all, [](const Path& name) { return name.name() == manifestName; });
    if (manifests.size() > 1)
        throw FileError(fmt::format("it holds more than one game: there is {} and {}; zip each by itself",
                                    quote(manifests[0]), quote(manifests[1])));
    const std::shared_ptr<const Source> borrowed(std::shared_ptr<const Source>(), this);
    firstScene_ = manifests.empty() ? pathOf(firstSceneAmong(all, file.path()))
                                    : firstSceneIn(files::File(pathOf(manifests.front()), borrowed));
}

files::File firstSceneOf(const files::File& file) {
    if (!isPack(file.path()))
        return file;
    const auto pack = std::make_shared<const Pack>(file);
    return files::File(pack->firstScene(), pack);
}

} // namespace sp::pack
