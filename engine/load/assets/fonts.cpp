#include "engine/load/assets/fonts.hpp"

#include "engine/files/bundled.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace sp::load {

bool Fonts::hasFontExtension(const files::Path& path) {
    constexpr std::array<std::string_view, 6> extensions = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"};
    return std::ranges::count(extensions, path.extension()) > 0;
}

void Fonts::read(ResourceId id, const Node& node, const files::File& file) {
    const bool smooth = draft_.literalOr(node.find(Attr::Smooth), 1) != 0;
    entries_.emplace(id, Entry{&node, {text::Face::open(file), smooth}});
    draft_.scene.resources[id].content = std::shared_ptr<const text::Font>();
}

void Fonts::link(const Finder& find) {
    for (auto& [id, entry] : entries_) {
        if (const Attribute* const fallback = entry.node->find(Attr::Fallback))
            entry.declaration.fallbacks = fallbacksIn(*fallback, find);
        entry.declaration.bold = declarationOf(entry.node->find(Attr::Bold), find);
        entry.declaration.italic = declarationOf(entry.node->find(Attr::Italic), find);
    }
    for (const auto& [id, entry] : entries_) {
        addDefault();
        if (!default_.face)
            return;
        try {
            draft_.scene.resources[ResourceId(id)].content =
                std::make_shared<const text::Font>(entry.declaration, default_);
        } catch (const files::LimitError& error) {
            draft_.reporter.error(*entry.node->find(Attr::Id), error.what());
        }
    }
}

/// Ids are parted by spaces or commas. As an id may hold those too, the whole value is tried first.
std::vector<const text::FontDeclaration*> Fonts::fallbacksIn(const Attribute& attribute, const Finder& find) {
    const bool isOneId = draft_.symbols.find(expr::sceneScope, expr::Space::Resource, attribute.value).has_value();
    std::vector<const text::FontDeclaration*> fallbacks;
    for (std::string_view rest = attribute.value; !rest.empty();) {
        Attribute one = attribute;
        one.value = rest.substr(0, isOneId ? rest.size() : rest.find_first_of(" ,"));
        rest.remove_prefix(std::min(one.value.size() + 1, rest.size()));
        if (const text::FontDeclaration* const found = declarationOf(one.value.empty() ? nullptr : &one, find))
            fallbacks.push_back(found);
    }
    return fallbacks;
}

const text::FontDeclaration* Fonts::declarationOf(const Attribute* name, const Finder& find) {
    const auto found = name != nullptr ? entries_.find(find(*name)) : entries_.end();
    return found != entries_.end() ? &found->second.declaration : nullptr;
}

void Fonts::addDefault() {
    if (default_.face)
        return;
    try {
        default_.face = text::Face::open(files::defaultFont());
        draft_.scene.defaultFont = std::make_shared<const text::Font>(default_, default_);
    } catch (const files::FileError& error) {
        draft_.reporter.error(1, fmt::format("the default font, {}, is needed, but {}; install the player again",
                                             files::defaultFont().path().text(), error.what()));
    }
}

} // namespace sp::load
