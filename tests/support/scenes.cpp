#include "tests/support/scenes.hpp"

#include "engine/files/bundled.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/script.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <random>

namespace sp::test {
namespace fs = std::filesystem;
namespace {

Game start(const Loaded& loaded, Seed seed, std::shared_ptr<load::Library> library) {
    REQUIRE_MESSAGE(!loaded.diagnostics.hasErrors(), loaded.diagnostics.text());
    return {loaded.scene, seed, load::finderFor(std::move(library))};
}

ObjectId existing(const Game& game, std::string_view id) {
    const ObjectId object = objectNamed(game.world().scene(), id);
    REQUIRE_MESSAGE(object != none, "there is no object ", std::string(id));
    return object;
}

} // namespace

fs::path source(std::string_view path) {
    return fs::path(SOURCE_DIR) / path;
}

std::vector<fs::path> filesIn(std::string_view folder, std::string_view extension) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(source(folder))) {
        if (entry.path().extension() == extension)
            files.push_back(entry.path());
    }
    REQUIRE(!files.empty());
    std::ranges::sort(files);
    return files;
}

Folder::Folder() {
    while (path_.empty() || !fs::create_directory(path_))
        path_ = fs::temp_directory_path() / ("scene-player-test-" + std::to_string(std::random_device{}()));
    for (const std::string_view file :
         {"tests/cases/art/sheet.png", "tests/cases/art/ring.png", "assets/sounds/click.wav", "assets/sounds/tick.wav"})
        fs::copy(source(file), path_);
    fs::copy(files::defaultFont().path().text(), path_ / "font.ttf");
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void Folder::write(std::string_view name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
}

Loaded loadText(std::string text) {
    return load::loadScene(source("tests/cases/art/inline.xml"), std::move(text));
}

Game startText(std::string text, Seed seed) {
    return start(loadText(std::move(text)), seed, std::make_shared<load::Library>());
}

Game startFile(const fs::path& file, Seed seed) {
    const auto library = std::make_shared<load::Library>();
    return start(library->load(file), seed, library);
}

std::vector<Input> inputsOf(std::string text) {
    load::Script script = load::parseScript("input", std::move(text));
    REQUIRE_MESSAGE(script.diagnostics.size() == 0, script.diagnostics.text());
    return std::move(script.inputs);
}

std::vector<Input> randomInputs(Seed seed, Time length, Time spacing, Vec area) {
    using enum Input::Type;
    RandomStream random(seed);
    std::vector<Input> inputs;
    const Key space = keyNamed("Space").value_or(Key{});
    const auto anywhere = [&] { return Vec{random.next() * area.x, random.next() * area.y}; };
    for (Time time = 0; time < length;) {
        const auto add = [&](Input::Type type, Vec at) { inputs.push_back({time, type, space, at}); };
        const auto wait = [&] { time += static_cast<Time>(random.next() * 2 * static_cast<double>(spacing)); };
        const double choice = random.next();
        const Vec at = anywhere();
        if (choice < 0.2) {
            add(Move, at);
        } else if (choice < 0.3) {
            add(KeyDown, {});
            add(KeyUp, {});
        } else if (choice < 0.5) {
            add(Press, at);
            wait();
            add(Release, anywhere());
        } else {
            add(Press, at);
            add(Release, at);
        }
        wait();
    }
    return inputs;
}

ObjectId objectNamed(const Scene& scene, std::string_view id) {
    for (const ObjectId object : scene.objects.ids()) {
        if (scene.idOf(object) == id)
            return object;
    }
    return none;
}

Pose poseOf(const Game& game, std::string_view id) {
    return game.world().pose(existing(game, id), game.now());
}

std::string stateOf(const Game& game, std::string_view id) {
    return std::string(game.world().scene().stateName(game.world().machine(existing(game, id)).state));
}

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    all.reserve(text.size() * times);
    for (; times > 0; --times)
        all += text;
    return all;
}

} // namespace sp::test
