#include "engine/load/build/arguments.hpp"

#include "engine/base/sort.hpp"
#include "engine/language/colors.hpp"
#include "engine/load/build/phrases.hpp"
#include "engine/load/build/shorthands.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

constexpr PropertySet rowProperties = {"r"_property, "r2"_property};
constexpr PropertySet cellProperties = rowProperties | PropertySet{"c1"_property, "c2"_property};

/// Compiles a name with braces in it, such as `walk_{side}`, to one string.
void compileName(expr::Compiler& compiler, std::string_view text) {
    compiler.literalString("");
    for (WrittenPart& part : splitPhrase(text)) {
        compiler.literalString(std::move(part.literal));
        compiler.emit(expr::Op::Join);
        if (!part.expression)
            continue;
        compiler.display(*part.expression);
        compiler.emit(expr::Op::Join);
    }
}

/// Compiles an expression that yields a colour, and checks the strings in quotes that it can yield as they are.
void compileColor(Draft& draft, expr::Compiler& compiler, std::string_view text) {
    const expr::Code& code = draft.scene.code;
    const std::size_t start = code.size();
    compiler.string(text);
    for (const Index yielded : expr::yieldedLiterals(std::span(code).subspan(start))) {
        if (const std::string& literal = draft.symbols.literals[yielded]; !parseColor(literal))
            throw expr::Error(quote(literal) + " is not a colour; " + std::string(howToWriteColors));
    }
}

} // namespace

void Arguments::beginKind(KindId kind) {
    kind_ = kind;
    given_ = {};
    sheets_.clear();
    frames_.clear();
    longestText_ = 0;
}

Range Arguments::add(Tag element, std::span<const Attribute> attributes, const expr::Site& site) {
    Scene& scene = draft_.scene;
    std::vector<Attribute> expanded;
    attributes = expandShorthands(draft_, element, attributes, expanded);
    const Index first = nextIndex(scene.arguments);
    const std::size_t firstLive = scene.liveValues.size();
    const std::size_t firstUse = frames_.size();
    const std::size_t firstSheet = sheets_.size();
    for (const Attribute& attribute : attributes) {
        const bool isProperty = attribute.attr() == Attr::Property;
        if (!isProperty && !isArgument(attribute.attr()))
            continue;
        const bool mayBeLive = isProperty && element != Tag::Tween;
        scene.arguments.push_back(mayBeLive && isLive(attribute) ? readLive(attribute, site) : read(attribute, site));
        if (isProperty)
            noteProperty(element, attribute, scene.arguments.back());
    }
    checkFrames(attributes, firstUse, firstSheet);

    // The order of attributes means nothing in XML, so it must not decide which of them draws which random number.
    heapSort(std::span(scene.arguments).subspan(first), [](const Argument& a, const Argument& b) {
        return std::tie(a.attr, a.property) < std::tie(b.attr, b.property);
    });
    const Range added{first, nextIndex(scene.arguments) - first};
    for (LiveValue& live : std::span(scene.liveValues).subspan(firstLive))
        live.siblings = added;
    return added;
}

Argument Arguments::read(const Attribute& attribute, const expr::Site& site) {
    using Medium = Resources::Medium;
    const auto constant = [&](auto value) {
        return Argument{.attr = attribute.attr(), .property = attribute.rule->property, .value = toNumber(value)};
    };
    switch (attribute.rule->form) {
    case Form::Number: return draft_.number(attribute, site);
    case Form::Color: return readColor(attribute, site);
    case Form::Phrase: return constant(addPhrase(attribute, site));
    case Form::Easing: return constant(draft_.easing(attribute));
    case Form::Picture: return constant(resources_.find(attribute, Medium::Picture));
    case Form::Font: return constant(resources_.find(attribute, Medium::Font));
    case Form::Sound: return constant(resources_.find(attribute, Medium::Sound));
    case Form::Frame:
        draft_.symbols.literals.emplace_back(attribute.value);
        return constant(nextIndex(draft_.symbols.literals) - 1);
    case Form::Constant:
    case Form::Choice:
    case Form::Jump:
    case Form::Key:
    case Form::Comparison:
    case Form::Text: break;
    }
    return constant(draft_.literal(attribute).value_or(0));
}

bool Arguments::isLive(const Attribute& attribute) const {
    const Form form = attribute.rule->form;
    if (form == Form::Number || form == Form::Color)
        return attribute.value.starts_with('{');
    // An id may be any text, braces and all.
    return (form == Form::Picture || form == Form::Frame) && attribute.value.find('{') != std::string_view::npos &&
           !draft_.symbols.find(expr::sceneScope, expr::Space::Resource, attribute.value);
}

Argument Arguments::readLive(const Attribute& attribute, expr::Site site) {
    const Rule& rule = *attribute.rule;
    site.stage = expr::Stage::Live;
    const expr::Expression code = draft_.compile(attribute, site, [&](expr::Compiler& compiler) {
        if (rule.form == Form::Number)
            compiler.number(insideBraces(attribute.value).value_or(""));
        else if (rule.form == Form::Color)
            compileColor(draft_, compiler, insideBraces(attribute.value).value_or(""));
        else
            compileName(compiler, attribute.value);
    });
    return {Attr::Property, rule.property, Argument::Sort::Live, draft_.liveValue(attribute, code, rule).code};
}

/// A colour, or an expression that yields one. What is merely a misspelt colour gets the message about colours.
Argument Arguments::readColor(const Attribute& attribute, const expr::Site& site) {
    const std::string_view text = attribute.value;
    Argument argument{attribute.attr(), attribute.rule->property};
    const auto isDeclared = [&](expr::Space space) {
        return draft_.symbols.nearestDeclaring(site.scope, space, text) != none;
    };
    if (text.find_first_of("('[.{") == std::string_view::npos && !isDeclared(expr::Space::Variable) &&
        !isDeclared(expr::Space::Constant)) {
        argument.value = draft_.literal(attribute).value_or(0);
        return argument;
    }
    argument.code =
        draft_.compile(attribute, site, [&](expr::Compiler& compiler) { compileColor(draft_, compiler, text); }).start;
    argument.sort = argument.code != none ? Argument::Sort::Computed : Argument::Sort::Constant;
    return argument;
}

Index Arguments::addPhrase(const Attribute& attribute, const expr::Site& site) {
    const Index phrase = resources_.texts().add(attribute, site);
    longestText_ = std::max(longestText_, resources_.texts().longest(phrase));
    return phrase;
}

void Arguments::noteProperty(Tag element, const Attribute& attribute, const Argument& argument) {
    const Property property = argument.property;
    Kind& kind = draft_.scene.kinds[kind_];
    kind.settable.add(property);
    if (element == Tag::Tween || argument.sort == Argument::Sort::Live)
        kind.bindable.add(property);
    if (!PropertySet{"w"_property, "h"_property}.has(property) || !argument.isConstant() || argument.value != 0)
        given_.add(property);
    if (property == "res"_property)
        sheets_.push_back(argument.isConstant() ? fromNumber<ResourceId>(argument.value) : none);
    else if (argument.isConstant() && (cellProperties.has(property) || property == "frame"_property))
        frames_.push_back({attribute, argument.value});
}

/// Checks the frames that one element has just named, if it has named their sheet too.
void Arguments::checkFrames(std::span<const Attribute> attributes, std::size_t firstUse, std::size_t firstSheet) {
    if (const Attribute* const frame = find(attributes, PropertySet{"frame"_property});
        frame != nullptr && find(attributes, cellProperties) != nullptr)
        draft_.reporter.error(*frame, "it names the frames, so r, r2, c1 and c2 cannot stand beside it");
    for (; sheets_.size() > firstSheet && frames_.size() > firstUse; frames_.pop_back())
        checkFrame(frames_.back(), {&sheets_.back(), 1});
}

/// It is an error if the frame is in none of the sheets that could be showing.
void Arguments::checkFrame(const FrameUse& use, std::span<const ResourceId> sheets) {
    const auto isUnknown = [&](ResourceId id) { return id == none || draft_.scene.sheet(id).isPlaceholder(); };
    if (sheets.empty() || std::ranges::any_of(sheets, isUnknown))
        return;
    if (use.attribute.rule->form == Form::Frame)
        return resources_.checkFrame(use.attribute, sheets);
    const bool isRow = rowProperties.has(use.attribute.rule->property);
    Index most = 0;
    for (const ResourceId id : sheets)
        most = std::max(most, isRow ? draft_.scene.sheet(id).rows : draft_.scene.sheet(id).columns);
    if (use.index >= most)
        draft_.reporter.error(use.attribute, fmt::format("the frame is outside its sheet, whose {} are 0 to {}",
                                                         isRow ? "rows" : "columns", most - 1));
}

void Arguments::endKind() {
    heapSort(sheets_);
    sheets_.erase(std::unique(sheets_.begin(), sheets_.end()), sheets_.end());
    for (const FrameUse& use : frames_)
        checkFrame(use, sheets_);
}

bool Arguments::kindHasSize() const {
    return given_.hasAny({"res"_property, "text"_property}) || (given_.has("w"_property) && given_.has("h"_property));
}

} // namespace sp::load
