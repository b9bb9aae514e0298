#include "engine/base/text.hpp"
#include "engine/files/json.hpp"
#include "engine/load/sheets/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

using Json = nlohmann::json;

/// Null if there is none.
const Json& member(const Json& object, const char* name) {
    static const Json nothing;
    const auto found = object.find(name);
    return found == object.end() ? nothing : *found;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

/// Not every packer writes a JSON `true`.
bool isTrue(const Json& value) {
    return value.is_boolean() ? value.get<bool>() : value == 1 || equalIgnoringCase(textOf(value), "true");
}

double numberOf(const Json& object, const char* name) {
    if (!member(object, name).is_number())
        throw files::FileError(fmt::format("it lacks a number for {}; export the sheet again", quote(name)));
    return member(object, name).get<double>();
}

Extent sizeOf(const Json& object) {
    return {pixels(numberOf(object, "w"), "w"), pixels(numberOf(object, "h"), "h")};
}

/// The `w` and `h` of `frame` are those before any rotation.
SheetLayout::Frame frameOf(std::string name, Index page, const Json& entry) {
    const Json& area = member(entry, "frame");
    if (!area.is_object())
        throw files::FileError(quote(name) + " has no \"frame\"; export the sheet again, as JSON (hash or array)");
    if (member(entry, "triangles").size() > 2)
        throw files::FileError("frames packed as polygons are not supported; pack them as rectangles (MaxRects)");
    const Extent upright = sizeOf(area);
    const bool isRotated = isTrue(member(entry, "rotated"));
    picture::Cut cut{.area = {pixels(numberOf(area, "x"), "x"), pixels(numberOf(area, "y"), "y"),
                              isRotated ? upright.height : upright.width, isRotated ? upright.width : upright.height},
                     .size = upright,
                     .isRotated = isRotated};
    if (const Json& trim = member(entry, "spriteSourceSize"), &source = member(entry, "sourceSize");
        trim.is_object() && source.is_object()) {
        cut.size = sizeOf(source);
        cut.offsetX = signedPixels(numberOf(trim, "x"), "x");
        cut.offsetY = signedPixels(numberOf(trim, "y"), "y");
    }
    constexpr double longest = 1e9; // so that all the frames of a sheet add up to a Time
    const Time duration =
        entry.contains("duration") ? fromMilliseconds(std::clamp(numberOf(entry, "duration"), 1.0, longest)) : 0;
    return {std::move(name), page, cut, duration};
}

/// `about` names the picture.
void addPage(const Json& about, const Json& frames, SheetLayout& layout) {
    const Index page = nextIndex(layout.pages);
    if (page == limits::framesPerSheet)
        throw files::LimitError(fmt::format("it has more pictures than the limit of {}", limits::framesPerSheet));
    const Json& size = member(about, "size");
    layout.pages.push_back({textOf(member(about, "image"))});
    if (member(size, "w").is_number() && member(size, "h").is_number())
        layout.pages.back().size = sizeOf(size);
    for (const Json& entry : frames) {
        const bool isOfHash = entry.is_array() && entry.size() == 2; // a name and a frame, from parseJson
        layout.addFrame(isOfHash ? frameOf(textOf(entry[0]), page, entry[1])
                                 : frameOf(textOf(member(entry, "filename")), page, entry));
    }
}

/// A ping-pong plays neither end twice.
Clips::Sequence tagOf(const Json& tag, std::size_t frames) {
    const std::string name = textOf(member(tag, "name"));
    const double low = numberOf(tag, "from");
    const double high = numberOf(tag, "to");
    if (!(low >= 0 && low <= high && high < static_cast<double>(frames)))
        throw files::FileError("its tag " + quote(name) + " runs past its frames; export the sheet with all frames");
    const std::string direction = textOf(member(tag, "direction"));
    const bool isReversed = direction.ends_with("reverse");
    const auto from = static_cast<Index>(isReversed ? high : low);
    const auto to = static_cast<Index>(isReversed ? low : high);
    Clips::Sequence sequence{name, {{from, to}}};
    if (direction.starts_with("pingpong") && std::max(from, to) - std::min(from, to) >= 2)
        sequence.runs.push_back(isReversed ? Clips::Sequence::Run{to + 1, from - 1}
                                           : Clips::Sequence::Run{to - 1, from + 1});
    return sequence;
}

/// An animation that names a frame of another sheet, as one of a multipack may, is left out.
void addAnimations(const Json& animations, SheetLayout& layout) {
    std::map<std::string_view, Index> indexOf;
    for (Index frame = 0; frame < layout.frames.size(); ++frame)
        indexOf.try_emplace(layout.frames[frame].name, frame);
    for (auto animation = animations.begin(); animation != animations.end() && animations.is_object(); ++animation) {
        Clips::Sequence sequence{animation.key(), {}};
        for (const Json& name : *animation) {
            if (const auto found = indexOf.find(textOf(name)); found != indexOf.end())
                sequence.runs.push_back({found->second, found->second});
        }
        if (sequence.runs.size() > limits::framesPerSheet)
            throw files::LimitError(
                fmt::format("an animation has more frames than the limit of {}", limits::framesPerSheet));
        if (!sequence.runs.empty() && sequence.runs.size() == animation->size())
            layout.sequences.push_back(std::move(sequence));
    }
}

} // namespace

SheetLayout readJsonSheet(const std::string& text) {
    const Json document = files::parseJson(text, "frames");
    const Json& meta = member(document, "meta");
    SheetLayout layout;
    if (document.contains("frames"))
        addPage(meta, member(document, "frames"), layout);
    for (const Json& texture : member(document, "textures"))
        addPage(texture, member(texture, "frames"), layout);
    if (layout.frames.empty())
        throw files::FileError("JSON that lists no \"frames\", such as Lottie's or Spine's, is not supported; export "
                               "a sheet from TexturePacker or Aseprite");
    for (const Json& tag : member(meta, "frameTags"))
        layout.sequences.push_back(tagOf(tag, layout.frames.size()));
    addAnimations(member(document, "animations"), layout);
    return layout;
}

} // namespace sp::load
