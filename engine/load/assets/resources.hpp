#pragma once

#include "engine/load/build/draft.hpp"

#include <map>
#include <set>

namespace sp::load {

/// The scene's `res` elements: reads their files, and resolves the attributes that name them.
class Resources {
public:
    enum class Medium : std::uint8_t { Picture, Font, Sound };

    Resources(Draft& draft, const Document& document, files::Dependencies& dependencies);

    /// A name that was never declared gets a placeholder.
    ResourceId find(const Attribute& attribute, Medium wanted);
    /// Reads the default font, if there is any text or placeholder to draw with it.
    void finish();

private:
    struct Picture {
        files::File file;
        std::size_t bytes = 0;
        Image image;
    };
    /// A sheet whose picture has been measured, and is still to be decoded.
    struct Cut {
        const Node* node;
        ResourceId resource;
        Picture* picture;
    };

    /// Runs `job`, and reports what is wrong with the file.
    template <class Job>
    void attempt(const Attribute& file, Job job);
    void declare(const Node& node);
    void measureSheet(const Node& node, const files::File& file, const Sheet& sheet);
    void fillSheet(const Cut& cut);
    ResourceId placeholderFor(const Attribute& attribute);
    const std::set<char32_t>& characters();

    Draft& draft_;
    const Document& document_;
    files::Dependencies& dependencies_;
    std::unordered_map<std::string_view, ResourceId> undeclared_;
    std::map<files::Path, Picture> pictures_;
    std::vector<Cut> cuts_;
    std::map<files::Path, std::shared_ptr<const Font>> fonts_;
    std::size_t pictureBytesLeft_ = limits::pictureBytes;
    std::set<char32_t> characters_;
    bool hasPlaceholder_ = false;
    bool isPastLimit_ = false;
};

} // namespace sp::load
