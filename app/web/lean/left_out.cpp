// What the lean player does without. `export` has checked its game, and has picked the full player instead for a game
// with any file that needs one of these: see app/export/web_needs.cpp.
#include "engine/files/memory.hpp"
#include "engine/files/other_formats.hpp"
#include "engine/load/lint/lint.hpp"
#include "engine/load/xml/checker.hpp"
#include "engine/pack/pack.hpp"
#include "engine/picture/formats/format.hpp"
#include "engine/sound/codecs.hpp"

#include <hb-aat.h>
#include <hb-ot.h>
#include <iconv.h>

namespace sp::load {

void warnOfUnreachableStates(Draft&, std::span<const Node* const>) {}
void warnOfCommandsThatNeverRun(Draft&) {}
void warnOfSurprises(Draft&) {}
void warnOfTextsThatCannotShow(Draft&) {}
void checkLayers(Draft&) {}
void reportCycles(Draft&) {}

std::optional<Flaw> explainFailure(const std::string&) {
    return std::nullopt;
}

} // namespace sp::load

namespace sp::picture {

constexpr Format unread{[](std::string_view) { return false; }, nullptr, nullptr};
const Format gif = unread, webp = unread, bmp = unread, tga = unread;

} // namespace sp::picture

const sp::files::OtherFormat* sp::files::recognise(std::string_view) {
    return nullptr;
}

sp::files::File sp::pack::firstSceneOf(const files::File& file) {
    return file;
}

// Only libsndfile reads from a stream.
std::unique_ptr<std::istream> sp::files::Memory::open(const Path&) const {
    return nullptr;
}
std::unique_ptr<sp::sound::Decoder> sp::sound::openWithSndfile(std::unique_ptr<std::istream>) {
    return nullptr;
}

// The C library's would bring its tables of every encoding.
iconv_t iconv_open(const char*, const char*) {
    return reinterpret_cast<iconv_t>(-1);
}
std::size_t iconv(iconv_t, char**, std::size_t*, char**, std::size_t*) {
    return 0;
}
int iconv_close(iconv_t) {
    return 0;
}

// The lean HarfBuzz reads neither Apple's tables nor colours.
hb_bool_t hb_aat_layout_has_substitution(hb_face_t*) {
    return 0;
}
hb_bool_t hb_aat_layout_has_positioning(hb_face_t*) {
    return 0;
}
hb_bool_t hb_ot_color_has_layers(hb_face_t*) {
    return 0;
}
