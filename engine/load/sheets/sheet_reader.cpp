#include "engine/load/sheets/sheet_reader.hpp"

#include "engine/base/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/sheets/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

/// What each of a sheet's files, and each name in a pattern's folder, counts as. With these, the limit on memory also
/// bounds the files that one scene can have looked at.
constexpr std::uint64_t bytesPerFile = 1024;
constexpr std::uint64_t bytesPerName = 128;

/// The first attribute that only a grid takes, or null.
const Attribute* gridAttribute(const Node& res) {
    const auto found = std::ranges::find_if(res.attributes, [](const Attribute& attribute) {
        const Attr attr = attribute.attr();
        return attr == Attr::Cols || attr == Attr::Rows || attr == Attr::Margin || attr == Attr::Gap;
    });
    return found == res.attributes.end() ? nullptr : &*found;
}

/// One direction of a grid.
struct GridAxis {
    Index pixels;
    Index parts;
    Index margin;
    Index gap;

    /// What is left for the frames, if the far edge has this much to spare.
    [[nodiscard]] std::int64_t room(Index spare) const {
        return std::int64_t{pixels} - margin - spare - std::int64_t{parts - 1} * gap;
    }
    /// Nothing if no size fits exactly. Tools differ in whether the margin, or a gap, also follows the last frame.
    [[nodiscard]] std::optional<Index> exactSide() const {
        for (const Index spare : {margin, Index{0}, gap, margin + gap}) {
            if (room(spare) > 0 && room(spare) % parts == 0)
                return static_cast<Index>(room(spare) / parts);
        }
        return std::nullopt;
    }
    /// 0 if the frames do not fit at all.
    [[nodiscard]] Index side() const {
        return exactSide().value_or(static_cast<Index>(std::max<std::int64_t>(room(margin), 0) / parts));
    }
};

} // namespace

Sheet SheetReader::placeholderFor(const Node& res) {
    Sheet sheet;
    sheet.columns = static_cast<Index>(draft_.literalOr(res.find(Attr::Cols), 1));
    sheet.rows = static_cast<Index>(draft_.literalOr(res.find(Attr::Rows), 1));
    sheet.frameTime = fromMilliseconds(draft_.literalOr(res.find(Attr::Ft), toMilliseconds(sheet.frameTime)));
    sheet.smooth = draft_.literalOr(res.find(Attr::Smooth), 1) != 0;
    sheet.slice = static_cast<Index>(draft_.literalOr(res.find(Attr::Slice), 0));
    sheet.file = res.value(Attr::File);
    sheet.line = res.find(Attr::File)->line;
    return sheet;
}

void SheetReader::fill(Sheet& sheet, const Node& res, const files::File& file) {
    const std::string extension = file.path().extension();
    const bool isPattern = !file.exists() && file.path().name().find('*') != std::string::npos;
    if (isPattern || extension == ".json" || extension == ".xml") {
        if (const Attribute* const grid = gridAttribute(res))
            draft_.reporter.add(Severity::Warning, *grid, "this sheet is not a grid, so it does nothing; remove it");
        return isPattern ? fillFromPattern(sheet, res, file) : fillFromDescription(sheet, res, file);
    }

    const Measured& source = measure(file);
    if (!source.header.warning.empty())
        warn(res, source.header.warning);
    const bool isAnimated = source.header.stills() > 1;
    if (isAnimated && sheet.columns == 1 && sheet.rows == 1 && res.find(Attr::Margin) == nullptr)
        return fillFromAnimation(sheet, res, source);
    if (isAnimated)
        warn(res, "a grid is cut from this animation's first frame alone; to play it, remove cols, rows and margin");
    fillGrid(sheet, res, source);
}

void SheetReader::fillGrid(Sheet& sheet, const Node& res, const Measured& source) {
    if (const std::uint64_t frames = std::uint64_t{sheet.columns} * sheet.rows; frames > limits::framesPerSheet)
        throw files::LimitError(
            fmt::format("cols and rows make {} frames, more than the limit of {}", frames, limits::framesPerSheet));
    const auto margin = static_cast<Index>(draft_.literalOr(res.find(Attr::Margin), 0));
    const auto gap = static_cast<Index>(draft_.literalOr(res.find(Attr::Gap), 0));
    const auto sideOf = [&](Attr count, const GridAxis& axis, std::string_view direction) {
        if (!axis.exactSide()) {
            const Attribute& culprit = res.find(count) != nullptr ? *res.find(count) : *gridAttribute(res);
            draft_.reporter.add(
                axis.side() == 0 ? Severity::Error : Severity::Warning, culprit,
                fmt::format("{} is {} pixels {}, which {}{} does not divide; correct {} or resize the sheet",
                            quote(sheet.file), axis.pixels, direction, margin + gap > 0 ? "less margin and gaps " : "",
                            axis.parts, name(culprit.attr())));
        }
        return axis.side();
    };
    const Extent size{sideOf(Attr::Cols, {source.header.size.width, sheet.columns, margin, gap}, "wide"),
                      sideOf(Attr::Rows, {source.header.size.height, sheet.rows, margin, gap}, "high")};
    if (size.area() == 0)
        return;

    std::vector<picture::Cut> cuts;
    for (Index row = 0; row < sheet.rows; ++row) {
        for (Index column = 0; column < sheet.columns; ++column)
            cuts.push_back({.area = {margin + column * (size.width + gap), margin + row * (size.height + gap),
                                     size.width, size.height}});
    }
    sheet.pictures = {addPicture(source, std::move(cuts))};
    for (Index cut = 0; cut < sheet.columns * sheet.rows; ++cut)
        sheet.frames.push_back({0, cut});
}

/// `pages` are the layout's, measured.
void SheetReader::fillRow(Sheet& sheet, const Node& res, SheetLayout layout, std::span<const Measured* const> pages) {
    const bool keepsDurations =
        res.find(Attr::Ft) == nullptr &&
        std::ranges::any_of(layout.frames, [](const SheetLayout::Frame& frame) { return frame.duration > 0; });
    std::vector<std::vector<picture::Cut>> cuts(pages.size());
    std::vector<Sheet::Frame> frames;
    std::vector<Clips::Frame> named;
    for (SheetLayout::Frame& frame : layout.frames) {
        const Measured& page = *pages[frame.page];
        if (frame.cut.area.right() > page.header.size.width || frame.cut.area.bottom() > page.header.size.height)
            throw files::FileError(fmt::format("its frame {} lies outside {}, which is {} x {} pixels; export the "
                                               "sheet and its picture together",
                                               quote(frame.name), quote(page.file.path().name()),
                                               page.header.size.width, page.header.size.height));
        frames.push_back({frame.page, nextIndex(cuts[frame.page])});
        cuts[frame.page].push_back(frame.cut);
        const Time duration = frame.duration > 0 ? frame.duration : sheet.frameTime;
        named.push_back({std::move(frame.name), frame.cut.size, keepsDurations ? duration : 0});
    }
    std::vector<picture::SharedPicture> pictures;
    for (std::size_t page = 0; page < pages.size(); ++page)
        pictures.push_back(addPicture(*pages[page], std::move(cuts[page])));

    sheet.pictures = std::move(pictures);
    sheet.frames = std::move(frames);
    sheet.columns = nextIndex(sheet.frames);
    sheet.rows = 1;
    sheet.clips = std::make_shared<const Clips>(std::move(named), std::move(layout.sequences));
}

void SheetReader::fillFromDescription(Sheet& sheet, const Node& res, const files::File& file) {
    std::string bytes = file.read(limits::sheetDescriptionBytes + 1);
    if (bytes.size() > limits::sheetDescriptionBytes)
        throw files::LimitError(fmt::format("it is larger than the limit of {} MB for a sheet's description",
                                            limits::sheetDescriptionBytes / limits::mebibyte));
    const std::string text = files::decoded(std::move(bytes));
    spend(text.size());
    SheetLayout layout = file.path().extension() == ".json" ? readJsonSheet(text) : readXmlSheet(text);
    spend(layout.pages.size() * bytesPerFile);

    std::vector<const Measured*> pages;
    for (const SheetLayout::Page& page : layout.pages) {
        const files::File found = findPicture(file.path(), page.file, layout.pages.size());
        if (!page.file.empty())
            dependencies_.note({file.path(), page.file, found.path()});
        const Extent size = pages.emplace_back(&measurePart(found, res))->header.size;
        if (page.size && page.size != size)
            warn(res,
                 fmt::format("it describes a picture of {} x {} pixels, but {} is {} x {}; export them together",
                             page.size->width, page.size->height, quote(found.path().name()), size.width, size.height));
    }
    fillRow(sheet, res, std::move(layout), pages);
}

/// A description may give the path that its picture had on the artist's machine. Kenney's, and any that has been
/// renamed with its picture, name one that is not there at all.
files::File SheetReader::findPicture(const files::Path& description, const std::string& written, std::size_t pages) {
    const std::string name = description.name();
    const std::string twin = name.substr(0, name.rfind('.')) + ".png";
    files::File named = dependencies_.add(description.resolve(written.empty() ? twin : written));
    for (const std::string& other : {named.path().name(), pages == 1 ? twin : ""}) {
        const files::Path beside = description.resolve(other);
        if (named.exists() || other.empty() || beside.normalised() == named.path())
            continue;
        if (files::File found = dependencies_.add(beside); found.exists())
            return found;
    }
    return named;
}

void SheetReader::fillFromPattern(Sheet& sheet, const Node& res, const files::File& pattern) {
    // The scene depends on the folder, which changes when a frame is added to it.
    const files::Path folder = pattern.path().folder();
    dependencies_.add(folder.empty() ? "." : folder);
    std::vector<std::string> names = pattern.source()->list(folder, limits::filesInFolder + 1);
    if (names.size() > limits::filesInFolder)
        throw files::LimitError(fmt::format("its folder has more files than the limit of {}", limits::filesInFolder));
    spend(names.size() * bytesPerName);
    names = framesAmong(std::move(names), pattern.path().name());
    if (names.empty())
        throw files::FileError("no file matches it; a * stands for any part of a file's name, in the same letter case");
    spend(names.size() * bytesPerFile);

    SheetLayout layout;
    std::vector<const Measured*> pages;
    for (std::string& name : names) {
        const picture::Header& header = pages.emplace_back(&measurePart(dependencies_.add(folder / name), res))->header;
        layout.addFrame(
            {std::move(name), nextIndex(pages) - 1, {.area = {0, 0, header.size.width, header.size.height}}});
    }
    fillRow(sheet, res, std::move(layout), pages);
}

void SheetReader::fillFromAnimation(Sheet& sheet, const Node& res, const Measured& source) {
    const PixelRect whole{0, 0, source.header.size.width, source.header.size.height};
    SheetLayout layout;
    for (const Time delay : source.header.delays)
        layout.addFrame({"", 0, {nextIndex(layout.frames), whole}, delay});
    fillRow(sheet, res, std::move(layout), std::array{&source});
}

const SheetReader::Measured& SheetReader::measure(const files::File& file) {
    if (const auto known = measured_.find(file.identity()); known != measured_.end())
        return known->second;
    return measured_.emplace(file.identity(), Measured{file, picture::readHeader(file)}).first->second;
}

const SheetReader::Measured& SheetReader::measurePart(const files::File& file, const Node& res) {
    const std::string prefix = "its picture " + quote(file.path().name()) + ": ";
    try {
        const Measured& part = measure(file);
        if (part.header.stills() > 1 || !part.header.warning.empty())
            warn(res, prefix + "only its first frame is shown");
        return part;
    } catch (const files::LimitError& error) {
        throw files::LimitError(prefix + error.what());
    } catch (const files::FileError& error) {
        throw files::FileError(prefix + error.what());
    }
}

void SheetReader::warn(const Node& res, std::string_view message) {
    draft_.reporter.add(Severity::Warning, *res.find(Attr::File), message);
}

picture::SharedPicture SheetReader::addPicture(const Measured& source, std::vector<picture::Cut> cuts) {
    auto added = std::make_shared<const picture::Picture>(source.file, source.header.size, source.header.stills(),
                                                          std::move(cuts));
    spend(added->bytes());
    return added;
}

void SheetReader::spend(std::uint64_t bytes) {
    if (bytes > bytesLeft_)
        throw files::LimitError(fmt::format("with it, the scene's pictures take more memory than the limit of {} MB",
                                            limits::pictureBytes / limits::mebibyte));
    bytesLeft_ -= bytes;
}

} // namespace sp::load
