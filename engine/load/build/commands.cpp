#include "engine/load/build/commands.hpp"

#include "engine/base/spelling.hpp"
#include "engine/load/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace sp::load {
namespace {

using expr::Compiler;
using expr::Stage;

/// Throws expr::Error.
Easing parseEasing(std::string_view written) {
    const std::string text = toLower(written);
    if (const std::optional<Easing> named = Easing::named(text))
        return *named;
    expr::Cursor cursor(text);
    if (!cursor.take("cubic-bezier")) {
        Suggestion suggestion(text);
        suggestion.consider("linear");
        const std::string hint = suggestion.considerAll(Easing::names()).hint();
        throw expr::Error("there is no such easing" + (hint.empty() ? R"(; they are named like "in-out-sine")" : hint));
    }
    cursor.expect("(");
    std::array<double, 4> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::optional<double> value = parseNumber(cursor.upTo(",)"));
        if (!value || !allows(i % 2 == 0 ? Domain::Fraction : Domain::Any, *value))
            throw expr::Error("cubic-bezier takes four numbers, the first and third from 0 to 1");
        points[i] = *value;
        cursor.expect(i + 1 < points.size() ? "," : ")");
    }
    cursor.expectEnd();
    return Easing::bezier(points[0], points[1], points[2], points[3]);
}

std::string lacks(std::string_view tag, std::size_t count) {
    if (count == 0)
        return fmt::format("this state has no <{}>", tag);
    return fmt::format("this state has no <{}> of this number; counted from 0, its last is {}", tag, count - 1);
}

} // namespace

void Commands::build(StateId state, const Node& node) {
    kind_ = scene_.states[state].kind;
    ifs_.clear();
    TagSet lists;
    Index order = 0;
    node.forEachChild([&](const Node& child) {
        if (child.tag == Tag::If) {
            ifs_.push_back({conditions_.compile(child, kind_), child.line, nextIndex(scene_.conditionTexts)});
            scene_.conditionTexts.push_back(inWords(child));
        } else {
            written_[ordinal(child.tag)].push_back({&child, order++});
            lists.add(child.tag);
        }
    });

    const RangeOf<CommandId> commands{scene_.commands.nextId(), order};
    const Index firstArgument = nextIndex(scene_.arguments);
    CommandId head = commands.first;
    for (const Tag list : lists) {
        heads_[ordinal(list)] = head;
        head += nextIndex(written_[ordinal(list)]);
    }
    for (const Tag list : lists) {
        const std::vector<Written>& all = written_[ordinal(list)];
        for (Index number = 0; number < all.size(); ++number) {
            Command command{.tag = list, .rest = nextIndex(all) - number, .order = all[number].order};
            buildCommand(*all[number].node, command, number == 0);
            scene_.commands.push_back(command);
        }
    }
    if (!ifs_.empty())
        warnOfAbsentCommands(node);
    for (const Tag list : lists)
        written_[ordinal(list)].clear();

    scene_.states[state].lists = lists;
    scene_.states[state].commands = commands;
    scene_.states[state].arguments = {firstArgument, nextIndex(scene_.arguments) - firstArgument};
    scene_.kinds[kind_].lists.add(lists);
}

void Commands::buildCommand(const Node& node, Command& command, bool isFirst) {
    const Range arguments = arguments_.add(node.tag, node.attributes);
    command.line = node.line;
    command.firstArgument = arguments.first;
    command.argumentCount = static_cast<std::uint8_t>(arguments.count);
    command.pauses = true;
    checkCompanions(node);
    for (const Attribute& attribute : node.attributes)
        readClause(attribute, command);
    readJumps(node, command, isFirst);
    if (node.tag == Tag::Set || node.tag == Tag::Drop)
        readTarget(node, command);
    if (const Attribute* const file = node.find(Attr::Scene)) {
        const Attribute* const restart = node.find(Attr::Restart);
        draft_.clausesOf(command).link = nextIndex(scene_.links);
        scene_.links.push_back({draft_.reporter.pathIn(*file),
                                restart != nullptr ? draft_.number(*restart, kind_, Stage::Playing) : Argument{},
                                file->line});
    }
    if (command.isCurved())
        scene_.kinds[kind_].curvedLists.add(node.tag);
}

void Commands::readClause(const Attribute& attribute, Command& command) {
    const Attr attr = attribute.attr();
    command.pauses &= attr != Attr::Do && attr != Attr::Play && attr != Attr::Scene;
    switch (attr) {
    case Attr::Go: command.go = draft_.state(attribute, kind_); break;
    case Attr::Ease: command.easing = easing(attribute); break;
    case Attr::If:
        if (const std::optional<Condition> guard = readGuard(attribute)) {
            Clauses& clauses = draft_.clausesOf(command);
            clauses.condition = guard->expression;
            clauses.conditionLine = guard->line;
            clauses.conditionText = guard->text;
        }
        break;
    case Attr::P: draft_.clausesOf(command).chance = draft_.number(attribute, kind_, Stage::Playing); break;
    case Attr::Else: draft_.clausesOf(command).otherwise = draft_.state(attribute, kind_); break;
    case Attr::Axis: draft_.clausesOf(command).axis = static_cast<Axis>(draft_.literalOr(&attribute, 0)); break;
    case Attr::Do:
        draft_.clausesOf(command).assignments =
            draft_.compile(attribute, kind_, [&](Compiler& compiler) { compiler.assignments(attribute.value); });
        break;
    case Attr::Code:
        if (const std::optional<Key> key = keyNamed(attribute.value))
            draft_.clausesOf(command).key = *key;
        else
            draft_.reporter.error(attribute,
                                  "there is no such key" + Suggestion(attribute.value).considerAll(keyNames()).hint());
        break;
    default: break;
    }
}

std::optional<Commands::Condition> Commands::readGuard(const Attribute& attribute) {
    if (!std::ranges::all_of(attribute.value, isDigit)) {
        scene_.conditionTexts.emplace_back(attribute.value);
        return Condition{
            draft_.compile(attribute, kind_, [&](Compiler& compiler) { compiler.number(attribute.value); }),
            attribute.line, nextIndex(scene_.conditionTexts) - 1};
    }
    std::size_t number = ifs_.size();
    std::from_chars(attribute.value.begin(), attribute.value.end(), number);
    if (number < ifs_.size())
        return ifs_[number];
    draft_.reporter.error(attribute, lacks("if", ifs_.size()));
    return std::nullopt;
}

void Commands::readJumps(const Node& node, Command& command, bool isFirst) {
    const Index first = nextIndex(scene_.jumps);
    for (const Attribute& attribute : node.attributes) {
        const std::optional<Tag> list = listNamedBy(attribute.attr());
        const std::optional<double> number = list ? draft_.literal(attribute) : std::nullopt;
        if (!list || !number)
            continue;
        const std::size_t length = written_[ordinal(*list)].size();
        if (*number >= static_cast<double>(length)) {
            draft_.reportJump(attribute, "this is a jump, but " + lacks(name(*list), length));
            continue;
        }
        if (node.tag == Tag::Init && isFirst && *number == 0 && TagSet{Tag::Alpha, Tag::Rot, Tag::Scale}.has(*list))
            draft_.reportJump(attribute, "this is a jump to a command that starts anyway", Severity::Warning);
        scene_.jumps.push_back(heads_[ordinal(*list)].plus(static_cast<Index>(*number)));
    }
    if (first == scene_.jumps.size())
        return;
    std::sort(scene_.jumps.begin() + first, scene_.jumps.end()); // lists lie in the order in which jumps are taken
    draft_.clausesOf(command).jumps = {first, nextIndex(scene_.jumps) - first};
}

void Commands::readTarget(const Node& node, Command& command) {
    const Attribute* const path = node.find(Attr::Obj);
    const Attribute* const state = node.find(Attr::St);
    if (path == nullptr && state == nullptr)
        return;
    Target target;
    target.first = draft_.compile(path != nullptr ? *path : *state, kind_, [&](Compiler& compiler) {
        const expr::Place place = path != nullptr ? compiler.object(path->value, &target.group) : compiler.self();
        target.kind = KindId(place.scope);
        compiler.read(expr::Op::Object, place);
    });
    if (!target.first)
        return;
    Clauses& clauses = draft_.clausesOf(command);
    if (state != nullptr)
        clauses.targetState = draft_.state(*state, target.kind);
    if (const Attribute* const where = node.find(Attr::Where))
        clauses.where = draft_.compile(*where, target.kind, [&](Compiler& compiler) { compiler.number(where->value); });
    clauses.target = nextIndex(scene_.targets);
    scene_.targets.push_back(std::move(target));
}

Index Commands::easing(const Attribute& attribute) {
    if (equalIgnoringCase(attribute.value, "linear"))
        return none;
    if (const auto known = easings_.find(attribute.value); known != easings_.end())
        return known->second;
    if (scene_.easings.size() == limits::easings)
        draft_.reporter.refuse(attribute.line, "there are more different easings", limits::easings);
    if (!draft_.attempt(attribute, [&] { scene_.easings.push_back(parseEasing(attribute.value)); }))
        return none;
    return easings_[attribute.value] = nextIndex(scene_.easings) - 1;
}

/// An `if` element that names no object can ask only about the commands of its own state.
void Commands::warnOfAbsentCommands(const Node& parent) {
    parent.forEachChild([&](const Node& node) {
        if (commandTags.has(node.tag) || node.find(Attr::Obj) != nullptr)
            return;
        for (const Attribute& attribute : node.attributes) {
            const std::optional<Tag> list = listNamedBy(attribute.attr());
            const std::size_t length = list ? written_[ordinal(*list)].size() : 0;
            if (list && draft_.literalOr(&attribute, -1) >= static_cast<double>(length))
                draft_.reporter.add(Severity::Warning, attribute, "it never holds, as " + lacks(name(*list), length));
        }
        warnOfAbsentCommands(node);
    });
}

/// Attributes that mean nothing without another.
void Commands::checkCompanions(const Node& node) {
    for (const Attribute& attribute : node.attributes) {
        const auto needs = [&](Attr one, Attr other, std::string_view cause) {
            if (node.find(one) == nullptr && node.find(other) == nullptr)
                draft_.reporter.error(attribute, cause);
        };
        const Attr attr = attribute.attr();
        if (attr == Attr::Dt && node.tag == Tag::Time)
            needs(Attr::Tm, Attr::Tm, R"(on <time> this is jitter, so it needs "tm" beside it)");
        else if (attr == Attr::Else)
            needs(Attr::If, Attr::P, R"(it needs "if" or "p" beside it)");
        else if (attr == Attr::Restart)
            needs(Attr::Scene, Attr::Scene, R"(it needs "scene" beside it)");
        else if (node.tag == Tag::Set && (attr == Attr::Obj || attr == Attr::Where))
            needs(Attr::St, Attr::St, R"(it needs "st" beside it, to say which state)");
        else if (node.tag == Tag::Play && (attr == Attr::Vol || attr == Attr::Loop || attr == Attr::Stop))
            needs(Attr::Res, Attr::Res, R"(it needs "res" beside it, to say which sound)");
    }
}

} // namespace sp::load
