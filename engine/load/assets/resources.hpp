#pragma once

#include "engine/load/build/draft.hpp"
#include "engine/load/sheets/sheet_reader.hpp"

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
    /// Reports a constant `frame` that is in none of the sheets that could be showing.
    void checkFrame(const Attribute& frame, std::span<const ResourceId> sheets);
    /// Reads the default font, if there is any text or placeholder to draw with it.
    void finish();

private:
    /// Runs `job`, and reports what is wrong with the file.
    template <class Job>
    void attempt(const Attribute& file, Job job);
    void declare(const Node& node);
    ResourceId placeholderFor(const Attribute& attribute);
    const std::set<char32_t>& characters();

    Draft& draft_;
    const Document& document_;
    files::Dependencies& dependencies_;
    std::unordered_map<std::string_view, ResourceId> undeclared_;
    SheetReader sheets_{draft_, dependencies_};
    std::map<files::Path, std::shared_ptr<const Font>> fonts_;
    std::set<char32_t> characters_;
    bool hasPlaceholder_ = false;
};

} // namespace sp::load
