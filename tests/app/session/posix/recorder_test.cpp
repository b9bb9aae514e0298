#include "app/platform/process.hpp"
#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;
namespace fs = std::filesystem;

namespace {

/// While it lives, the disk is as good as full at this many bytes a file.
class SizeLimit {
public:
    explicit SizeLimit(rlim_t bytes) {
        reportFailedWrites();
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    SizeLimit(const SizeLimit&) = delete;
    SizeLimit& operator=(const SizeLimit&) = delete;
    ~SizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

} // namespace

TEST_CASE("a recording does not follow a link to the scene") {
    Playing playing(busyScene);
    const std::string before = files::File(playing.folder / "s.xml").read();
    fs::create_symlink("s.xml", playing.folder / "link.input");
    playing.session.record(playing.folder / "link.input");
    CHECK(mentions(playing.session.takeRecordingFault().value_or(""), "nothing is recorded"));
    CHECK(files::File(playing.folder / "link.input").read() == before);
}

TEST_CASE("a full disk leaves a recording of whole lines") {
    Playing playing(busyScene);
    const fs::path file = playing.folder / "run.input";
    playing.session.record(file);
    {
        const SizeLimit limit(20);
        playing.send("key A");
        playing.send("key B");
        playing.send("key C");
    }
    CHECK(mentions(playing.session.takeRecordingFault().value_or(""), "the recording stops here: cannot write"));
    CHECK(files::File(file).read() == "seed 1\n10 key A\n");
    CHECK(playing.script() == "10 key A\n10 key B\n10 key C\n");
}
