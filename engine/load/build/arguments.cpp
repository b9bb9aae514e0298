#include "engine/load/build/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

/// `p` and `restart` belong to the command's clauses, and `val` to a variable.
bool isArgument(Attr attr) {
    return attr < Attr::Restart;
}

/// Takes literal text off `text`, up to the `{` of an expression.
std::string takeLiteral(std::string_view& text) {
    std::string literal;
    while (!text.empty() && (text.front() != '{' || text.starts_with("{{"))) {
        const bool isPair = text.starts_with("{{") || text.starts_with("}}") || text.starts_with("\\n");
        if (text.starts_with("\\n"))
            literal += '\n';
        else
            literal += text.front() == '\t' || text.front() == '\r' ? ' ' : text.front();
        text.remove_prefix(isPair ? 2 : 1);
    }
    return literal;
}

} // namespace

void Arguments::beginKind(KindId kind) {
    kind_ = kind;
    given_ = {};
    sheets_.clear();
    frames_.clear();
    longestText_ = 0;
}

Range Arguments::add(Tag element, std::span<const Attribute> attributes) {
    std::vector<Argument>& all = draft_.scene.arguments;
    const bool setsProperties = element == Tag::Obj || element == Tag::Init || element == Tag::Draw;
    const Index first = nextIndex(all);
    const std::size_t firstFrame = frames_.size();
    std::optional<ResourceId> sheet;
    for (const Attribute& attribute : attributes) {
        const Attr attr = attribute.attr();
        if (!isArgument(attr))
            continue;
        const Argument& argument = all.emplace_back(read(element, attribute));
        if (!setsProperties)
            continue;
        const bool isNoSize = (attr == Attr::W || attr == Attr::H) && argument.isConstant() && argument.value == 0;
        if (!isNoSize)
            given_.add(attr);
        if (attr == Attr::Res)
            sheet = ResourceId(static_cast<Index>(argument.value));
        else if ((attr == Attr::R || attr == Attr::C1 || attr == Attr::C2) && argument.isConstant())
            frames_.push_back({attribute, argument.value});
    }
    if (sheet) {
        for (; frames_.size() > firstFrame; frames_.pop_back())
            checkFrame(frames_.back(), {&*sheet, 1});
        sheets_.push_back(*sheet);
    }
    // The order of attributes means nothing in XML, so it must not decide which of them draws which random number.
    std::ranges::sort(all.begin() + first, all.end(), {}, &Argument::attr);
    return {first, nextIndex(all) - first};
}

Argument Arguments::read(Tag element, const Attribute& attribute) {
    using Medium = Resources::Medium;
    Argument argument{attribute.attr()};
    switch (attribute.rule->form) {
    case Form::Number:
        return draft_.number(attribute, kind_, element == Tag::Obj ? expr::Stage::Start : expr::Stage::Playing);
    case Form::Phrase: argument.value = addPhrase(attribute); break;
    case Form::Resource: {
        const Medium plain = element == Tag::Play ? Medium::Sound : Medium::Picture;
        argument.value = resources_.find(attribute, argument.attr == Attr::Font ? Medium::Font : plain);
        break;
    }
    default: argument.value = draft_.literal(attribute).value_or(0);
    }
    return argument;
}

Index Arguments::addPhrase(const Attribute& attribute) {
    constexpr std::size_t usualNumber = 8;
    Phrase phrase;
    phrase.line = attribute.line;
    std::size_t length = 0;
    for (std::string_view text = attribute.value; !text.empty();) {
        Phrase::Part& part = phrase.parts.emplace_back();
        part.literal = takeLiteral(text);
        length += part.literal.size();
        if (text.empty())
            break;
        const std::size_t close = text.find('}');
        if (close == std::string_view::npos) {
            draft_.reporter.error(attribute, "a { is not closed; for the brace itself, write {{");
            break;
        }
        part.value = draft_.compile(attribute, kind_, [&](expr::Compiler& compiler) {
            part.isState = compiler.numberOrState(text.substr(1, close - 1));
        });
        phrase.reads.add(part.value.reads);
        length += part.isState ? draft_.symbols.longestStateName() : usualNumber;
        text.remove_prefix(close + 1);
    }
    longestText_ = std::max(longestText_, length);
    draft_.scene.kinds[kind_].showsText = true;
    draft_.scene.phrases.push_back(std::move(phrase));
    return nextIndex(draft_.scene.phrases) - 1;
}

/// It is an error if the frame is in none of the sheets that could be showing.
void Arguments::checkFrame(const FrameUse& use, std::span<const ResourceId> sheets) {
    const bool isRow = use.attribute.attr() == Attr::R;
    Index most = 0;
    for (const ResourceId id : sheets) {
        if (id == none || draft_.scene.sheet(id).isPlaceholder())
            return;
        most = std::max(most, isRow ? draft_.scene.sheet(id).rows : draft_.scene.sheet(id).columns);
    }
    if (!sheets.empty() && use.index >= most)
        draft_.reporter.error(use.attribute, fmt::format("the frame is outside its sheet, whose {} are 0 to {}",
                                                         isRow ? "rows" : "columns", most - 1));
}

void Arguments::endKind() {
    std::ranges::sort(sheets_);
    sheets_.erase(std::unique(sheets_.begin(), sheets_.end()), sheets_.end());
    for (const FrameUse& use : frames_)
        checkFrame(use, sheets_);
}

bool Arguments::kindHasSize() const {
    return given_.hasAny({Attr::Res, Attr::Text}) || (given_.has(Attr::W) && given_.has(Attr::H));
}

} // namespace sp::load
