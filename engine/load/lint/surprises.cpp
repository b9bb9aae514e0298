#include "engine/base/text.hpp"
#include "engine/load/lint/lint.hpp"

#include <fmt/core.h>

namespace sp::load {
namespace {

/// Whether a click's jumps all go to instant commands that neither leave the state nor start anything.
bool onlyRunsInstants(const Scene& scene, const Command& click) {
    const std::span<const CommandId> jumps = scene.clausesOf(click).jumps.of(scene.jumps);
    return !jumps.empty() && std::ranges::all_of(jumps, [&](CommandId id) {
        const Command& target = scene.commands[id];
        const Clauses& clauses = scene.clausesOf(target);
        const auto startsProcess = [&](CommandId next) { return processTags.has(scene.commands[next].tag); };
        return instantTags.has(target.tag) && target.go == none &&
               std::ranges::none_of(clauses.jumps.of(scene.jumps), startsProcess);
    });
}

void checkClick(Draft& draft, const State& state, const Command& click) {
    const Scene& scene = draft.scene;
    const bool saysWhether = click.argumentCount > 0;
    if (click.pauses && click.go == none && !saysWhether && scene.clausesOf(click).button == Button::Left &&
        state.lists.hasAny(processTags) && onlyRunsInstants(scene, click))
        draft.reporter.add(Severity::Warning, click.line,
                           R"(this <click> also pauses its object while that is moving; put the command that it jumps )"
                           R"(to inside it, or say what is meant with pause="0" or pause="1")");
}

void checkOpacities(Draft& draft, Range arguments, bool isAlpha, Line line) {
    for (const Argument& argument : arguments.of(draft.scene.arguments)) {
        const bool isOpacity = argument.attr == Attr::Property
                                   ? argument.property == "al"_property
                                   : isAlpha && (argument.attr == Attr::Ta || argument.attr == Attr::Da);
        if (!isOpacity || !argument.isConstant() ||
            (argument.attr == Attr::Da ? std::abs(argument.value) : argument.value) <= 1)
            continue;
        const std::string written = fmt::format("{}=\"{}\"", argument.name(), formatNumber(argument.value));
        const bool isByte = std::abs(argument.value) > 100;
        draft.reporter.add(Severity::Warning, line,
                           fmt::format("{}: opacity goes from 0 to 1; for {}{}, write {}", written,
                                       formatNumber(argument.value), isByte ? " of 255" : "%",
                                       formatNumber(argument.value / (isByte ? 255 : 100), 2)),
                           written);
    }
}

} // namespace

void warnOfSurprises(Draft& draft) {
    const Scene& scene = draft.scene;
    for (const Kind& kind : scene.kinds)
        checkOpacities(draft, kind.properties, false, kind.line);
    for (const State& state : scene.states) {
        for (const Command& command : state.commands.of(scene.commands)) {
            checkOpacities(draft, command.arguments(), command.tag == Tag::Alpha, command.line);
            if (command.tag == Tag::Click)
                checkClick(draft, state, command);
        }
    }
    for (const auto& [kind, attribute] : draft.hoverUses) {
        if (!scene.kinds[kind].lists.hasAny(pointerTags))
            draft.reporter.add(
                Severity::Warning, attribute,
                "hover is always 0 for an object that has no pointer command; write over, which needs none");
    }
}

} // namespace sp::load
