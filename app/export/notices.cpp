#include "app/export/notices.hpp"

#include "engine/base/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/assets/fonts.hpp"
#include "engine/text/face.hpp"

#include <fmt/core.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>

namespace sp::app {
namespace {

/// Only the customary names count, as a `licence key.txt` must not be given away.
bool isLicence(const files::Path& file) {
    constexpr std::array<std::string_view, 7> stems = {"license", "licence", "copying", "copyright",
                                                       "ofl",     "notice",  "credits"};
    const std::string extension = file.extension();
    const std::string name = toLower(file.name());
    return (extension.empty() || extension == ".txt" || extension == ".md") &&
           std::ranges::count(stems, name.substr(0, name.size() - extension.size())) > 0;
}

std::string noticeUnder(std::string_view title, std::string_view text) {
    return trim(text).empty() ? "" : fmt::format("==== {} ====\n\n{}\n\n", title, trim(text));
}

} // namespace

std::string fontNotice(const files::File& font) {
    const std::shared_ptr<const text::Face> face = text::Face::open(font);
    hb_face_t* const tables = hb_font_get_face(face->shaper());
    std::string notice;
    for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_COPYRIGHT, HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL}) {
        unsigned room = hb_ot_name_get_utf8(tables, id, HB_LANGUAGE_INVALID, nullptr, nullptr) + 1;
        std::string words(room, '\0');
        hb_ot_name_get_utf8(tables, id, HB_LANGUAGE_INVALID, &room, words.data());
        if (room > 0)
            notice.append(trim(words.substr(0, room))).append("\n\n");
    }
    return noticeUnder(font.path().name(), notice);
}

std::vector<files::File> licencesIn(const files::Path& folder, const std::shared_ptr<const files::Source>& source) {
    std::vector<files::File> found;
    for (const std::string& name : source->list(folder, limits::filesInFolder)) {
        if (isLicence(name) && source->status(folder / name).kind == files::Status::Kind::Regular)
            found.emplace_back(folder / name, source);
    }
    return found;
}

std::string noticesOf(const Contents& contents) {
    std::string notices;
    for (const auto& [name, content] : contents) {
        if (load::Fonts::hasFontExtension(name) && std::holds_alternative<files::File>(content)) {
            notices += fontNotice(std::get<files::File>(content));
        } else if (isLicence(name)) {
            std::string text = bytesOf(content);
            notices += noticeUnder(name, files::decode(text) ? bytesOf(content) : text);
        }
    }
    return notices;
}

} // namespace sp::app
