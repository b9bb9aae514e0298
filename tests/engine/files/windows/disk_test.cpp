#include "engine/files/file.hpp"
#include "engine/files/native.hpp"
#include "engine/files/windows/win32.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <istream>
#include <random>
#include <sstream>

#include <windows.h>

using namespace sp;
using namespace sp::test;
using files::File;

TEST_CASE("a file that is being read can be saved over, and its stream then ends") {
    const Folder folder;
    folder.write("music.ogg", std::string(200'000, 'a'));
    const auto stream = File(folder / "music.ogg").open();
    REQUIRE(stream->get() == 'a');
    folder.write("saved.tmp", std::string(300'000, 'b'));
    CHECK(!files::replace(folder / "saved.tmp", folder / "music.ogg"));
    const std::string rest(std::istreambuf_iterator<char>(*stream), {});
    CHECK(rest.size() < 199'999);
    CHECK(rest.find('b') == std::string::npos);
}

TEST_CASE("a file's stream reads and seeks as one in memory does") {
    std::mt19937 random(1);
    std::string bytes(300'000, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(random());
    const Folder folder;
    folder.write("a.bin", bytes);
    const auto file = File(folder / "a.bin").open();
    std::istringstream memory(bytes);
    for (int step = 0; step < 300; ++step) {
        const auto length = static_cast<std::streamsize>(random() % (step % 3 == 0 ? 150'000 : 100));
        const auto back = -static_cast<std::streamoff>(random() % (step % 2 == 0 ? 200 : 250'000));
        const auto read = [&](std::istream& stream) {
            std::string got(static_cast<std::size_t>(length), '\0');
            got.resize(static_cast<std::size_t>(stream.read(got.data(), length).gcount()));
            stream.clear();
            stream.seekg(back, step % 5 == 0 ? std::ios::end : std::ios::cur);
            stream.clear();
            return std::pair(got, std::streamoff(stream.tellg()));
        };
        REQUIRE((read(*file) == read(memory)));
    }
}

TEST_CASE("a file has one identity in any letter case and with either slash, and a path may be long") {
    const Folder folder;
    folder.write("Арт/Дверь.png", "");
    const File file(folder / "Арт/Дверь.png");
    CHECK(File(folder / "арт\\ДВЕРЬ.PNG").version() == file.version());
    CHECK(file.identity().text().ends_with("/Арт/Дверь.png"));

    const files::Path deep = folder / std::string(240, 'd');
    REQUIRE(CreateDirectoryW(win32::systemPath(deep).c_str(), nullptr) != 0);
    const files::Path distant = deep / "a.xml";
    std::FILE* const written = files::openToWrite(distant, files::Writing::New);
    REQUIRE(written != nullptr);
    std::fputs("one\n", written);
    std::fclose(written);
    CHECK(File(distant).read() == "one\n");
    CHECK(files::openToWrite(distant, files::Writing::New) == nullptr);
}

TEST_CASE("the standard library takes a name as UTF-8") {
    CHECK(std::filesystem::path("ж中\U0001F600").native() == L"ж中\U0001F600");
}

TEST_CASE("a path on another computer keeps the name of its server") {
    const files::Path scene = std::filesystem::path(LR"(\\server\share\game\hall.xml)");
    CHECK(scene.resolve("art\\door.png").text() == "//server/share/game/art/door.png");
    CHECK(win32::systemPath(scene) == LR"(\\server\share\game\hall.xml)");
    CHECK(win32::plainPath(LR"(\\?\UNC\server\share\game\hall.xml)") == scene);
}

TEST_CASE("a device is not opened as a file") {
    CHECK_THROWS_WITH(File("NUL").requireReadable(), "it is not a regular file");
}
