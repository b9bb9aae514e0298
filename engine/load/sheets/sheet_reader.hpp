#pragma once

#include "engine/load/build/draft.hpp"
#include "engine/load/sheets/layout.hpp"
#include "engine/picture/decode.hpp"

#include <map>

namespace sp::load {

/// Works out the frames of a scene's picture `res` elements. It reads the pictures' headers, and decodes nothing.
class SheetReader {
public:
    SheetReader(Draft& draft, files::Dependencies& dependencies) : draft_(draft), dependencies_(dependencies) {}

    /// What the element's own attributes say. It has no frames, so it stands in for a file that cannot be read.
    Sheet placeholderFor(const Node& res);
    /// Gives that placeholder its frames. Throws files::FileError, and then leaves it as it was.
    void fill(Sheet& sheet, const Node& res, const files::File& file);

private:
    /// A picture file whose header has been read.
    struct Measured {
        files::File file;
        picture::Header header;
    };

    void fillGrid(Sheet& sheet, const Node& res, const Measured& source);
    void fillRow(Sheet& sheet, const Node& res, SheetLayout layout, std::span<const Measured* const> pages);
    void fillFromDescription(Sheet& sheet, const Node& res, const files::File& file);
    void fillFromPattern(Sheet& sheet, const Node& res, const files::File& pattern);
    void fillFromAnimation(Sheet& sheet, const Node& res, const Measured& source);

    files::File findPicture(const files::Path& description, const std::string& written, std::size_t pages);
    const Measured& measure(const files::File& file);
    /// For a file that the element does not name itself, so that messages have to.
    const Measured& measurePart(const files::File& file, const Node& res);
    void warn(const Node& res, std::string_view message);
    picture::SharedPicture addPicture(const Measured& source, std::vector<picture::Cut> cuts);
    /// Counts memory against the limit for one scene's pictures.
    void spend(std::uint64_t bytes);

    Draft& draft_;
    files::Dependencies& dependencies_;
    std::map<files::Path, Measured> measured_;
    std::uint64_t bytesLeft_ = limits::pictureBytes;
};

} // namespace sp::load
