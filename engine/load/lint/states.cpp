#include "engine/load/lint/lint.hpp"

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
    for (const Kind& kind : scene.kinds) {
        reach(kind.start);
        reach(kind.common);
    }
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

} // namespace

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

} // namespace sp::load
