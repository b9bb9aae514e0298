#include "engine/load/build/commands.hpp"

#include "engine/base/sort.hpp"
#include "engine/base/spelling.hpp"
#include "engine/load/build/companions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace sp::load {
namespace {

using expr::Compiler;

std::string lacks(std::string_view tag, std::size_t count) {
    if (count == 0)
        return fmt::format("this state has no <{}>", tag);
    return fmt::format("this state has no <{}> of this number; counted from 0, its last is {}", tag, count - 1);
}

void addToHearing(Hearing& hearing, Tag list, Button button) {
    if (list == Tag::Click)
        hearing.buttons.add(button);
    if (inputTags.has(list) && button == Button::Left)
        hearing.lists.add(list);
}

} // namespace

void Commands::build(StateId id, std::span<const Node* const> nodes) {
    State& state = scene_.states[id];
    kind_ = state.kind;
    isCommon_ = scene_.kinds[kind_].common == id;
    first_ = scene_.commands.nextId();
    const Index firstArgument = nextIndex(scene_.arguments);
    place(state, nodes);
    for (std::size_t next = 0; next < placed_.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        const Tag tag = placed_[next].node->tag;
        const bool isFirstOfList = state.lists.has(tag) && heads_[ordinal(tag)] == scene_.commands.nextId();
        const Command& command = scene_.commands.emplace_back(buildCommand(placed_[next], isFirstOfList));
        addToHearing(state.hears, tag, scene_.clausesOf(command).button);
    }
    for (const Node* const node : nodes) {
        if (node->tag == Tag::If)
            warnOfAbsentCommands(*node);
    }
    for (const Tag list : state.lists)
        written_[ordinal(list)].clear();

    state.commands = {first_, nextIndex(placed_)};
    state.arguments = {firstArgument, nextIndex(scene_.arguments) - firstArgument};
    scene_.kinds[kind_].lists.add(state.lists);
}

/// Lays the state's commands out list by list, which puts the `when`s last, and compiles its `if` elements.
void Commands::place(State& state, std::span<const Node* const> nodes) {
    ifs_.clear();
    Index order = 0;
    for (const Node* const node : nodes) {
        if (node->tag == Tag::If) {
            ifs_.push_back({conditions_.compile(*node, kind_), node->line, nextIndex(scene_.conditionTexts)});
            scene_.conditionTexts.push_back(inWords(*node));
        } else if (isCommon_ && !inputTags.has(node->tag) && node->tag != Tag::When) {
            draft_.reporter.error(node->line,
                                  fmt::format("beside an <st>, only input commands and <when> can stand; put "
                                              "this <{}> inside a state",
                                              name(node->tag)));
        } else {
            written_[ordinal(node->tag)].push_back({node, order++});
            state.lists.add(node->tag);
        }
    }
    placed_.clear();
    for (const Tag list : state.lists) {
        heads_[ordinal(list)] = first_.plus(nextIndex(placed_));
        Index rest = nextIndex(written_[ordinal(list)]);
        for (const Placed& command : written_[ordinal(list)])
            placed_.push_back({command.node, command.order, rest--});
    }
    const Index whens = nextIndex(written_[ordinal(Tag::When)]);
    state.whens = {first_.plus(order - whens), whens};
}

Command Commands::buildCommand(const Placed& placed, bool isFirstOfList) {
    const Node& node = *placed.node;
    const expr::Site site{.scope = kind_, .counters = placed.counters, .comingCounter = node.value(Attr::As)};
    const Range arguments = arguments_.add(node.tag, node.attributes, site);
    Command command{.tag = node.tag,
                    .argumentCount = static_cast<std::uint8_t>(arguments.count),
                    .pauses = node.size == 1,
                    .firstArgument = arguments.first,
                    .rest = placed.rest,
                    .order = placed.order,
                    .line = node.line};
    checkCompanions(node, draft_.reporter);
    for (const Attribute& attribute : node.attributes)
        readClause(attribute, command, site);
    readJumps(node, command, isFirstOfList);
    if (node.tag == Tag::Set || node.tag == Tag::Drop)
        readTarget(node, command, site);
    readRequests(node, command, site);
    if (node.size > 1 || node.tag == Tag::Each)
        placeNested(placed, command);
    if (node.tag == Tag::When)
        draft_.clausesOf(command).memory = scene_.kinds[kind_].slots++;
    if (const Key key = scene_.clausesOf(command).key;
        node.find(Attr::Repeat) != nullptr && std::ranges::count(scene_.repeatedKeys, key) == 0)
        scene_.repeatedKeys.push_back(key);
    if (node.tag == Tag::Init && find(node.attributes, PropertySet{"x"_property, "y"_property}) != nullptr)
        scene_.placings.push_back({scene_.commands.nextId(), node.number});
    if (command.isCurved())
        scene_.kinds[kind_].curvedLists.add(node.tag);
    return command;
}

/// `scene`, and the other actions that wait for the end of the tick.
void Commands::readRequests(const Node& node, Command& command, const expr::Site& site) {
    const auto numberOf = [&](Attr attr) {
        const Attribute* const attribute = node.find(attr);
        return attribute != nullptr ? draft_.number(*attribute, site) : Argument{};
    };
    if (const Attribute* const file = node.find(Attr::Scene)) {
        draft_.clausesOf(command).link = nextIndex(scene_.links);
        scene_.links.push_back(
            {draft_.reporter.referenceIn(*file).target, numberOf(Attr::Restart), numberOf(Attr::Fade), file->line});
    }
    const Index first = nextIndex(scene_.requests);
    for (const Attr attr : requestAttrs) {
        const Attribute* const attribute = node.find(attr);
        if (attribute != nullptr && attr == Attr::Fullscreen)
            scene_.requests.push_back({{.attr = attr, .value = draft_.literalOr(attribute, 0)}});
        else if (attribute != nullptr)
            scene_.requests.push_back({numberOf(attr), attr == Attr::Load ? numberOf(Attr::Fade) : Argument{}});
    }
    if (first != scene_.requests.size())
        draft_.clausesOf(command).requests = {first, nextIndex(scene_.requests) - first};
    command.pauses &= !scene_.clausesOf(command).makesRequests();
}

void Commands::placeNested(const Placed& placed, Command& command) {
    std::vector<expr::Counter> counters = placed.counters;
    if (command.tag == Tag::Each) {
        draft_.clausesOf(command).counter = scene_.counters++;
        if (const Attribute* const as = placed.node->find(Attr::As); as != nullptr && draft_.isGoodVariableName(*as))
            counters.push_back({as->value, scene_.counters - 1});
    }
    const CommandId first = first_.plus(nextIndex(placed_));
    placed.node->forEachChild([&](const Node& child) { placed_.push_back({&child, placed.order, 1, counters}); });
    draft_.clausesOf(command).nested = {first, first_.plus(nextIndex(placed_)) - first};
}

void Commands::readClause(const Attribute& attribute, Command& command, const expr::Site& site) {
    const Attr attr = attribute.attr();
    command.pauses &= attr != Attr::Do && (attr != Attr::Jump || attribute.rule->list != Tag::Play);
    if (attr == Attr::Go) {
        command.go = draft_.state(attribute, kind_);
    } else if (attr == Attr::Ease) {
        command.easing = draft_.easing(attribute);
    } else if (attr == Attr::If) {
        if (const std::optional<Condition> guard = readGuard(attribute, site)) {
            Clauses& clauses = draft_.clausesOf(command);
            clauses.condition = guard->expression;
            clauses.conditionLine = guard->line;
            clauses.conditionText = guard->text;
        }
    } else if (attr == Attr::P) {
        draft_.clausesOf(command).chance = draft_.number(attribute, site);
    } else if (attr == Attr::Else) {
        draft_.clausesOf(command).otherwise = draft_.state(attribute, kind_);
    } else if (attr == Attr::Axis) {
        draft_.clausesOf(command).axis = fromNumber<Axis>(draft_.literalOr(&attribute, 0));
    } else if (attr == Attr::Button) {
        draft_.clausesOf(command).button = fromNumber<Button>(draft_.literalOr(&attribute, 0));
    } else if (attr == Attr::Do) {
        draft_.clausesOf(command).assignments =
            draft_.compile(attribute, site, [&](Compiler& compiler) { compiler.assignments(attribute.value); });
    } else if (attr == Attr::Var) {
        readVariable(attribute, command, site);
    } else if (attr == Attr::Code) {
        if (const std::optional<Key> key = keyNamed(attribute.value))
            draft_.clausesOf(command).key = *key;
        else
            draft_.reporter.error(attribute,
                                  "there is no such key" + Suggestion(attribute.value).considerAll(keyNames()).hint());
    }
}

std::optional<Commands::Condition> Commands::readGuard(const Attribute& attribute, const expr::Site& site) {
    if (!std::ranges::all_of(attribute.value, isDigit)) {
        scene_.conditionTexts.emplace_back(attribute.value);
        return Condition{draft_.compile(attribute, site, [&](Compiler& compiler) { compiler.number(attribute.value); }),
                         attribute.line, nextIndex(scene_.conditionTexts) - 1};
    }
    std::size_t number = ifs_.size();
    std::from_chars(attribute.value.data(), attribute.value.data() + attribute.value.size(), number);
    if (number < ifs_.size())
        return ifs_[number];
    draft_.reporter.error(attribute, lacks("if", ifs_.size()));
    return std::nullopt;
}

void Commands::readJumps(const Node& node, Command& command, bool isFirstOfList) {
    const Index first = nextIndex(scene_.jumps);
    for (const Attribute& attribute : node.attributes) {
        const std::optional<double> number = attribute.attr() == Attr::Jump ? draft_.literal(attribute) : std::nullopt;
        if (!number)
            continue;
        const Tag list = attribute.rule->list;
        const std::size_t length = written_[ordinal(list)].size();
        if (isCommon_) {
            draft_.reportJump(attribute, "a command that holds in every state cannot jump; put the commands that it "
                                         "should run inside it");
        } else if (*number >= static_cast<double>(length)) {
            draft_.reportJump(attribute, "this is a jump, but " + lacks(name(list), length));
        } else {
            if (node.tag == Tag::Init && isFirstOfList && *number == 0 &&
                TagSet{Tag::Alpha, Tag::Rot, Tag::Scale}.has(list))
                draft_.reportJump(attribute, "this is a jump to a command that starts anyway", Severity::Warning);
            scene_.jumps.push_back(heads_[ordinal(list)].plus(static_cast<Index>(*number)));
        }
    }
    if (first == scene_.jumps.size())
        return;
    // Lists lie in the order in which jumps are taken.
    heapSort(std::span(scene_.jumps).subspan(first));
    draft_.clausesOf(command).jumps = {first, nextIndex(scene_.jumps) - first};
}

void Commands::readTarget(const Node& node, Command& command, const expr::Site& site) {
    const Attribute* const path = node.find(Attr::Obj);
    const Attribute* const state = node.find(Attr::St);
    if (path == nullptr && state == nullptr)
        return;
    Target target;
    target.first = draft_.compile(path != nullptr ? *path : *state, site, [&](Compiler& compiler) {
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
        clauses.where = draft_.compile(*where, {target.kind, site.stage, kind_, site.counters},
                                       [&](Compiler& compiler) { compiler.number(where->value); });
    clauses.target = nextIndex(scene_.targets);
    scene_.targets.push_back(std::move(target));
}

/// The `var` of a `tween` or a `typing`.
void Commands::readVariable(const Attribute& attribute, Command& command, const expr::Site& site) {
    const bool isTween = command.tag == Tag::Tween;
    draft_.clausesOf(command).variable = draft_.compile(attribute, site, [&](Compiler& compiler) {
        Variable& variable = scene_.variables[compiler.variableAddress(attribute.value)];
        if (isTween && variable.type != expr::Type::Number)
            throw expr::Error("it is a string, and only a number can be tweened");
        if (!isTween && variable.type != expr::Type::String)
            throw expr::Error(R"(it is a number, and typing needs a string; declare it with val="''")");
        variable.isBindable |= isTween;
    });
    if (isTween)
        draft_.clausesOf(command).memory = scene_.kinds[kind_].slots++;
}

/// An `if` element that names no object can ask only about the commands of its own state.
void Commands::warnOfAbsentCommands(const Node& node) {
    if (node.find(Attr::Obj) != nullptr || isCommon_)
        return;
    for (const Attribute& attribute : node.attributes) {
        const Tag list = attribute.rule->list;
        const std::size_t length = written_[ordinal(list)].size();
        if (attribute.attr() == Attr::Jump && draft_.literalOr(&attribute, -1) >= static_cast<double>(length))
            draft_.reporter.add(Severity::Warning, attribute, "it never holds, as " + lacks(name(list), length));
    }
    node.forEachChild([&](const Node& child) { warnOfAbsentCommands(child); });
}

} // namespace sp::load
