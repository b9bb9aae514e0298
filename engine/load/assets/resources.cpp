#include "engine/load/assets/resources.hpp"

#include "engine/load/words/xliff.hpp"
#include "engine/sound/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <type_traits>

namespace sp::load {
namespace {

using Medium = Resources::Medium;
constexpr std::array<std::string_view, 4> mediumNames = {"a picture", "a font", "a sound", "a translation"};

template <Medium medium>
using ContentOf = std::variant_alternative_t<ordinal(medium), decltype(Resource::content)>;
static_assert(std::is_same_v<ContentOf<Medium::Picture>, Sheet> &&
                  std::is_same_v<ContentOf<Medium::Font>, std::shared_ptr<const text::Font>> &&
                  std::is_same_v<ContentOf<Medium::Sound>, std::shared_ptr<const Sound>>,
              "a resource's medium is the index of its content");

Medium mediumOf(const files::Path& path) {
    if (Fonts::hasFontExtension(path))
        return Medium::Font;
    if (hasXliffExtension(path))
        return Medium::Translation;
    return sound::hasSoundExtension(path) ? Medium::Sound : Medium::Picture;
}

} // namespace

Resources::Resources(Draft& draft, const Document& document, files::Dependencies& dependencies)
    : draft_(draft), dependencies_(dependencies) {
    document.root().forEachChild([&](const Node& node) {
        if (node.tag == Tag::Res)
            declare(node);
    });
    fonts_.link([&](const Attribute& name) { return find(name, Medium::Font); });
}

void Resources::declare(const Node& node) {
    const Attribute& id = *node.find(Attr::Id);
    const Attribute& file = *node.find(Attr::File);
    if (!draft_.symbols.declare(expr::sceneScope, expr::Space::Resource, id.value, nextIndex(draft_.scene.resources)))
        return draft_.reporter.error(id, "duplicate id: there is already a resource of this name");

    const ResourceId added = draft_.scene.resources.nextId();
    Resource& resource =
        draft_.scene.resources.emplace_back(Resource{std::string(id.value), sheets_.placeholderFor(node)});

    const files::File found = dependencies_.add(draft_.reporter.referenceIn(file));
    const Medium medium = mediumOf(found.path());
    refuseStrayAttributes(node, medium);
    readLevel(node, added);
    const bool isPattern = found.path().name().find('*') != std::string::npos;
    if (!found.exists() && !isPattern && !draft_.reporter.hasRoomFor(Severity::Warning)) {
        hasPlaceholder_ = true; // nobody would read the hint, which takes a search of the folder
        return draft_.reporter.add(Severity::Warning, file, {});
    }
    try {
        switch (medium) {
        case Medium::Picture: sheets_.fill(std::get<Sheet>(resource.content), node, found); break;
        case Medium::Sound: resource.content = sound::readSound(found); break;
        case Medium::Font: fonts_.read(added, node, found); break;
        case Medium::Translation:
            texts_.addTranslation(node, found);
            resource.content = std::monostate();
            break;
        }
    } catch (const files::LimitError& error) {
        draft_.reporter.error(file, error.what());
    } catch (const files::FileError& error) {
        draft_.reporter.add(Severity::Warning, file, error.what());
        hasPlaceholder_ = true;
    }
}

void Resources::refuseStrayAttributes(const Node& node, Medium medium) {
    constexpr auto owners = std::to_array<std::pair<Attr, Medium>>({{Attr::Fallback, Medium::Font},
                                                                    {Attr::Bold, Medium::Font},
                                                                    {Attr::Italic, Medium::Font},
                                                                    {Attr::Level, Medium::Sound},
                                                                    {Attr::If, Medium::Translation}});
    for (const auto& [attr, owner] : owners) {
        if (const Attribute* const stray = node.find(attr); stray != nullptr && owner != medium)
            draft_.reporter.error(*stray, fmt::format("it is for {}, and this resource is {}",
                                                      mediumNames[ordinal(owner)], mediumNames[ordinal(medium)]));
    }
}

void Resources::readLevel(const Node& node, ResourceId id) {
    const Attribute* const level = node.find(Attr::Level);
    if (level == nullptr)
        return;
    Resource& resource = draft_.scene.resources[id];
    if (const auto live = draft_.resourceVariables.find(&node); live != draft_.resourceVariables.end()) {
        resource.levelAddress = live->second;
        draft_.scene.soundsWithLiveLevels.push_back(id);
        return;
    }
    resource.level = draft_.constantNumber(*level).value_or(resource.level);
    if (!allows(Domain::Fraction, resource.level))
        draft_.reporter.error(*level, "it " + complaint(Domain::Fraction, resource.level));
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

void Resources::checkFrame(const Attribute& frame, std::span<const ResourceId> sheets) {
    ResourceId likeliest = none;
    for (const ResourceId id : sheets) {
        if (id == none || draft_.scene.sheet(id).isPlaceholder())
            return;
        const Clips* const clips = draft_.scene.sheet(id).clips.get();
        if (clips != nullptr && clips->effort() > limits::framesSearched)
            draft_.reporter.refuse(frame.line, "the frame attributes search more frames", limits::framesSearched);
        if (clips != nullptr && clips->find(frame.value) != nullptr)
            return;
        if (likeliest == none || clips != nullptr)
            likeliest = id;
    }
    if (likeliest == none)
        return;
    const bool isWorthWording = draft_.reporter.hasRoomFor(Severity::Error);
    const std::string_view id = draft_.scene.resources[likeliest].id;
    draft_.reporter.error(frame, isWorthWording ? draft_.scene.sheet(likeliest).whyNoFrame(id, frame.value) : "");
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
    if (hasPlaceholder_ || draft_.scene.settable.has("text"_property))
        fonts_.addDefault();
}

} // namespace sp::load
