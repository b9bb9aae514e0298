#pragma once

#include "engine/load/assets/fonts.hpp"
#include "engine/load/sheets/sheet_reader.hpp"
#include "engine/load/words/texts.hpp"

#include <unordered_map>

namespace sp::load {

/// The scene's `res` elements: reads their files, and resolves the attributes that name them.
class Resources {
public:
    enum class Medium : std::uint8_t { Picture, Font, Sound, Translation };

    Resources(Draft& draft, const Document& document, files::Dependencies& dependencies);

    /// A name that was never declared gets a placeholder.
    ResourceId find(const Attribute& attribute, Medium wanted);
    /// Reports a constant `frame` that is in none of the sheets that could be showing.
    void checkFrame(const Attribute& frame, std::span<const ResourceId> sheets);
    /// Reads the default font, if there is any text or placeholder to draw with it.
    void finish();

    Texts& texts() { return texts_; }

private:
    void declare(const Node& node);
    ResourceId placeholderFor(const Attribute& attribute);
    void refuseStrayAttributes(const Node& node, Medium medium);
    void readLevel(const Node& node, ResourceId id);

    Draft& draft_;
    files::Dependencies& dependencies_;
    std::unordered_map<std::string_view, ResourceId> undeclared_;
    SheetReader sheets_{draft_, dependencies_};
    Fonts fonts_{draft_};
    Texts texts_{draft_};
    bool hasPlaceholder_ = false;
};

} // namespace sp::load
