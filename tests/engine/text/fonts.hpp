#pragma once

#include "engine/files/bundled.hpp"
#include "engine/text/layout.hpp"

#include <string>
#include <vector>

// Debian's fonts, from the `test` group of scripts/packages.
namespace sp::test {

inline const std::string fontFolder = "/usr/share/fonts/truetype/";
inline const std::string dejaVu = "dejavu/DejaVuSans.ttf";
inline const std::string dejaVuBold = "dejavu/DejaVuSans-Bold.ttf";
inline const std::string latin = "noto/NotoSans-Regular.ttf";
inline const std::string arabic = "noto/NotoNaskhArabic-Regular.ttf";
inline const std::string hebrew = "noto/NotoSansHebrew-Regular.ttf";
inline const std::string devanagari = "noto/NotoSansDevanagari-Regular.ttf";
inline const std::string thai = "noto/NotoSansThai-Regular.ttf";
inline const std::string chinese = "droid/DroidSansFallbackFull.ttf";
inline const std::string emoji = "noto/NotoColorEmoji.ttf";

inline std::shared_ptr<const text::Face> faceOf(const std::string& name) {
    return text::Face::open(files::File(fontFolder + name));
}

/// Each is the fallback of the one before it, and the default font comes last.
inline text::Font fontOf(const std::vector<std::string>& names) {
    std::vector<text::FontDeclaration> declarations(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        declarations[i].face = faceOf(names[i]);
        if (i > 0)
            declarations[i - 1].fallbacks = {&declarations[i]};
    }
    return {declarations.front(), {.face = text::Face::open(files::defaultFont())}};
}

inline text::StyledText marked(std::string_view markup) {
    return text::MarkupReader().read(markup);
}

inline text::Layout layoutOf(std::string_view markup, const text::Style& style) {
    text::Layout layout;
    text::layOut(marked(markup), style, layout);
    return layout;
}

} // namespace sp::test
