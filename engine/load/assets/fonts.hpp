#pragma once

#include "engine/load/build/draft.hpp"

#include <functional>
#include <map>

namespace sp::load {

/// The scene's fonts. One may name another that comes later in the file, so all are read before any is finished.
class Fonts {
public:
    /// Resolves an attribute whose value is one id. Gives none after an error.
    using Finder = std::function<ResourceId(const Attribute&)>;

    explicit Fonts(Draft& draft) : draft_(draft) {}

    static bool hasFontExtension(const files::Path& path);

    /// Throws FileError.
    void read(ResourceId id, const Node& node, const files::File& file);
    /// Gives each font that was read its `fallback`, `bold` and `italic`, and puts it in the scene.
    void link(const Finder& find);
    /// Gives the scene the default font, unless it has it already.
    void addDefault();

private:
    struct Entry {
        const Node* node;
        text::FontDeclaration declaration;
    };

    std::vector<const text::FontDeclaration*> fallbacksIn(const Attribute& attribute, const Finder& find);
    /// Null for a font that could not be read.
    const text::FontDeclaration* declarationOf(const Attribute* name, const Finder& find);

    Draft& draft_;
    std::map<Index, Entry> entries_;
    text::FontDeclaration default_;
};

} // namespace sp::load
