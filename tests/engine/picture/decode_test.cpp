// tests/program/test_pictures.py compares every format with ImageMagick; these are the cases that it cannot write.
#include "engine/picture/formats/png.hpp"
#include "tests/engine/picture/samples.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

using namespace sp;
using namespace sp::test;
using namespace std::string_literals;

namespace {

std::string complaintAbout(std::string_view bytes) {
    return picture::faultOf([&] { picture::decode(bytes, [](const Image&) {}); }).value_or(picture::Fault{}).message;
}

std::string artFile(const std::string& name) {
    return files::File(source("tests/cases/art/" + name)).read();
}

std::vector<Color> firstPixels(std::string_view bytes) {
    std::vector<Color> pixels;
    picture::decode(bytes, [&](const Image& still) { pixels.assign(still.pixels().begin(), still.pixels().end()); });
    return pixels;
}

/// Two pixels in a row. `rest` follows the header.
std::string bmpFile(char bits, char pixelsAt, const std::string& rest) {
    return "BM\0\0\0\0\0\0\0\0"s + pixelsAt + "\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0"s + bits + std::string(25, '\0') +
           rest;
}

} // namespace

TEST_CASE("the quick PNG decoder agrees with libpng, whatever the filters") {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        const auto below = [&](Index end) { return static_cast<Index>(random() % end); };
        const Extent size{1 + below(20), 1 + below(20)};
        const Index channels = 3 + below(2);
        std::string rows;
        for (Index y = 0; y < size.height; ++y) {
            rows += static_cast<char>(below(5));
            for (Index i = 0; i < size.width * channels; ++i) // small differences make the ties that Paeth must break
                rows += static_cast<char>(round % 2 == 0 ? below(256) : below(3) - 1);
        }
        const std::string file = pngOfRows(size, channels, rows);
        const Image quick = picture::decodeCommonPng(file, size).value_or(Image());
        REQUIRE(std::ranges::equal(quick.pixels(), picture::decodeAnyPng(file, size).pixels()));
    }
}

TEST_CASE("a file that is cut short is damaged, or has all its pixels") {
    const std::string tga = "\0\0\x0a\0\0\0\0\0\0\0\0\0\3\0\1\0\x18\0\x81\1\2\3\0\4\5\6"s;
    for (const std::string& file : {artFile("sheet.png"), artFile("spaced.png"), artFile("turned.jpg"), tga,
                                    bmpFile(24, 54, "\1\2\3\4\5\6\0\0"s)}) {
        const std::vector<Color> whole = firstPixels(file);
        for (std::size_t length = 1; length < file.size(); ++length) {
            INFO(file.substr(0, 4), " cut to ", length);
            const std::string complaint = complaintAbout(file.substr(0, length));
            REQUIRE(
                (complaint.empty() ? firstPixels(file.substr(0, length)) == whole : mentions(complaint, "damaged")));
        }
    }
}

TEST_CASE("a GIF may lack its closing byte, but not part of a frame") {
    const std::string file = artFile("blink.gif");
    CHECK(picture::readHeader(file.substr(0, file.size() - 1)).delays ==
          std::vector{500 * millisecond, 200 * millisecond});
    CHECK(mentions(complaintAbout(file.substr(0, file.size() - 4)), "damaged"));
}

TEST_CASE("a BMP's short palette and a gap before its pixels are read as they stand") {
    CHECK(firstPixels(bmpFile(8, 58, "\0\0\xff\0"s + "\0\xf0\0\0"s)) == std::vector{red, Color{0, 0, 0}});
    CHECK(firstPixels(bmpFile(24, 58, "gap!"s + "\0\0\xff\xff\0\0\0\0"s)) == std::vector{red, blue});
}

TEST_CASE("a header that lies beyond the usual start of a file is found") {
    const auto source = std::make_shared<files::Memory>();
    const std::string jpeg = artFile("turned.jpg");
    source->write("a.jpg", jpeg.substr(0, 2) + "\xff\xfe\x20\x02" + std::string(0x2000, ' ') + jpeg.substr(2));
    CHECK(picture::readHeader(files::File("a.jpg", source)).size == Extent{20, 40});
}

TEST_CASE("a format that is not read is called by its name") {
    for (const auto& [bytes, name] : {std::pair{"\0\0\0\x18"s + "ftypmp42", "MP4"},
                                      {"\0\0\0\x18"s + "ftypheic", "HEIC"},
                                      {"\0\0\0\x1c"s + "ftypavif", "AVIF"},
                                      {"<?xml version='1.0'?>\n<!-- drawn -->\n<svg/>", "SVG"},
                                      {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
                                      {"\x10\x02\0\0\xe0\xa5\3\0"s, "Aseprite"}}) {
        const std::string complaint = complaintAbout(bytes);
        INFO(complaint);
        CHECK((mentions(complaint, name) && mentions(complaint, "not supported") && !mentions(complaint, "damaged")));
    }
    CHECK(mentions(complaintAbout(""), "empty"));
}

TEST_CASE("an animation is refused from its header if its frames are too many or too large") {
    const std::string frame = ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"s;
    const auto gif = [&](const std::string& size, std::size_t frames) {
        return "GIF89a" + size + "\x80\0\0\0\0\0\xff\xff\xff"s + repeated(frame, frames) + ";";
    };
    CHECK(picture::readHeader(gif("\1\0\1\0"s, 65'536)).stills() == 65'536);
    CHECK_THROWS_AS(picture::readHeader(gif("\1\0\1\0"s, 65'537)), files::LimitError);
    CHECK_THROWS_AS(picture::readHeader(gif("\0\x20\0\x20"s, 5)), files::LimitError);
}

TEST_CASE("a JPEG of endless scans is refused") {
    std::string jpeg = artFile("turned.jpg");
    jpeg[jpeg.find("\xff\xc0") + 1] = '\xc2';
    jpeg.resize(jpeg.find("\xff\xda"));
    const std::string scan = "\xff\xda\0\x08\1\1\0\0\0\x10"s + std::string(16, '\0'); // refines one bit of brightness
    CHECK(mentions(complaintAbout(jpeg + repeated(scan, 200) + "\xff\xd9"), "scans than the limit of 100"));
}
