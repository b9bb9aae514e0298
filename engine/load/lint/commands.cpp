#include "engine/load/lint/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace sp::load {
namespace {

/// Finds the commands of a scene that nothing can ever come to.
class DeadCommands {
public:
    explicit DeadCommands(Draft& draft) : draft_(draft), scene_(draft.scene), isJumpedTo_(scene_.commands.size()) {
        for (const CommandId target : scene_.jumps)
            isJumpedTo_[target] = true;
    }

    void checkState(const State& state) {
        // The first instant command that is sure to leave the state on entry, before the later lists start.
        CommandId leaver = none;
        for (CommandId head = state.commands.first; head != state.whens.first; head += command(head).rest) {
            const RangeOf<CommandId> list{head, command(head).rest};
            if (leaver != none && !isJumpedTo_[head] && !isPlaceholder(head))
                warnOfLateList(head, leaver);
            else if (instantTags.has(command(head).tag))
                checkInstants(list);
            else if (processTags.has(command(head).tag))
                checkProcesses(list);
            else
                checkInputs(list);
            if (leaver == none && instantTags.has(command(head).tag) && alwaysLeaves(head) &&
                !mayBeSkipped(list, state))
                leaver = head;
        }
        for (const CommandId when : leaver != none ? state.whens : RangeOf<CommandId>{})
            warnOfLateList(when, leaver);
        for (const CommandId id : state.commands)
            checkNested(clauses(id).nested);
    }

private:
    [[nodiscard]] const Command& command(CommandId id) const { return scene_.commands[id]; }
    [[nodiscard]] const Clauses& clauses(CommandId id) const { return scene_.clausesOf(command(id)); }
    [[nodiscard]] Index lineOf(CommandId id) const { return scene_.sources.locate(command(id).line).line; }

    /// A constant argument's value; `otherwise` if it is not given, and nothing if it is computed.
    [[nodiscard]] std::optional<double> constant(CommandId id, Attr attr, double otherwise) const {
        const Argument* const argument = argumentOf(scene_, command(id).arguments(), attr);
        if (argument == nullptr)
            return otherwise;
        return argument->isConstant() ? std::optional(argument->value) : std::nullopt;
    }

    /// An empty command that only holds the place of number 0.
    [[nodiscard]] bool isPlaceholder(CommandId id) const {
        return command(id).argumentCount == 0 && command(id).clauses == none && command(id).go == none &&
               instantTags.has(command(id).tag);
    }

    /// Whether an instant or input command takes the event whatever its guards say.
    [[nodiscard]] bool alwaysAnswers(CommandId id) const {
        return clauses(id).otherwise != none || (!clauses(id).condition && !clauses(id).chance);
    }
    [[nodiscard]] bool alwaysLeaves(CommandId id) const { return alwaysAnswers(id) && actionsLeave(id); }

    /// Whether taking its actions is sure to end in a `go`: its own, or that of a command that it holds.
    [[nodiscard]] bool actionsLeave(CommandId id) const {
        bool leaves = command(id).go != none;
        for (const CommandId nested : command(id).tag == Tag::Each ? RangeOf<CommandId>{} : clauses(id).nested)
            leaves = leaves || alwaysLeaves(nested);
        return leaves;
    }

    [[nodiscard]] bool isEndlessFlight(CommandId id) const {
        const auto endsIt = [](const Argument& argument) {
            return std::ranges::count(std::array{Attr::Tm, Attr::Dt, Attr::Tx, Attr::Ty}, argument.attr) > 0;
        };
        return command(id).tag == Tag::Phys && !clauses(id).condition &&
               std::ranges::none_of(command(id).arguments().of(scene_.arguments), endsIt);
    }

    /// A list that an earlier one jumps into on entry is not started at 0.
    [[nodiscard]] bool mayBeSkipped(RangeOf<CommandId> list, const State& state) const {
        return list.first != state.commands.first &&
               std::any_of(isJumpedTo_.begin() + list.first, isJumpedTo_.begin() + list.end(), std::identity());
    }

    void warn(CommandId id, std::string_view why) {
        draft_.reporter.add(Severity::Warning, command(id).line,
                            fmt::format("this <{}> never runs: {}", name(command(id).tag), why));
    }

    void warnOfLateList(CommandId id, CommandId leaver) {
        const std::string_view tag = name(command(leaver).tag);
        warn(id, fmt::format("the <{}> on line {} comes first and leaves the state; {}", tag, lineOf(leaver),
                             instantTags.has(command(id).tag)
                                 ? fmt::format("put this one inside that <{}>", tag)
                                 : R"(move its "go" to the command that should end the state)"));
    }

    void checkInstants(RangeOf<CommandId> list) {
        const std::string_view tag = name(command(list.first).tag);
        for (const CommandId id : list) {
            if (id != list.first && !isJumpedTo_[id])
                warn(id,
                     fmt::format(R"(only number 0 runs on entry, and no command jumps to this one with {0}="{1}"; to )"
                                 "run it too, put it inside the first <{0}>",
                                 tag, id - list.first));
        }
    }

    void checkProcesses(RangeOf<CommandId> list) {
        for (CommandId id = list.first.plus(1); id != list.end(); ++id) {
            const CommandId before(id - 1);
            if (isJumpedTo_[id] || (clauses(before).chance && clauses(before).otherwise == none))
                continue;
            const std::span<const CommandId> jumps = clauses(before).jumps.of(scene_.jumps);
            const bool waits =
                clauses(before).condition && clauses(before).otherwise == none && command(before).tag != Tag::Phys;
            if (command(before).go != none && waits)
                warn(id,
                     fmt::format(R"(the one before it waits, and then leaves the state; to watch for both, write that )"
                                 R"(one as <when if={} go={}/>)",
                                 quote(scene_.conditionTexts[clauses(before).conditionText]),
                                 quote(scene_.stateName(command(before).go))));
            else if (actionsLeave(before))
                warn(id, "commands with the same tag take turns, and the one before it leaves the state; to watch for "
                         "something meanwhile, write <when>");
            else if (std::ranges::any_of(jumps, [&](CommandId target) { return list.has(target); }))
                warn(id, "the one before it jumps elsewhere in the list, and no command jumps to this one");
            else if (constant(before, Attr::Break, 0) == 1)
                warn(id, R"(the one before it has "break", and no command jumps to this one)");
            else if (isEndlessFlight(before))
                warn(id, R"(the flight before it never ends; give that one "tm", "tx", "ty" or "if")");
        }
    }

    /// An event goes to the first command, from the armed one down, that concerns it and whose guards pass.
    void checkInputs(RangeOf<CommandId> list) {
        // By key or button, and whether it is for a key's release or repeat: who always takes that event.
        std::map<std::tuple<Key, Button, bool, bool>, CommandId> takers;
        for (const CommandId id : list) {
            if (isJumpedTo_[id])
                takers.clear();
            const std::optional<double> up = constant(id, Attr::Up, 0);
            const std::optional<double> repeat = constant(id, Attr::Repeat, 0);
            if (!up || !repeat || command(id).tag == Tag::Typing)
                continue;
            const auto event = [&](bool repeats) {
                return std::tuple(clauses(id).key, clauses(id).button, *up != 0, repeats);
            };
            if (const auto taker = takers.find(event(*repeat != 0)); taker != takers.end())
                warn(id,
                     fmt::format(R"(the one on line {} always answers first; give that one an "if", or put what both )"
                                 "should do in one, with commands inside it",
                                 lineOf(taker->second)));
            if (!alwaysAnswers(id) || clauses(id).target != none)
                continue;
            takers.try_emplace(event(false), id);
            takers.try_emplace(event(*repeat != 0), id);
        }
    }

    void checkNested(RangeOf<CommandId> nested) {
        for (const CommandId id : nested) {
            if (id != nested.first && alwaysLeaves(CommandId(id - 1)))
                warn(id, "the command before it leaves the state, which ends everything at once; put this one first");
        }
    }

    Draft& draft_;
    const Scene& scene_;
    std::vector<bool> isJumpedTo_;
};

} // namespace

void warnOfCommandsThatNeverRun(Draft& draft) {
    DeadCommands dead(draft);
    for (const State& state : draft.scene.states)
        dead.checkState(state);
}

} // namespace sp::load
