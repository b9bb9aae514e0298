#include "app/session/saver.hpp"
#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

class MemoryStorage final : public Storage {
public:
    StoredTexts texts;
    /// Every change fails once this many have been made.
    int changesLeft = 1000;

    [[nodiscard]] std::vector<std::string> list() const override {
        std::vector<std::string> names;
        for (const auto& [name, text] : texts)
            names.push_back(name);
        return names;
    }
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
        return texts.contains(name) ? std::optional(texts.at(name)) : std::nullopt;
    }
    void write(const std::string& name, const std::string& text) override { change()[name] = text; }
    void rename(const std::string& from, const std::string& to) override {
        REQUIRE(!texts.contains(to));
        change().emplace(to, texts.at(from));
        texts.erase(from);
    }
    void remove(const std::string& name) override { change().erase(name); }

    [[nodiscard]] bool holdsSomewhere(const std::string& text) const {
        return std::ranges::any_of(texts, [&](const auto& file) { return file.second == text; });
    }

private:
    StoredTexts& change() { return changesLeft-- > 0 ? texts : throw StorageError("the disk is full"); }
};

std::string savedText(const std::string& scene) {
    return R"({"format": 1, "variables": {}, "objects": {}, "scene": ")" + scene + "\"}";
}

StoreChanges saving(const std::string& scene) {
    return {{{1, std::make_shared<const SavedGame>(savedText(scene))}}, {}, {}};
}

StoreChanges erasing() {
    return {{{1, nullptr}}, {}, {}};
}

StoreChanges setting(const std::string& name, double value) {
    StoreChanges changes;
    changes.lasting.entries[{name, false}] = {std::make_shared<const Items>(std::vector{value})};
    return changes;
}

std::string wordsOf(const std::vector<StoreNotice>& notices) {
    std::string words;
    for (const StoreNotice& notice : notices)
        words += notice.words + '\n';
    return words;
}

constexpr std::string_view savingScene = R"(<var id="n" lasting="1"/>
    <obj><key code="S" save="1" do="n += 1"/><key code="E" erase="1"/><time tm="5000" save="2"/></obj>)";

} // namespace

TEST_CASE("a run replaces and erases its own saves with no word") {
    const auto storage = std::make_shared<MemoryStorage>();
    storage->texts["save-1.json"] = savedText("old");
    StoreFiles files(storage, std::nullopt);
    CHECK(files.write(saving("a")).empty());
    CHECK(files.write(saving("b")).empty());
    CHECK(storage->texts == StoredTexts{{"save-1.json", savedText("b")}});
    CHECK(files.write(erasing()).empty());
    CHECK(storage->texts.empty());
    CHECK(wordsOf(files.takeNotices()) == "");
}

TEST_CASE("what a run has not read or written is kept, and said to be, whichever step fails") {
    for (const std::string& other :
         {savedText("other"), std::string("{\"form"), std::string(), std::string(R"({"format": 2})")}) {
        for (const StoreChanges& change : {saving("mine"), erasing()}) {
            for (int steps = 0; steps <= 2; ++steps) {
                const auto storage = std::make_shared<MemoryStorage>();
                StoreFiles files(storage, std::nullopt);
                storage->texts = {{"save-1.json", other}, {"save-1.kept-1.json", "earlier"}};
                storage->changesLeft = steps;
                const StoreChanges failed = files.write(change);
                CHECK(storage->holdsSomewhere(other));
                CHECK(storage->holdsSomewhere("earlier"));
                const std::string words = wordsOf(files.takeNotices());
                CHECK(mentions(words, "the disk is full") == !failed.empty());
                CHECK(mentions(words, "kept as save-1.kept-2.json") == (steps > 0));
                CHECK((steps < 2 || failed.empty()));
            }
        }
    }
}

TEST_CASE("a save that proves damaged on loading is not erased, and is kept when its slot is saved to") {
    const auto storage = std::make_shared<MemoryStorage>();
    storage->texts["save-1.json"] = savedText("old");
    StoreFiles files(storage, std::nullopt);
    Store after;
    after.damaged.set(1);
    files.write(StoreChanges::between(files.store(), after));
    CHECK(storage->texts.size() == 1);
    files.write(saving("new"));
    CHECK(storage->texts == StoredTexts{{"save-1.json", savedText("new")}, {"save-1.kept-1.json", savedText("old")}});
}

TEST_CASE("two players merge their lasting variables, and keep a copy if both have changed one") {
    const auto storage = std::make_shared<MemoryStorage>();
    StoreFiles one(storage, std::nullopt);
    StoreFiles other(storage, std::nullopt);
    one.write(setting("music", 1));
    other.write(setting("best", 2));
    one.write(setting("music", 3));
    CHECK(storage->texts.size() == 1);
    CHECK(mentions(storage->texts["lasting.json"], R"({"best":2.0,"music":3.0})"));
    one.write(setting("best", 1));
    CHECK(mentions(storage->texts["lasting.kept-1.json"], R"("best":2.0)"));
    CHECK(mentions(wordsOf(one.takeNotices()), "lasting.kept-1.json"));
}

TEST_CASE("a run that replays a recording does not take the saves on the disk for its own") {
    const auto storage = std::make_shared<MemoryStorage>();
    storage->texts["save-1.json"] = savedText("mine");
    StoreFiles files(storage, StoredTexts{{"save-1.json", savedText("recorded")}});
    CHECK(files.store().slots.at(1)->text() == savedText("recorded"));
    files.write(saving("later"));
    CHECK(storage->holdsSomewhere(savedText("mine")));
}

TEST_CASE("saves are written in the background, one job at a time, and a failed one is tried again") {
    const auto storage = std::make_shared<MemoryStorage>();
    std::vector<std::function<void()>> jobs;
    Saver saver({storage, std::nullopt}, [&](std::function<void()> job) { jobs.push_back(std::move(job)); });
    storage->changesLeft = 0;
    saver.update(saving("a"), {});
    saver.update(setting("n", 1), {});
    REQUIRE(jobs.size() == 1);
    jobs[0]();
    saver.update({}, {});
    CHECK(wordsOf(saver.takeNotices()) == "The game could not be saved: the disk is full\n");

    // A lasting variable waits, as it may change at every tick.
    CHECK(jobs.size() == 1);
    REQUIRE(saver.nextCheck() == Clock::time_point(1s));
    storage->changesLeft = 1000;
    saver.update({}, Clock::time_point(1s));
    REQUIRE(jobs.size() == 2);
    jobs[1]();
    CHECK(storage->texts.at("save-1.json") == savedText("a"));
    CHECK(saver.finish(setting("n", 2)));
    CHECK(mentions(storage->texts.at("lasting.json"), "2.0"));
    CHECK_FALSE(saver.nextCheck());
}

TEST_CASE("only live play changes the store") {
    Playing playing(savingScene, "100 key S\n1000 move 1 1");
    Session& session = playing.session;
    const auto play = [&](int tenths) {
        for (; tenths > 0; --tenths)
            session.update(100ms);
        return session.takeStoreChanges();
    };
    CHECK(play(9).empty());
    CHECK(session.timeline().game().store().slots.contains(1));
    const StoreChanges live = play(45);
    CHECK((live.slots.size() == 1 && live.slots.contains(2)));

    session.seek(50 * millisecond);
    CHECK(session.timeline().game().store().slots.empty());
    CHECK(play(60).empty());
    playing.save("s.xml", std::string(savingScene) + "<obj/>");
    CHECK(play(5).empty());

    playing.send("key S");
    const StoreChanges pressed = play(1);
    CHECK((pressed.slots.contains(1) && pressed.lasting.entries.size() == 1));
}

TEST_CASE("a restart begins with what live play has saved") {
    Playing playing(savingScene);
    playing.send("key S");
    playing.session.update(100ms);
    playing.session.seek(0);
    playing.session.restart();
    CHECK(playing.session.timeline().game().store().slots.contains(1));
    CHECK(std::get<double>(playing.session.world().variables(none).front().value) == 1);
}
