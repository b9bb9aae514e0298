#include "engine/load/build/templates.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace sp::load {

Templates::Templates(Draft& draft, const Document& document)
    : draft_(draft), nodes_(&document.root()), known_(document.nodes().size()) {
    document.root().forEachChild([&](const Node& node) {
        if (node.tag == Tag::Template &&
            !draft_.symbols.declare(expr::sceneScope, expr::Space::Template, node.value(Attr::Id),
                                    static_cast<Index>(&node - nodes_)))
            draft_.reporter.error(*node.find(Attr::Id), "duplicate id: there is already a template of this name");
    });
    define(document.root());
    document.root().forEachChild([&](const Node& node) {
        if (node.tag == Tag::Template)
            define(node);
    });
}

const Definition* Templates::define(const Node& node) {
    const Definition*& known = known_[static_cast<std::size_t>(&node - nodes_)];
    if (known != nullptr)
        return known;
    if (defining_.size() > 2 * limits::nesting)
        draft_.reporter.refuse(node.line, "templates are nested deeper", limits::nesting);
    defining_.push_back(&node);

    Definition& definition = definitions_.emplace_back();
    definition.node = &node;
    definition.attributes.assign(node.attributes.begin(), node.attributes.end());
    node.forEachChild([&](const Node& child) {
        if (child.tag != Tag::Res && child.tag != Tag::Template)
            definition.parts.push_back(&child);
    });
    if (const Definition* const base = baseOf(node))
        inherit(definition, *base);
    if (const Attribute* const count = definition.find(Attr::Count))
        definition.count = countOf(*count);
    measure(definition);

    defining_.pop_back();
    return known = &definition;
}

const Definition* Templates::baseOf(const Node& node) {
    const Attribute* const like = node.find(Attr::Like);
    if (like == nullptr)
        return nullptr;
    const std::optional<Index> found = draft_.symbols.find(expr::sceneScope, expr::Space::Template, like->value);
    if (!found) {
        draft_.reporter.error(*like,
                              "there is no such template" +
                                  draft_.symbols.hint(expr::sceneScope, expr::Space::Template, like->value, false));
        return nullptr;
    }
    if (std::ranges::count(defining_, &nodes_[*found]) > 0) {
        draft_.reporter.error(*like, "this is a cycle: the template ends up holding itself");
        return nullptr;
    }
    return define(nodes_[*found]);
}

/// The template's parts come first, each replaced by the object's own of the same id; its commands outside states
/// are replaced by the object's own of the same tag.
void Templates::inherit(Definition& definition, const Definition& base) {
    partsCopied_ += base.parts.size();
    if (partsCopied_ > limits::elements)
        draft_.reporter.refuse(definition.node->line, "templates make more elements", limits::elements);
    definition.lineage = base.lineage + 1;
    if (definition.lineage > limits::nesting)
        draft_.reporter.refuse(definition.node->line, "templates are nested deeper", limits::nesting);

    for (const Attribute& attribute : base.attributes) {
        const auto isSame = [&](const Attribute& other) { return other.rule->name == attribute.rule->name; };
        if (attribute.attr() != Attr::Id && std::ranges::none_of(definition.attributes, isSame))
            definition.attributes.push_back(attribute);
    }
    std::vector<const Node*> own = std::exchange(definition.parts, base.parts);
    ElementSet replaced;
    for (const Node* const part : own) {
        if (isOfState(part->tag))
            replaced.add(part->tag);
    }
    std::erase_if(definition.parts, [&](const Node* part) { return replaced.has(part->tag); });
    std::map<std::pair<Tag, std::string_view>, const Node**> overrides;
    for (const Node*& part : own) {
        if (part->find(Attr::Id) != nullptr)
            overrides.try_emplace({part->tag, part->value(Attr::Id)}, &part);
    }
    for (const Node*& part : definition.parts) {
        if (const auto taken = overrides.extract({part->tag, part->value(Attr::Id)}))
            part = std::exchange(*taken.mapped(), nullptr);
    }
    std::ranges::remove_copy(own, std::back_inserter(definition.parts), nullptr);
}

void Templates::measure(Definition& definition) {
    const auto addBytes = [&](std::span<const Attribute> attributes) {
        for (const Attribute& attribute : attributes)
            definition.bytes += attribute.value.size() + 4;
    };
    addBytes(definition.node->tag == Tag::Scene ? std::span<const Attribute>() : definition.attributes);
    const std::size_t ownObjects = definition.node->tag == Tag::Scene ? 1 : 0;
    for (const Node* const part : definition.parts) {
        if (part->tag != Tag::Obj) {
            definition.elements += part->size;
            for (const Node& node : std::span(part, part->size))
                addBytes(node.attributes);
        } else {
            const Definition& child = *define(*part);
            definition.children.push_back(&child);
            definition.objects += child.objects * child.count.value_or(1);
            definition.kinds += child.kinds;
            definition.elements += child.elements;
            definition.bytes += child.bytes;
            definition.depth = std::max(definition.depth, child.depth + 1);
        }
        if (definition.objects - ownObjects > limits::objects)
            draft_.reporter.refuse(part->line, "with counts and templates there are more objects", limits::objects);
        if (definition.elements > limits::elements)
            draft_.reporter.refuse(part->line, "templates make more elements", limits::elements);
        if (definition.bytes > limits::valueBytesAfterTemplates)
            draft_.reporter.refuse(part->line, "templates make more megabytes of attributes",
                                   limits::valueBytesAfterTemplates / limits::mebibyte);
        if (definition.depth - ownObjects > limits::nesting)
            draft_.reporter.refuse(part->line, "with templates, objects are nested deeper", limits::nesting);
    }
}

std::optional<Index> Templates::countOf(const Attribute& attribute) {
    const double count = draft_.constantNumber(attribute).value_or(1);
    if (count > limits::objects)
        draft_.reporter.refuse(attribute.line, "count=" + quote(attribute.value) + " makes more objects",
                               limits::objects);
    if (allows(Domain::Whole, count))
        return static_cast<Index>(count);
    draft_.reporter.error(attribute, "it must be a whole number, 0 or more");
    return 1;
}

} // namespace sp::load
