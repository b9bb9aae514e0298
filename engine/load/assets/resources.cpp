#include "engine/load/assets/resources.hpp"

#include "engine/files/bundled.hpp"
#include "engine/load/assets/media.hpp"
#include "engine/sound/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

using Medium = Resources::Medium;
constexpr std::array<std::string_view, 3> mediumNames = {"a picture", "a font", "a sound"};

Medium mediumOf(const files::Path& path) {
    constexpr std::array<std::string_view, 5> fonts = {".ttf", ".otf", ".ttc", ".woff", ".woff2"};
    const std::string extension = path.extension();
    if (std::ranges::count(fonts, extension) > 0)
        return Medium::Font;
    return sound::hasSoundExtension(path) ? Medium::Sound : Medium::Picture;
}

} // namespace

template <class Job>
void Resources::attempt(const Attribute& file, Job job) {
    try {
        job();
    } catch (const files::LimitError& error) {
        draft_.reporter.error(file, error.what());
        isPastLimit_ = true;
    } catch (const files::FileError& error) {
        draft_.reporter.add(Severity::Warning, file, error.what());
        hasPlaceholder_ = true;
    }
}

Resources::Resources(Draft& draft, const Document& document, files::Dependencies& dependencies)
    : draft_(draft), document_(document), dependencies_(dependencies) {
    document.root().forEachChild([&](const Node& node) {
        if (node.tag == Tag::Res)
            declare(node);
    });
    // Only now is it known that they all fit, and a refusal must not wait for a gigabyte to be decoded.
    for (const Cut& cut : cuts_) {
        if (!isPastLimit_)
            attempt(*cut.node->find(Attr::File), [&] { fillSheet(cut); });
    }
}

void Resources::declare(const Node& node) {
    const Attribute& id = *node.find(Attr::Id);
    const Attribute& file = *node.find(Attr::File);
    if (!draft_.symbols.declare(expr::sceneScope, expr::Space::Resource, id.value, nextIndex(draft_.scene.resources)))
        return draft_.reporter.error(id, "duplicate id: there is already a resource of this name");

    Sheet sheet;
    sheet.columns = static_cast<Index>(draft_.literalOr(node.find(Attr::Cols), 1));
    sheet.rows = static_cast<Index>(draft_.literalOr(node.find(Attr::Rows), 1));
    sheet.frameTime = fromMilliseconds(draft_.literalOr(node.find(Attr::Ft), toMilliseconds(sheet.frameTime)));
    sheet.smooth = draft_.literalOr(node.find(Attr::Smooth), 1) != 0;
    Resource& resource = draft_.scene.resources.emplace_back(Resource{std::string(id.value), sheet});

    const files::File found = dependencies_.add(draft_.reporter.pathIn(file));
    if (draft_.reporter.diagnostics().isFull(Severity::Warning) && !found.exists()) {
        hasPlaceholder_ = true; // nobody would read the hint, which takes a search of the folder
        return draft_.reporter.add(Severity::Warning, file, {});
    }
    attempt(file, [&] {
        switch (mediumOf(found.path())) {
        case Medium::Picture: measureSheet(node, found, sheet); break;
        case Medium::Sound: resource.content = sound::readSound(found); break;
        case Medium::Font:
            std::shared_ptr<const Font>& font = fonts_[found.identity()];
            font = font ? font : readFont(found, characters());
            resource.content = font;
        }
    });
}

void Resources::measureSheet(const Node& node, const files::File& file, const Sheet& sheet) {
    // Each way of cutting a picture has its own copy in the atlas, with a border round every frame.
    constexpr std::size_t bytesPerFrame = 128;
    const std::size_t frames = std::size_t{sheet.columns} * sheet.rows;
    if (frames > limits::framesPerSheet)
        throw files::LimitError(
            fmt::format("cols and rows make {} frames, more than the limit of {}", frames, limits::framesPerSheet));
    if (!pictures_.contains(file.identity()))
        pictures_.emplace(file.identity(), Picture{file, measureImage(file), {}});
    Picture& picture = pictures_.at(file.identity());
    const std::size_t bytes = picture.bytes + (frames > 1 ? frames * bytesPerFrame : 0);
    if (bytes > pictureBytesLeft_)
        throw files::LimitError(fmt::format("with it, the scene's pictures take more memory than the limit of {} MB",
                                            limits::pictureBytes / limits::mebibyte));
    pictureBytesLeft_ -= bytes;
    cuts_.push_back({&node, ResourceId(nextIndex(draft_.scene.resources) - 1), &picture});
}

void Resources::fillSheet(const Cut& cut) {
    Image& image = cut.picture->image;
    if (!image.pixels)
        image = readImage(cut.picture->file);
    auto& sheet = std::get<Sheet>(draft_.scene.resources[cut.resource].content);
    const auto checkCut = [&](Attr attr, Index parts, Index pixels, std::string_view side) {
        if (pixels % parts == 0)
            return;
        draft_.reporter.add(parts > pixels ? Severity::Error : Severity::Warning, *cut.node->find(attr),
                            fmt::format("{} is {} pixels {}, which {} does not divide; correct {} or resize the sheet",
                                        quote(cut.node->value(Attr::File)), pixels, side, parts, name(attr)));
    };
    checkCut(Attr::Cols, sheet.columns, image.width, "wide");
    checkCut(Attr::Rows, sheet.rows, image.height, "high");
    sheet.image = image;
}

ResourceId Resources::find(const Attribute& attribute, Medium wanted) {
    const std::optional<ResourceId> id(draft_.symbols.find(expr::sceneScope, expr::Space::Resource, attribute.value));
    if (!id)
        return placeholderFor(attribute);
    const auto& content = draft_.scene.resources[*id].content;
    const auto* const sheet = std::get_if<Sheet>(&content);
    if (content.index() == ordinal(wanted) || (sheet != nullptr && sheet->isPlaceholder()))
        return *id;
    draft_.reporter.error(attribute, fmt::format("that resource is {}, and {} is needed here",
                                                 mediumNames[content.index()], mediumNames[ordinal(wanted)]));
    return none;
}

ResourceId Resources::placeholderFor(const Attribute& attribute) {
    const auto [entry, isNew] = undeclared_.try_emplace(attribute.value, nextIndex(draft_.scene.resources));
    if (isNew) {
        draft_.reporter.add(Severity::Warning, attribute,
                            "no <res> has this id" +
                                draft_.symbols.hint(expr::sceneScope, expr::Space::Resource, attribute.value, false));
        draft_.scene.resources.push_back({std::string(attribute.value), Sheet{}});
        hasPlaceholder_ = true;
    }
    return entry->second;
}

void Resources::finish() {
    if (!hasPlaceholder_ && std::ranges::none_of(draft_.scene.kinds, &Kind::showsText))
        return;
    try {
        draft_.scene.defaultFont = readFont(files::defaultFont(), characters());
    } catch (const files::FileError& error) {
        draft_.reporter.error(1, fmt::format("the default font, {}, is needed, but {}; install the player again",
                                             files::defaultFont().path().text(), error.what()));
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
