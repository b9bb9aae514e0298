#include "app/session/project.hpp"
#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

std::string titled(const std::string& title, const std::string& body = "") {
    return "<scene nm='" + title + "'>" + body + "</scene>";
}

std::string doorTo(const std::string& file) {
    return "<obj><st><key code='N' scene='" + file + "'/></st></obj>";
}

/// A project whose background jobs wait until they are run by hand.
struct Authoring {
    Folder folder;
    FakeClock clock;
    std::vector<std::function<void()>> jobs;
    Project project{{}, clock.source(), [this](std::function<void()> job) { jobs.push_back(std::move(job)); }};

    void settle() {
        for (project.update(); !jobs.empty(); project.update()) {
            for (const std::function<void()>& job : std::exchange(jobs, {}))
                job();
        }
    }

    void open(std::string_view name, std::string_view scene) {
        folder.write(name, scene);
        project.open(folder / name);
        settle();
    }

    void save(std::string_view name, std::string_view scene) {
        folder.write(name, scene);
        project.noteFileChange();
        clock.now += 1s;
        settle();
    }

    void goThroughDoor() {
        for (const Input& input : inputsOf("0 key N\n0 keyup N"))
            project.session()->input(input);
        project.session()->update(100ms);
        settle();
    }

    [[nodiscard]] std::string title() const { return project.session()->world().scene().title; }
};

} // namespace

TEST_CASE("the last scene plays on while another loads, and the latest to be opened wins") {
    Authoring authoring;
    authoring.open("a.xml", titled("A"));
    authoring.folder.write("b.xml", titled("B"));
    authoring.folder.write("c.xml", titled("C"));
    authoring.project.open(authoring.folder / "b.xml");
    authoring.project.open(authoring.folder / "c.xml");
    authoring.project.update();
    CHECK(authoring.title() == "A");
    CHECK(authoring.project.loading().value().file.name() == "c.xml");
    std::ranges::reverse(authoring.jobs);
    authoring.settle();
    CHECK(authoring.title() == "C");
    CHECK(!authoring.project.loading());
}

TEST_CASE("a reload waits for the editor to finish, and a save during a load gets another") {
    Authoring authoring;
    Project& project = authoring.project;
    authoring.open("a.xml", titled("A"));
    authoring.folder.write("a.xml", titled("Second"));
    project.noteFileChange();
    project.update();
    CHECK(authoring.jobs.empty());
    authoring.clock.now = project.nextCheck().value();
    project.update();
    REQUIRE(authoring.jobs.size() == 1);
    std::exchange(authoring.jobs, {}).front()();

    authoring.save("a.xml", titled("The third"));
    CHECK(authoring.title() == "The third");
    CHECK(!project.nextCheck());
}

TEST_CASE("a broken save shows its errors over the last good scene until it is mended") {
    Authoring authoring;
    authoring.open("a.xml", titled("A"));
    authoring.project.session()->update(5s);
    authoring.project.takeFilesToWatch();
    authoring.save("a.xml", "<oops/>");
    CHECK(authoring.title() == "A");
    CHECK(authoring.project.errorsToShow() != nullptr);
    // Were they handed on as they were first read, the save would be seen again for ever.
    const std::vector<files::File> watched = authoring.project.takeFilesToWatch().files;
    CHECK(!watched.empty());
    CHECK(std::ranges::none_of(watched, &files::File::hasChanged));

    authoring.project.dismissErrors();
    CHECK(authoring.project.errorsToShow() == nullptr);
    CHECK(authoring.project.hasErrors());
    authoring.save("a.xml", titled("Mended"));
    CHECK(authoring.title() == "Mended");
    CHECK(authoring.project.session()->transport().time == 5 * second);
    CHECK(!authoring.project.hasErrors());
}

TEST_CASE("a broken file is opened once it is mended, unless its errors have been dismissed") {
    for (const bool dismisses : {false, true}) {
        Authoring authoring;
        authoring.open("a.xml", titled("A"));
        authoring.open("b.xml", "<oops/>");
        CHECK(authoring.project.hasFailedLoad());
        if (dismisses)
            authoring.project.dismissErrors();
        authoring.save("b.xml", titled("Mended"));
        CHECK(authoring.title() == (dismisses ? "A" : "Mended"));
        CHECK(!authoring.project.hasErrors());
    }
}

TEST_CASE("the next scenes are loaded ahead and watched, and only those that the run has been in must load") {
    Authoring authoring;
    authoring.folder.write("b.xml", titled("B", doorTo("c.xml")));
    authoring.folder.write("c.xml", titled("C"));
    authoring.open("a.xml", titled("A", doorTo("b.xml")));
    REQUIRE(authoring.project.nextScenes().size() == 1);
    CHECK(authoring.project.nextScenes().front()->title == "B");
    std::set<std::string> watched;
    for (const files::File& file : authoring.project.takeFilesToWatch().files)
        watched.insert(file.path().name());
    CHECK((watched.contains("a.xml") && watched.contains("b.xml") && !watched.contains("c.xml")));

    authoring.goThroughDoor();
    const Scene* const first = &authoring.project.session()->firstScene();
    authoring.save("c.xml", "<oops/>");
    CHECK(!authoring.project.hasErrors());
    authoring.save("b.xml", titled("B again"));
    CHECK(authoring.title() == "B again");
    CHECK(&authoring.project.session()->firstScene() == first);

    authoring.save("b.xml", "<oops/>");
    CHECK(authoring.project.hasFailedLoad());
    authoring.save("a.xml", titled("No door"));
    CHECK(authoring.title() == "No door");
    CHECK(!authoring.project.hasErrors());
}
