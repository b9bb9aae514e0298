#include "engine/load/resources.hpp"

#include "engine/base/spelling.hpp"
#include "engine/load/files.hpp"
#include "engine/load/media.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

using Medium = Resources::Medium;
constexpr std::array<std::string_view, 3> mediumNames = {"a picture", "a font", "a sound"};

Medium mediumOf(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 5> fonts = {".ttf", ".otf", ".ttc", ".woff", ".woff2"};
    constexpr std::array<std::string_view, 7> sounds = {".wav", ".ogg", ".oga", ".flac", ".mp3", ".m4a", ".opus"};
    const std::string extension = toLower(path.extension().string());
    if (std::ranges::count(fonts, extension) > 0)
        return Medium::Font;
    return std::ranges::count(sounds, extension) > 0 ? Medium::Sound : Medium::Picture;
}

} // namespace

Resources::Resources(Draft& draft, const Document& document, std::vector<std::filesystem::path>& files)
    : draft_(draft), document_(document), files_(files) {
    document.root().forEachChild([&](const Node& node) {
        if (node.tag == Tag::Res)
            declare(node);
    });
}

void Resources::declare(const Node& node) {
    const Attribute& id = *node.find(Attr::Id);
    const Attribute& file = *node.find(Attr::File);
    if (!ids_.try_emplace(id.value, nextIndex(draft_.scene.resources)).second)
        return draft_.reporter.error(id, "duplicate id: there is already a resource of this name");

    Sheet sheet;
    sheet.columns = static_cast<Index>(draft_.literalOr(node.find(Attr::Cols), 1));
    sheet.rows = static_cast<Index>(draft_.literalOr(node.find(Attr::Rows), 1));
    sheet.frameTime = fromMilliseconds(draft_.literalOr(node.find(Attr::Ft), toMilliseconds(sheet.frameTime)));
    sheet.smooth = draft_.literalOr(node.find(Attr::Smooth), 1) != 0;
    Resource& resource = draft_.scene.resources.emplace_back(Resource{std::string(id.value), sheet});

    const std::filesystem::path path = draft_.reporter.pathIn(file);
    files_.push_back(path);
    try {
        switch (mediumOf(path)) {
        case Medium::Picture: readSheet(node, file, path, std::get<Sheet>(resource.content)); break;
        case Medium::Sound: resource.content = readSound(path); break;
        case Medium::Font:
            std::shared_ptr<const Font>& font = fonts_[identity(path)];
            font = font ? font : readFont(path, characters());
            resource.content = font;
        }
    } catch (const LimitError& error) {
        draft_.reporter.error(file, error.what());
    } catch (const FileError& error) {
        draft_.reporter.add(Severity::Warning, file, error.what());
        hasPlaceholder_ = true;
    }
}

void Resources::readSheet(const Node& node, const Attribute& file, const std::filesystem::path& path, Sheet& sheet) {
    // Each way of cutting a picture has its own copy in the atlas, with a border round every frame.
    constexpr std::size_t bytesPerFrame = 128;
    const std::size_t frames = std::size_t{sheet.columns} * sheet.rows;
    if (frames > limits::framesPerSheet)
        throw LimitError(
            fmt::format("cols and rows make {} frames, more than the limit of {}", frames, limits::framesPerSheet));
    Image& image = images_[identity(path)];
    const std::size_t bytes = frames * bytesPerFrame + std::size_t{image.width} * image.height * sizeof(Color);
    if (!image.pixels)
        image = readImage(path, pictureBytesLeft_);
    if (frames > 1 || bytes > bytesPerFrame)
        takePictureMemory(bytes, pictureBytesLeft_);

    const auto checkCut = [&](Attr attr, Index parts, Index pixels, std::string_view side) {
        if (pixels % parts == 0)
            return;
        draft_.reporter.add(parts > pixels ? Severity::Error : Severity::Warning, *node.find(attr),
                            fmt::format("{} is {} pixels {}, which {} does not divide; correct {} or resize the sheet",
                                        quote(file.value), pixels, side, parts, name(attr)));
    };
    checkCut(Attr::Cols, sheet.columns, image.width, "wide");
    checkCut(Attr::Rows, sheet.rows, image.height, "high");
    sheet.image = image;
}

ResourceId Resources::find(const Attribute& attribute, Medium wanted) {
    std::vector<Resource>& resources = draft_.scene.resources;
    const auto [entry, isNew] = ids_.try_emplace(attribute.value, nextIndex(resources));
    if (isNew) {
        Suggestion suggestion(attribute.value);
        for (std::size_t i = 0; i < resources.size() && !draft_.reporter.diagnostics().isFull(Severity::Warning); ++i)
            suggestion.consider(resources[i].id);
        draft_.reporter.add(Severity::Warning, attribute, "no <res> has this id" + suggestion.hint());
        resources.push_back({std::string(attribute.value), Sheet{}});
        hasPlaceholder_ = true;
    }
    const auto& content = resources[entry->second].content;
    const auto* const sheet = std::get_if<Sheet>(&content);
    if (content.index() == ordinal(wanted) || (sheet != nullptr && sheet->isPlaceholder()))
        return entry->second;
    draft_.reporter.error(attribute, fmt::format("that resource is {}, and {} is needed here",
                                                 mediumNames[content.index()], mediumNames[ordinal(wanted)]));
    return none;
}

void Resources::finish() {
    if (!hasPlaceholder_ && std::ranges::none_of(draft_.scene.kinds, &Kind::showsText))
        return;
    try {
        draft_.scene.defaultFont = readFont(defaultFontPath(), characters());
    } catch (const FileError& error) {
        draft_.reporter.error(1, fmt::format("the default font, {}, is needed, but {}; install DejaVu Sans",
                                             defaultFontPath().string(), error.what()));
    }
}

/// All that a text or a placeholder's label can come to show.
const std::set<char32_t>& Resources::characters() {
    if (!characters_.empty())
        return characters_;
    for (char32_t ascii = U' '; ascii <= U'~'; ++ascii)
        characters_.insert(ascii);
    for (const Node& node : document_.nodes()) {
        for (const Attribute& attribute : node.attributes) {
            if (std::ranges::any_of(attribute.value, [](char c) { return static_cast<unsigned char>(c) >= 0x80; })) {
                const std::u32string points = codePoints(attribute.value);
                characters_.insert(points.begin(), points.end());
            }
        }
    }
    return characters_;
}

} // namespace sp::load
