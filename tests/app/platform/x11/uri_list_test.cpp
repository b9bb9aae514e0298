#include "app/platform/x11/uri_list.hpp"

#include <doctest/doctest.h>

#include <string>

namespace {

using namespace std::string_view_literals;

/// Each file followed by `|`.
std::string filesListedIn(std::string_view list) {
    std::string all;
    for (const std::filesystem::path& file : sp::app::filesInUriList(list))
        all += file.string() + '|';
    return all;
}

} // namespace

TEST_CASE("a dropped list may have any line ends, comments and a closing NUL") {
    CHECK(filesListedIn("file:///a.xml\r\nfile:///b.xml\r\n") == "/a.xml|/b.xml|");
    CHECK(filesListedIn("# from a file manager\nfile:///a.xml\n\nfile:///b.xml") == "/a.xml|/b.xml|");
    CHECK(filesListedIn("file:///a.xml\0"sv) == "/a.xml|");
    CHECK(filesListedIn("").empty());
}

TEST_CASE("a dropped file may be written with a host, one slash or no scheme") {
    for (const char* const uri :
         {"file://localhost/a.xml", "file://desk/a.xml", "file:/a.xml", "FILE:///a.xml", "/a.xml"})
        CHECK(filesListedIn(uri) == "/a.xml|");
}

TEST_CASE("escapes in a dropped name are decoded once") {
    CHECK(filesListedIn("file:///two%20words%23%2525.xml") == "/two words#%25.xml|");
    CHECK(filesListedIn("file:///%D0%AF%d1%8f.xml") == "/Яя.xml|");
}

TEST_CASE("a dropped name that was sent unescaped is taken as it is") {
    CHECK(filesListedIn("file:///Я #1 100%.xml") == "/Я #1 100%.xml|");
    CHECK(filesListedIn("file:///%zz%-1%4") == "/%zz%-1%4|");
}

TEST_CASE("what is not a local file is passed over") {
    CHECK(filesListedIn("trash:///a.xml\nfile://host\nfile:\nrelative.xml\nfile:///cut%00.xml\nfile:///b.xml") ==
          "/b.xml|");
}
