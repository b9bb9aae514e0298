#include "engine/load/build/lint.hpp"

#include <fmt/core.h>

#include <unordered_set>

namespace sp::load {
namespace {

std::vector<bool> reachableStates(const Scene& scene) {
    std::vector<bool> reached(scene.states.size());
    std::vector<StateId> pending;
    const auto reach = [&](StateId state) {
        if (state != none && !reached[state]) {
            reached[state] = true;
            pending.push_back(state);
        }
    };
    for (const Kind& kind : scene.kinds)
        reach(kind.start);
    while (!pending.empty()) {
        const RangeOf<CommandId> commands = scene.states[pending.back()].commands;
        pending.pop_back();
        for (const Command& command : commands.of(scene.commands)) {
            reach(command.go);
            reach(scene.clausesOf(command).otherwise);
            reach(scene.clausesOf(command).targetState);
        }
    }
    return reached;
}

/// A template's state is in use if any object that is like it can reach it.
void warnOfUnreachableStates(Draft& draft, std::span<const Node* const> nodes) {
    const std::vector<bool> reached = reachableStates(draft.scene);
    std::unordered_set<const Node*> unreached;
    for (std::size_t state = 0; state < nodes.size(); ++state) {
        if (!reached[state])
            unreached.insert(nodes[state]);
    }
    for (std::size_t state = 0; state < nodes.size() && !unreached.empty(); ++state) {
        if (reached[state])
            unreached.erase(nodes[state]);
    }
    for (std::size_t state = 0; state < nodes.size() && !unreached.empty(); ++state) {
        if (unreached.erase(nodes[state]) > 0)
            draft.reporter.add(Severity::Warning, nodes[state]->line,
                               "nothing can reach the state " + quote(nodes[state]->value(Attr::Id)) +
                                   "; name it in a go, an else or a set");
    }
}

void warnOfUnnamedCommands(Draft& draft) {
    const Scene& scene = draft.scene;
    std::vector<bool> named(scene.commands.size());
    for (const CommandId target : scene.jumps)
        named[target] = true;
    Index number = 0;
    for (const CommandId id : scene.commands.ids()) {
        const Command& command = scene.commands[id];
        if (number > 0 && !named[id] && instantTags.has(command.tag))
            draft.reporter.add(
                Severity::Warning, command.line,
                fmt::format(R"(this <{0}> never runs: only number 0 runs on entry, and no command jumps )"
                            R"(to this one with {0}="{1}")",
                            name(command.tag), number));
        number = command.rest == 1 ? 0 : number + 1;
    }
}

} // namespace

void warnOfDeadParts(Draft& draft, std::span<const Node* const> stateNodes) {
    warnOfUnreachableStates(draft, stateNodes);
    warnOfUnnamedCommands(draft);
}

} // namespace sp::load
