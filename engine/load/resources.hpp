#pragma once

#include "engine/load/draft.hpp"

#include <map>
#include <set>

namespace sp::load {

/// The scene's `res` elements: reads their files, and resolves the attributes that name them.
class Resources {
public:
    enum class Medium : std::uint8_t { Picture, Font, Sound };

    /// `files` gets every path that is tried.
    Resources(Draft& draft, const Document& document, std::vector<std::filesystem::path>& files);

    /// A name that was never declared gets a placeholder.
    ResourceId find(const Attribute& attribute, Medium wanted);
    /// Reads the default font, if there is any text or placeholder to draw with it.
    void finish();

private:
    void declare(const Node& node);
    void readSheet(const Node& node, const Attribute& file, const std::filesystem::path& path, Sheet& sheet);
    const std::set<char32_t>& characters();

    Draft& draft_;
    const Document& document_;
    std::vector<std::filesystem::path>& files_;
    std::unordered_map<std::string_view, ResourceId> ids_;
    std::map<std::filesystem::path, Image> images_;
    std::map<std::filesystem::path, std::shared_ptr<const Font>> fonts_;
    std::size_t pictureBytesLeft_ = limits::pictureBytes;
    std::set<char32_t> characters_;
    bool hasPlaceholder_ = false;
};

} // namespace sp::load
