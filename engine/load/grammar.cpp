#include "engine/load/grammar.hpp"

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

namespace sp::load {
namespace {

std::vector<Rule> attributesOf(const ElementRow& element) {
    std::vector<Rule> rules;
    const auto add = [&](const AttrList& attrs) {
        for (const Attr attr : attrs)
            rules.push_back({rowOf(attr).type, name(attr), attr});
    };
    const auto addJumps = [&](TagSet lists) {
        for (const Tag list : lists)
            rules.push_back({rowOf(Attr::Jump).type, name(list), Attr::Jump, {}, list});
    };
    add(element.attributes);
    for (const Property property : element.properties) {
        const ValueType type = element.role == Role::Condition ? ValueType{Form::Comparison} : rowOf(property).type;
        rules.push_back({type, name(property), Attr::Property, property});
    }
    if (element.role == Role::Condition)
        addJumps(processTags);
    if (element.role == Role::Process)
        add({Attr::Tm, Attr::Dt, Attr::Break});
    if (!isCommand(element.tag))
        return rules;
    add({Attr::If, Attr::Do, Attr::Go, Attr::Scene, Attr::P, Attr::Restart, Attr::Fade});
    for (const Attr request : requestAttrs)
        add({request});
    addJumps(listTags);
    if (element.tag != Tag::Phys && element.tag != Tag::When) // their `if` is no guard that could fail
        add({Attr::Else});
    return rules;
}

ElementSet childrenOf(const ElementRow& element) {
    using enum Tag;
    const auto with = [](TagSet commands, ElementSet others) {
        for (const Tag tag : commands)
            others.add(tag);
        return others;
    };
    if (isCommand(element.tag))
        return with(instantTags, {Include});
    if (element.role == Role::Condition)
        return {And, Or};
    if (element.tag == Scene)
        return {Res, Var, Template, Obj, Include};
    const ElementSet ofState = with(commandTags - TagSet{Each}, {If, Include});
    if (element.tag == Obj || element.tag == Template)
        return ofState | ElementSet{Var, St, Obj};
    return element.tag == St ? ofState : ElementSet{};
}

/// What people who know other formats write, and the language's words for it. The first that fits the place is offered.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"alpha", "al"},      {"opacity", "al"},      {"angle", "ang"},    {"rot", "ang"},     {"rotation", "ang"},
    {"scale", "sx"},      {"width", "w"},         {"height", "h"},     {"name", "nm"},     {"title", "nm"},
    {"src", "file"},      {"src", "res"},         {"speed", "v"},      {"value", "val"},   {"state", "st"},
    {"object", "obj"},    {"background", "bg"},   {"volume", "vol"},   {"easing", "ease"}, {"row", "r"},
    {"image", "res"},     {"rotate", "rot"},      {"wait", "time"},    {"goto", "go"},     {"duration", "tm"},
    {"for", "each"},      {"scroll", "wheel"},    {"input", "typing"}, {"when", "if"},     {"radius", "corner"},
    {"border", "stroke"}, {"stroke-width", "sw"}, {"count", "n"},      {"times", "n"},     {"maxlength", "max"},
    {"visible", "al"},    {"min", "x1"},          {"max", "x2"},
});

/// For a property on a process that cannot change it: what can.
std::string hintAtProcess(Tag process, std::string_view name) {
    constexpr std::array<std::string_view, channelCount> ofChannels = {R"(<move tx="...">)",  R"(<move ty="...">)",
                                                                       R"(<rot ta="...">)",   R"(<scale tx="...">)",
                                                                       R"(<scale ty="...">)", R"(<alpha ta="...">)"};
    const std::optional<Property> property = propertyNamed(name);
    if (!property || rowOf(process).role != Role::Process)
        return "";
    if (const Field& field = rowOf(*property).field; field.home == Home::Pose)
        return "; to change it, write " + std::string(ofChannels[ordinal(field.channel)]);
    return rowOf(Tag::Tween).properties.has(*property) ? "; it is changed by a <tween>"
                                                       : "; it has no values in between, so set it with <init>";
}

/// `advice` is offered if there is no synonym, in place of the nearest name.
std::string hintAmong(const std::vector<std::string_view>& known, std::string_view name,
                      const std::string& advice = "") {
    for (const auto& [foreign, own] : synonyms) {
        if (equalIgnoringCase(name, foreign) && std::ranges::count(known, own) > 0)
            return "; did you mean " + quote(own) + "?";
    }
    return advice.empty() ? Suggestion(name).considerAll(known).hint() : advice;
}

} // namespace

std::size_t Caseless::operator()(std::string_view word) const {
    std::size_t hash = 0;
    for (const char c : word)
        hash = hash * 31 + static_cast<unsigned char>(toLower(c));
    return hash;
}

bool Caseless::operator()(std::string_view one, std::string_view other) const {
    return one == other || equalIgnoringCase(one, other);
}

const Rule* ElementRules::find(std::string_view name) const {
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

const ElementRules& rulesFor(Tag tag) {
    static const auto table = [] {
        std::vector<ElementRules> all;
        all.reserve(elementTable.size());
        for (const ElementRow& element : elementTable) {
            ElementRules& rules =
                all.emplace_back(ElementRules{attributesOf(element), element.required, childrenOf(element)});
            for (const Rule& rule : rules.attributes)
                rules.byName.emplace(rule.name, &rule);
            SP_ASSERT(rules.byName.size() == rules.attributes.size());
        }
        return all;
    }();
    return table[ordinal(tag)];
}

std::optional<Tag> tagNamed(std::string_view name) {
    static const auto table = [] {
        std::unordered_map<std::string_view, Tag, Caseless, Caseless> all;
        for (const ElementRow& element : elementTable)
            all.emplace(element.name, element.tag);
        return all;
    }();
    const auto found = table.find(name);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

std::string hintAtAttribute(Tag element, std::string_view name) {
    if (element == Tag::When && equalIgnoringCase(name, "else"))
        return R"hint(; to act when its condition turns false, add a <when if="not (...)">)hint";
    std::vector<std::string_view> known;
    for (const Rule& rule : rulesFor(element).attributes)
        known.push_back(rule.name);
    if (element == Tag::Set && propertyNamed(name))
        return "; <set> changes an object's state, and properties are set by <init>";
    std::string hint = hintAmong(known, name, hintAtProcess(element, name));
    // The name may be a variable's, even where it is close to an attribute's, as score is to scene.
    const std::string lead = hint.ends_with('?') ? hint + " To" : hint + "; to";
    if (element == Tag::Tween && !propertyNamed(name))
        return lead + R"( change a variable, write var="..." to="...")";
    if (element == Tag::Set || (element == Tag::Init && hint.empty()))
        return lead + R"( assign a variable, write do="name = ...")";
    return hint;
}

std::string hintAtChild(Tag element, std::string_view name) {
    if (equalIgnoringCase(name, "hover") && rulesFor(element).children.has(Tag::Enter))
        return R"(; write <enter> and <leave>, or a live value such as al="{if(over, 1, 0.5)}")";
    if (equalIgnoringCase(name, "else"))
        return R"hint(; write a second command with if="not (...)", or else="STATE" on the first)hint";
    std::vector<std::string_view> known;
    for (const Tag child : rulesFor(element).children)
        known.push_back(sp::name(child));
    if (element == Tag::Scene)
        known.push_back(sp::name(element));
    return hintAmong(known, name);
}

std::string hintAtPlace(Tag element, Tag misplaced) {
    if (misplaced == Tag::Each)
        return "; it belongs inside another command, such as <init>";
    const bool wrapsCommand = rowOf(element).role == Role::Condition && isCommand(misplaced);
    if (wrapsCommand || (isCommand(element) && misplaced == Tag::If))
        return R"(; to run a command only sometimes, give that command an if="...")";
    if (isCommand(element) && isCommand(misplaced))
        return "; a command holds only instant ones, so put this in a state and go there" +
               (listTags.has(misplaced) ? ", or jump to it with " + std::string(name(misplaced)) + "=\"0\"" : "");
    std::string places;
    for (const Tag parent : {Tag::Scene, Tag::St, Tag::Obj, Tag::If}) {
        if (rulesFor(parent).children.has(misplaced))
            places += (places.empty() ? "; it belongs in <" : " or <") + std::string(name(parent)) + '>';
    }
    return places;
}

} // namespace sp::load
