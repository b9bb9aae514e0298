#include "engine/load/xml/checker.hpp"

#include "engine/base/text.hpp"
#include "engine/load/xml/scanner.hpp"

namespace sp::load {

std::optional<Flaw> explainFailure(const std::string& text) {
    using enum XmlPiece::Sort;
    XmlScanner scanner(text);
    const std::string_view content = trim(text);
    if (content.empty())
        return Flaw{0, "the file is empty; a scene starts with <scene>"};
    if (!content.starts_with('<'))
        return Flaw{scanner.offsetOf(content), "this is some other kind of file, not XML; a scene starts with <scene>"};
    try {
        for (XmlPiece piece = scanner.next(); piece.sort != End; piece = scanner.next()) {
            if (const std::string_view words = trim(piece.written);
                (piece.sort == Text || piece.sort == Cdata) && !words.empty())
                return Flaw{scanner.offsetOf(words), "there is text outside any tag; to show words use a text "
                                                     "attribute, and for a note <!-- -->"};
        }
        return std::nullopt;
    } catch (const Flaw& flaw) {
        return flaw;
    }
}

} // namespace sp::load
