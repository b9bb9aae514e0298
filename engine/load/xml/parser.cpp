#include "engine/load/xml/parser.hpp"

#include "engine/load/xml/checker.hpp"
#include "engine/load/xml/normalise.hpp"

#include <algorithm>

namespace sp::load {

std::optional<Flaw> parseXml(const SourceFile& file, tinyxml2::XMLDocument& xml) {
    try {
        // A copy, so that messages show lines as they were written.
        if (std::string text = file.text;
            normalise(text) && xml.Parse(text.data(), text.size()) == tinyxml2::XML_SUCCESS)
            return std::nullopt;
    } catch (const Flaw& limit) {
        return limit;
    }
    if (std::optional<Flaw> slip = explainFailure(file.text))
        return slip;
    if (xml.ErrorID() == tinyxml2::XML_ERROR_EMPTY_DOCUMENT) // an included file may hold only comments
        return std::nullopt;
    const auto line = static_cast<std::size_t>(std::max(xml.ErrorLineNum(), 1));
    return Flaw{file.lineStarts.at(line - 1), "the XML is malformed here"};
}

} // namespace sp::load
