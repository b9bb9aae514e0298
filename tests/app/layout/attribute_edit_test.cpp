#include "app/layout/attribute_edit.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

struct Encoding {
    const char* name;
    std::string_view mark;
    bool isDeclared;
    /// Words that it can write. Some have bytes that would be quotes or brackets in ASCII.
    const char* words;
};

constexpr auto encodings = std::to_array<Encoding>({
    {"UTF-8", "", false, "é鍵😀"},
    {"UTF-8", "\xef\xbb\xbf", true, "Зоя"},
    {"UTF-16LE", "\xff\xfe", false, "∼㸢😀"},
    {"UTF-16BE", "\xfe\xff", false, "∼㸢😀"},
    {"WINDOWS-1251", "", true, "Графиня"},
    {"WINDOWS-1255", "", true, "שלום"},
    {"ISO-8859-1", "", true, "Zoë"},
    {"KOI8-R", "", true, "ключ"},
    {"SHIFT_JIS", "", true, "表ソ鍵"},
    {"GB18030", "", true, "钥匙😀"},
    {"ISO-2022-JP", "", true, "あ湿鍵"},
});

/// Wine has no tables for some.
bool isKnown(const Encoding& encoding) {
    iconv_t converter = iconv_open(encoding.name, "UTF-8");
    return reinterpret_cast<std::intptr_t>(converter) != -1 && iconv_close(converter) == 0;
}

std::string encode(std::string text, const Encoding& encoding) {
    iconv_t converter = iconv_open(encoding.name, "UTF-8");
    std::string bytes(4 * text.size(), '\0');
    char* in = text.data();
    char* out = bytes.data();
    std::size_t inLeft = text.size();
    std::size_t outLeft = bytes.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    REQUIRE(inLeft == 0);
    return std::string(encoding.mark).append(bytes.data(), out);
}

/// Writes one scene twice over: as it is, and as it should be once one object's `y` is -12.5.
class Twins {
public:
    std::string before;
    std::string after;
    /// The id of that object.
    std::string moved;

    Twins(Seed seed, const Encoding& encoding)
        : random_(seed), words_(encoding.words), lineEnd_(pick({"\n", "\r\n", "\r"})) {
        if (encoding.isDeclared)
            both("<?xml version='1.0' encoding=\"" + std::string(encoding.name) + "\"?>" + lineEnd_);
        const bool hasRoot = random_.next() < 0.7;
        both(hasRoot ? pick({"<scene>", "<!DOCTYPE scene [<!ELEMENT obj ANY>]><Scene nm='a > b'>"}) : "");
        const int objects = 1 + static_cast<int>(random_.next() * 6);
        const int chosen = static_cast<int>(random_.next() * objects);
        for (int object = 0; object < objects; ++object)
            addObject("o" + std::to_string(object), object == chosen);
        both((hasRoot ? "</scene>" : "") + pick({"", lineEnd_}));
    }

private:
    std::string pick(std::initializer_list<std::string> choices) {
        return choices.begin()[static_cast<std::size_t>(random_.next() * static_cast<double>(choices.size()))];
    }
    std::string space() { return pick({" ", " ", "\t", lineEnd_ + "  "}); }
    void both(const std::string& text) {
        before += text;
        after += text;
    }

    void addObject(const std::string& id, bool isChosen) {
        moved = isChosen ? id : moved;
        both(pick(
            {"", lineEnd_, "<!-- <obj y='1'/> " + words_ + "'s -->", "<?pi <obj/> ?>", "<var id='v" + id + "'/>"}));
        both(pick({"<obj", "<OBJ"}) +
             pick({"", space() + "nm=\"" + words_ + "\"", " nm='y=\"3\" <obj> " + words_ + "'"}) + space() + "id='" +
             id + "'");
        const std::string quote = pick({"\"", "'"});
        if (random_.next() < 0.3) {
            after += isChosen ? " y=\"-12.5\"" : "";
        } else {
            both(space() + pick({"", "sy='2' "}) + pick({"y", "Y"}) + pick({"=", " = "}) + quote);
            const std::string old = pick({"7", " 1,5 ", "", "+1e2"});
            before += old;
            after += isChosen ? "-12.5" : old;
            both(quote);
        }
        both(pick({"/>", " />", space() + "text='" + words_ + "'><init if='y<1' py=\"4\"/></obj >"}));
    }

    RandomStream random_;
    std::string words_;
    std::string lineEnd_;
};

} // namespace

TEST_CASE("writing an attribute changes no other byte, in any encoding and with any line ends") {
    CHECK(std::ranges::count_if(encodings, isKnown) >= 9);
    for (const Encoding& encoding : encodings) {
        if (!isKnown(encoding))
            continue;
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Twins twins(seed, encoding);
            INFO(std::string(encoding.name), ": ", twins.before);
            const std::string bytes = encode(twins.before, encoding);
            const Loaded loaded = loadText(bytes);
            REQUIRE_MESSAGE(loaded.scene, loaded.diagnostics.text());
            const Index element = loaded.scene->kindOf(objectNamed(*loaded.scene, twins.moved)).element;
            const std::string edited = withAttribute(bytes, element, "y", "-12.5");
            REQUIRE(edited == encode(twins.after, encoding));
            CHECK(attributeIn(edited, element, "y") == "-12.5");
        }
    }
}
