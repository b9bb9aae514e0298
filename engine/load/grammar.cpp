#include "engine/load/grammar.hpp"

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <unordered_map>

namespace sp::load {
namespace {

using Rules = std::vector<Rule>;

Rules operator+(Rules first, const Rules& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Rules each(std::initializer_list<Attr> attrs, Form form, Domain domain = Domain::Any) {
    Rules rules;
    for (const Attr attr : attrs)
        rules.push_back({attr, form, domain});
    return rules;
}

Rules numbers(std::initializer_list<Attr> attrs, Domain domain = Domain::Any) {
    return each(attrs, Form::Number, domain);
}

Rules texts(std::initializer_list<Attr> attrs) {
    return each(attrs, Form::Text);
}

Rules choice(Attr attr, std::vector<std::string_view> choices) {
    return {{attr, Form::Choice, Domain::Any, std::move(choices)}};
}

Rules jumps(TagSet lists) {
    Rules rules;
    for (const Tag list : lists)
        rules.push_back({jumpTo(list), Form::Jump, Domain::Whole});
    return rules;
}

Rules attributesOf(Tag tag) {
    using enum Attr;
    const Rules picture = each({Res}, Form::Resource) + numbers({R, C1, C2}, Domain::Whole) +
                          numbers({Ft}, Domain::FrameTime) + numbers({Loop}, Domain::Flag);
    const Rules properties =
        numbers({X, Y, Ang, Sx, Sy, Al, Px, Py, Cx, Cy, Z}) + numbers({W, H}, Domain::NotNegative) +
        each({Color}, Form::Color) + choice(Hit, {"rect", "pixel"}) + picture + each({Text}, Form::Phrase) +
        each({Font}, Form::Resource) + numbers({Size}, Domain::TextSize) + choice(Align, {"left", "center", "right"});
    const Rules cursor = choice(Cursor, {"hand", "arrow"});
    const Rules actions = texts({If, Do, Go, Scene}) + numbers({P}, Domain::Fraction) +
                          numbers({Restart}, Domain::Flag) + jumps(commandTags);
    Rules command = actions + texts({Else});
    const Rules timing = numbers({Tm, Dt}, Domain::NotNegative) + numbers({Break}, Domain::Flag);
    const Rules tween = timing + numbers({V}, Domain::NotZero) + each({Ease}, Form::Easing) + command;

    switch (tag) {
    case Tag::Init: return properties + command;
    case Tag::Draw: return picture + command;
    case Tag::Set: return texts({Obj, St, Where}) + command;
    case Tag::Play:
        return each({Res}, Form::Resource) + numbers({Vol}, Domain::Fraction) + numbers({Loop, Stop}, Domain::Flag) +
               command;
    case Tag::Time: return timing + command;
    case Tag::Move: return numbers({Tx, Ty, Dx, Dy}) + tween;
    case Tag::Rot:
    case Tag::Alpha: return numbers({Ta, Da}) + tween;
    case Tag::Spin: return numbers({Ta, Da, Cx, Cy}) + numbers({R}, Domain::NotNegative) + tween;
    case Tag::Scale: return numbers({Ts, Tx, Ty, Ds, Dx, Dy}) + tween;
    case Tag::Phys: return numbers({Vx, Vy, Ax, Ay, Tx, Ty}) + timing + actions;
    case Tag::Click: return numbers({Pause}, Domain::Flag) + command;
    case Tag::Enter:
    case Tag::Leave:
    case Tag::Release: return command;
    case Tag::Key: return each({Code}, Form::Key) + numbers({Up}, Domain::Flag) + command;
    case Tag::Drag: return choice(Axis, {"x", "y"}) + command;
    case Tag::Drop: return texts({Obj}) + command;
    case Tag::If:
    case Tag::And:
    case Tag::Or: return texts({Obj, St}) + each({X, Y, W, H, Ang, Sx, Sy, Al}, Form::Comparison) + jumps(processTags);
    case Tag::Scene:
        return texts({Nm}) + each({W, H}, Form::Constant, Domain::Pixels) + each({Bg}, Form::Color) + cursor;
    case Tag::Res:
        return texts({Id, File}) + each({Cols, Rows}, Form::Constant, Domain::Pixels) +
               each({Margin, Gap}, Form::Constant, Domain::Whole) + each({Ft}, Form::Constant, Domain::FrameTime) +
               each({Smooth}, Form::Constant, Domain::Flag);
    case Tag::Var: return texts({Id}) + numbers({Val}) + each({Count}, Form::Constant, Domain::Items);
    case Tag::Template:
    case Tag::Obj:
        return texts({Id, Nm, State, Like}) + choice(Attr::Type, {"machine"}) + numbers({Count}, Domain::Whole) +
               each({Keep}, Form::Constant, Domain::Flag) + cursor + properties;
    case Tag::St: return texts({Id});
    case Tag::Include: return texts({File});
    }
    return {};
}

TagSet childrenOf(Tag tag) {
    using enum Tag;
    switch (tag) {
    case Scene: return {Res, Var, Template, Obj, Include};
    case Template:
    case Obj: return {Var, St, Obj, Include};
    case St: return commandTags | TagSet{If, Include};
    case If:
    case And:
    case Or: return {And, Or};
    default: return {};
    }
}

std::vector<Attr> requiredOf(Tag tag) {
    switch (tag) {
    case Tag::Res: return {Attr::Id, Attr::File};
    case Tag::Var:
    case Tag::Template: return {Attr::Id};
    case Tag::Include: return {Attr::File};
    case Tag::Key: return {Attr::Code};
    default: return {};
    }
}

/// Every name is at most eight bytes, so it can be looked up as a number. 0 for a longer one.
std::uint64_t packed(std::string_view name) {
    std::uint64_t bytes = 0;
    for (const char c : name)
        bytes = bytes << 8U | static_cast<unsigned char>(toLower(c));
    return name.size() <= sizeof bytes ? bytes : 0;
}

template <class Enum, std::size_t Count>
std::optional<Enum> named(std::string_view text) {
    static const auto table = [] {
        std::unordered_map<std::uint64_t, Enum> all;
        for (std::size_t i = 0; i < Count; ++i)
            all[packed(name(static_cast<Enum>(i)))] = static_cast<Enum>(i);
        return all;
    }();
    const auto found = table.find(packed(text));
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

/// What people who know other formats write for the language's short names.
std::string_view shortened(std::string_view name) {
    static const std::unordered_map<std::string, std::string_view> shortNames = {
        {"alpha", "al"},   {"opacity", "al"},    {"angle", "ang"},  {"rot", "ang"},     {"rotation", "ang"},
        {"scale", "sx"},   {"width", "w"},       {"height", "h"},   {"name", "nm"},     {"title", "nm"},
        {"src", "file"},   {"duration", "tm"},   {"speed", "v"},    {"value", "val"},   {"state", "st"},
        {"object", "obj"}, {"background", "bg"}, {"volume", "vol"}, {"easing", "ease"}, {"row", "r"},
        {"image", "res"},  {"rotate", "rot"},    {"wait", "time"},  {"goto", "go"},
    };
    const auto found = shortNames.find(toLower(name.substr(0, 16)));
    return found == shortNames.end() ? std::string_view() : found->second;
}

std::string hintAmong(const std::vector<std::string_view>& known, std::string_view name) {
    if (std::ranges::count(known, shortened(name)) > 0)
        return "; did you mean " + quote(shortened(name)) + "?";
    return Suggestion(name).considerAll(known).hint();
}

} // namespace

const ElementRules& rulesFor(Tag tag) {
    static const auto table = [] {
        std::vector<ElementRules> all(tagNames.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto element = static_cast<Tag>(i);
            all[i] = {attributesOf(element), requiredOf(element), childrenOf(element)};
            for (const Rule& rule : all[i].attributes)
                all[i].byAttr[ordinal(rule.attr)] = &rule;
        }
        return all;
    }();
    return table[ordinal(tag)];
}

std::optional<Tag> tagNamed(std::string_view name) {
    return named<Tag, tagNames.size()>(name);
}

std::optional<Attr> attrNamed(std::string_view name) {
    return named<Attr, attrCount>(name);
}

std::string hintAtAttribute(Tag element, std::string_view name) {
    std::vector<std::string_view> known;
    for (const Rule& rule : rulesFor(element).attributes)
        known.push_back(sp::name(rule.attr));
    return hintAmong(known, name);
}

std::string hintAtChild(Tag element, std::string_view name) {
    std::vector<std::string_view> known;
    for (const Tag child : rulesFor(element).children)
        known.push_back(sp::name(child));
    if (element == Tag::Scene)
        known.push_back(sp::name(element));
    return hintAmong(known, name);
}

} // namespace sp::load
