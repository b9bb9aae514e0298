#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;
namespace fs = std::filesystem;

namespace {

std::string contents(const fs::path& file) {
    return files::File(file).read();
}

} // namespace

TEST_CASE("a recording has each event at once, and what is undone as comments") {
    Playing playing(busyScene, "100 key B\n110 keyup B");
    const fs::path file = playing.folder / "run.input";
    playing.session.record(file);
    playing.session.update(1s);
    playing.send("key A");
    CHECK(contents(file) == "seed 1\n100 key B\n110 keyup B\n1010 key A\n");
    playing.session.seek(500 * millisecond);
    playing.send("press 1 2");
    CHECK(contents(file) == "seed 1\n100 key B\n110 keyup B\n# undone: 1010 key A\n510 press 1 2\n");
    playing.session.restart();
    CHECK(inputsOf(contents(file)).empty());
    CHECK(!playing.session.takeRecordingFault());
}

TEST_CASE("older recordings are kept aside, each under a name of its own") {
    Playing playing(busyScene);
    playing.folder.write("run-1.input", "not ours");
    for (const std::string_view old : {"seed 7\n5 key A\n", "5 key B\noops\n", ""}) {
        playing.folder.write("run.input", old);
        playing.session.record(playing.folder / "run.input");
        CHECK(contents(playing.folder / "run.input") == "seed 1\n");
    }
    CHECK(contents(playing.folder / "run-1.input") == "not ours");
    CHECK(contents(playing.folder / "run-2.input") == "seed 7\n5 key A\n");
    CHECK(contents(playing.folder / "run-3.input") == "5 key B\noops\n");
    CHECK(!fs::exists(playing.folder / "run-4.input"));
}

TEST_CASE("a recording takes the place of no other file") {
    Playing playing("<res id='p' file='missing.png'/><obj res='p'/>");
    playing.folder.write("notes.txt", "my notes");
    fs::copy(source("assets/icon-64.png"), playing.folder / "elsewhere.png");
    for (const std::string_view name : {"notes.txt", "elsewhere.png", "s.xml"}) {
        CAPTURE(name);
        const std::string before = contents(playing.folder / name);
        playing.session.record(playing.folder / name);
        CHECK(mentions(playing.session.takeRecordingFault().value_or(""), "nothing is recorded"));
        CHECK(contents(playing.folder / name) == before);
    }
    playing.session.record(playing.folder / "missing.png");
    CHECK(mentions(playing.session.takeRecordingFault().value_or(""), "the scene uses that file"));
    CHECK(!playing.session.isRecording());
}

TEST_CASE("a recording that is touched during play stops, says why and is left alone, and the run goes on") {
    for (const bool undoes : {false, true}) {
        for (const std::string_view fate : {"moved", "deleted", "changed"}) {
            CAPTURE(undoes);
            CAPTURE(fate);
            Playing playing(busyScene);
            const fs::path file = playing.folder / "run.input";
            playing.session.record(file);
            playing.send("click 1 1");
            if (fate == "moved")
                fs::rename(file, playing.folder / "moved.input");
            else if (fate == "deleted")
                fs::remove(file);
            else
                playing.folder.write("run.input", "# mine\n");
            if (undoes)
                playing.session.restart();
            playing.send("key A");

            CHECK(mentions(playing.session.takeRecordingFault().value_or(""), fate));
            CHECK(!playing.session.isRecording());
            CHECK(playing.script().ends_with("10 key A\n"));
            CHECK((fate == "changed" ? contents(file) == "# mine\n" : !fs::exists(file)));
        }
    }
}
