#include "engine/load/xml/document.hpp"

#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/load/xml/parser.hpp"
#include "engine/load/xml/references.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace sp::load {
namespace {

/// Attributes that tie a file to a schema, for editors.
bool isForEditors(std::string_view name) {
    const std::string lower = toLower(name.substr(0, 8));
    return lower == "xmlns" || lower.starts_with("xmlns:") || lower.starts_with("xsi:") || lower.starts_with("xml:");
}

template <class T>
std::span<const T> copyInto(std::pmr::memory_resource& memory, std::span<const T> items) {
    T* const copy = std::pmr::polymorphic_allocator<T>(&memory).allocate(items.size());
    std::ranges::uninitialized_copy(items, std::span(copy, items.size()));
    return {copy, items.size()};
}

} // namespace

Document::Document(Sources& sources, Reporter& reporter, files::Dependencies& dependencies)
    : sources_(sources), reporter_(reporter), dependencies_(dependencies) {}

void Document::read(const files::File& file, std::string bytes) {
    nodes_.push_back({Tag::Scene, 1, 1, none, {}});
    insertFile(file, std::move(bytes), Tag::Scene, 0);
    nodes_.front().size = nextIndex(nodes_);
    if (nodes_.size() == 1 && !sawScene_ && reporter_.errorCount() == 0)
        reporter_.error(1, "the file is empty but for comments; a scene starts with <scene>");
}

std::vector<files::Reference> Document::linkedScenes() const {
    std::vector<files::Reference> links;
    for (const Node& node : nodes_) {
        if (const Attribute* const link = node.find(Attr::Scene))
            links.push_back(reporter_.referenceIn(*link));
    }
    return links;
}

void Document::insertFile(const files::File& file, std::string bytes, Tag parent, std::size_t depth) {
    std::optional<Flaw> flaw = files::decode(bytes);
    const SourceFile& source = sources_.add(file.path(), std::move(bytes));
    tinyxml2::XMLDocument xml(/*processEntities=*/false);
    if (!flaw)
        flaw = parseXml(source, xml);
    if (flaw) {
        reporter_.error(source.lineAt(flaw->offset), flaw->message);
        throw Refusal{};
    }

    reading_.push_back({file.identity()});
    for (const auto* top = xml.FirstChildElement(); top != nullptr; top = top->NextSiblingElement()) {
        if (tagNamed(top->Name()) != Tag::Scene) {
            insert(*top, source.base, parent, depth);
            continue;
        }
        ++reading_.back().elements;
        const std::span<const Attribute> attributes = readAttributes(*top, Tag::Scene, source.base);
        if (reading_.size() == 1 && std::exchange(sawScene_, true))
            reporter_.error(source.base + static_cast<Line>(top->GetLineNum()), "a file holds only one <scene>");
        else if (reading_.size() == 1)
            nodes_.front().attributes = attributes;
        for (const auto* child = top->FirstChildElement(); child != nullptr; child = child->NextSiblingElement())
            insert(*child, source.base, parent, depth + (reading_.size() == 1 ? 1 : 0));
    }
    reading_.pop_back();
}

void Document::insert(const tinyxml2::XMLElement& element, Line base, Tag parent, std::size_t depth) {
    const Line line = base + static_cast<Line>(element.GetLineNum());
    const std::string_view written = element.Name();
    const std::optional<Tag> tag = tagNamed(written);
    if (!tag) {
        std::string hint = reporter_.hasRoomFor(Severity::Error) ? hintAtChild(parent, written) : "";
        if (hint.empty() && depth == 0)
            hint = "; this seems to be some other kind of file, as a scene starts with <scene>";
        return reporter_.add(Severity::Error, line, fmt::format("unknown element <{}>{}", printable(written, 40), hint),
                             written);
    }
    if (!rulesFor(parent).children.has(*tag))
        return reporter_.add(Severity::Error, line,
                             fmt::format("<{}> cannot be in <{}>{}", written, name(parent), hintAtPlace(parent, *tag)),
                             written);
    if (depth >= limits::nesting)
        reporter_.refuse(line, "elements and includes are nested deeper", limits::nesting);
    if (nodes_.size() >= limits::elements)
        reporter_.refuse(line, "there are more elements", limits::elements);

    const std::size_t position = nodes_.size();
    const Node node{*tag, line, 1, reading_.back().elements++, readAttributes(element, *tag, base)};
    for (const Attr required : rulesFor(*tag).required) {
        if (node.find(required) == nullptr)
            return reporter_.error(line, fmt::format("<{}> needs the attribute {}", written, quote(name(required))));
    }
    if (tag == Tag::Include)
        include(node.attributes.front(), parent, depth + 1);
    else
        nodes_.push_back(node);
    for (const auto* child = element.FirstChildElement(); child != nullptr; child = child->NextSiblingElement())
        insert(*child, base, *tag, depth + 1);
    if (tag != Tag::Include)
        nodes_[position].size = static_cast<Index>(nodes_.size() - position);
}

void Document::include(const Attribute& attribute, Tag parent, std::size_t depth) {
    if (++includes_ > limits::includes)
        reporter_.refuse(attribute.line, "there are more includes", limits::includes);
    const files::File file = dependencies_.add(reporter_.referenceIn(attribute));
    if (std::ranges::count(reading_, file.identity(), &OpenFile::identity) > 0)
        return reporter_.error(attribute, "this is a cycle: the file ends up including itself");
    std::string bytes;
    try {
        bytes = file.read();
    } catch (const files::FileError& error) {
        reporter_.error(attribute, error.what());
        throw Refusal{}; // every use of what it declares would be an error too
    }
    bytes_ += bytes.size();
    if (bytes_ > limits::fileBytes)
        reporter_.refuse(attribute.line, "the included files hold more megabytes",
                         limits::fileBytes / limits::mebibyte);
    insertFile(file, std::move(bytes), parent, depth);
}

std::span<const Attribute> Document::readAttributes(const tinyxml2::XMLElement& element, Tag tag, Line base) {
    const ElementRules& rules = rulesFor(tag);
    scratch_.clear();
    given_.clear();
    for (const auto* attribute = element.FirstAttribute(); attribute != nullptr; attribute = attribute->Next()) {
        const Line line = base + static_cast<Line>(attribute->GetLineNum());
        const std::string_view key = attribute->Name();
        const Rule* const rule = rules.find(key);
        const std::string_view written = attribute->Value();
        if (rule != nullptr && std::ranges::count(given_, rule) > 0) { // tinyxml2 takes x and X for two names
            reporter_.add(Severity::Error, line, "the attribute " + quote(key) + " is given twice",
                          std::string(key) + '=');
        } else if (rule != nullptr) {
            given_.push_back(rule);
            readAttribute({rule, written, line, reading_.back().attributes++});
        } else if (!isForEditors(key)) {
            const std::string hint = reporter_.hasRoomFor(Severity::Error) ? hintAtAttribute(tag, key) : "";
            reporter_.add(
                Severity::Error, line,
                fmt::format("{}={}: unknown attribute of <{}>{}", printable(key, 40), quote(written), name(tag), hint),
                std::string(key) + '=');
        }
    }
    return copyInto<Attribute>(memory_, scratch_);
}

void Document::readAttribute(Attribute attribute) {
    std::string unescaped;
    if (std::ranges::any_of(attribute.value, [](char c) { return c == '&' || c == '\n'; })) {
        try {
            attribute.value = unescaped = unescape(attribute.value);
        } catch (const expr::Error& error) {
            return reporter_.error(attribute, error.what());
        }
    }
    const std::string_view value = attribute.rule->form == Form::Phrase ? attribute.value : trim(attribute.value);
    if (value.empty())
        return;
    attribute.value = {copyInto<char>(memory_, value).data(), value.size()};
    scratch_.push_back(attribute);
}

} // namespace sp::load
