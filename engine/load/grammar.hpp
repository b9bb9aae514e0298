#pragma once

#include "engine/scene/domain.hpp"
#include "engine/scene/vocabulary.hpp"

namespace sp::load {

enum class Form : std::uint8_t {
    Number,   ///< or an expression
    Constant, ///< a plain number
    Jump,
    Color,
    Choice,
    Easing,
    Key,
    Resource,
    Phrase,
    Comparison,
    Text, ///< a name, a path or code, which whoever reads it checks
};

struct Rule {
    Attr attr;
    Form form = Form::Text;
    Domain domain = Domain::Any;
    std::vector<std::string_view> choices{};
};

/// What an element may hold. The loader, its hints, the XML schema and a test of the reference all read this table.
struct ElementRules {
    std::vector<Rule> attributes;
    std::vector<Attr> required;
    TagSet children;
    /// For each Attr, its rule or null.
    std::array<const Rule*, attrCount> byAttr{};
};

const ElementRules& rulesFor(Tag tag);

/// In any letter case.
std::optional<Tag> tagNamed(std::string_view name);
std::optional<Attr> attrNamed(std::string_view name);

/// The "did you mean" for an unknown attribute or child of this element.
std::string hintAtAttribute(Tag element, std::string_view name);
std::string hintAtChild(Tag element, std::string_view name);

} // namespace sp::load
