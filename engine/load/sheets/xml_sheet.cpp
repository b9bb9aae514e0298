#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/load/numbers.hpp"
#include "engine/load/sheets/layout.hpp"

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>

namespace sp::load {
namespace {

std::string textOf(const tinyxml2::XMLElement& element, const char* attribute) {
    const char* const text = element.Attribute(attribute);
    return text != nullptr ? text : "";
}

double numberOf(const tinyxml2::XMLElement& element, const char* attribute, std::optional<double> otherwise = {}) {
    const char* const text = element.Attribute(attribute);
    if (text == nullptr && otherwise)
        return *otherwise;
    try {
        if (const std::optional<double> number = parseNumber(text != nullptr ? text : ""))
            return *number;
    } catch (const expr::Error&) { // an ambiguous number is as good as none
    }
    throw files::FileError(fmt::format("the SubTexture on its line {} has no number for {}; export the sheet again",
                                       element.GetLineNum(), attribute));
}

/// `width` and `height` are those of the area in the picture, so after any rotation. `frameX` and `frameY` say where
/// the untrimmed frame starts, seen from the trimmed pixels, and so are negative.
picture::Cut cutOf(const tinyxml2::XMLElement& element) {
    const auto length = [&](const char* name, std::optional<double> otherwise = {}) {
        return pixels(numberOf(element, name, otherwise), name);
    };
    const std::string rotated = textOf(element, "rotated");
    picture::Cut cut{.area = {length("x"), length("y"), length("width"), length("height")},
                     .isRotated = equalIgnoringCase(rotated, "true") || rotated == "1"};
    if (const Extent untrimmed{length("frameWidth", 0), length("frameHeight", 0)}; untrimmed.area() > 0) {
        cut.size = untrimmed;
        cut.offsetX = -signedPixels(numberOf(element, "frameX", 0), "frameX");
        cut.offsetY = -signedPixels(numberOf(element, "frameY", 0), "frameY");
    } else if (cut.isRotated) {
        cut.size = {cut.area.height, cut.area.width};
    }
    return cut;
}

} // namespace

SheetLayout readXmlSheet(const std::string& text) {
    tinyxml2::XMLDocument document;
    if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS || document.RootElement() == nullptr)
        throw files::FileError(fmt::format("its XML is damaged at its line {}; export the sheet again",
                                           std::max(document.ErrorLineNum(), 1)));
    const tinyxml2::XMLElement& root = *document.RootElement();
    if (root.FirstChildElement("SubTexture") == nullptr)
        throw files::FileError(fmt::format("XML that starts with {} and has no SubTexture is not supported as a sheet; "
                                           "export it for Starling or Sparrow, or as JSON",
                                           quote(root.Name())));
    SheetLayout layout;
    layout.pages.push_back({textOf(root, "imagePath")});
    for (const tinyxml2::XMLElement* frame = root.FirstChildElement("SubTexture"); frame != nullptr;
         frame = frame->NextSiblingElement("SubTexture"))
        layout.addFrame({textOf(*frame, "name"), 0, cutOf(*frame)});
    return layout;
}

} // namespace sp::load
