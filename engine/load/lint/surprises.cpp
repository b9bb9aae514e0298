#include "engine/base/text.hpp"
#include "engine/load/lint/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sp::load {
namespace {

bool isZero(const Argument& argument) {
    return argument.isConstant() && argument.value == 0;
}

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
    const Argument* const pause = argumentOf(scene, click.arguments(), Attr::Pause);
    if (scene.clausesOf(click).button != Button::Left) {
        if (pause != nullptr && !isZero(*pause))
            draft.reporter.add(Severity::Warning, click.line,
                               R"(only the left button can pause; leave "pause" out, and set "speed" to 0 instead)");
    } else if (click.pauses && click.go == none && pause == nullptr && state.lists.hasAny(processTags) &&
               onlyRunsInstants(scene, click)) {
        draft.reporter.add(Severity::Warning, click.line,
                           R"(this <click> also pauses its object while that is moving; put the command that it jumps )"
                           R"(to inside it, or say what is meant with pause="0" or pause="1")");
    }
}

void checkEach(Draft& draft, const Command& each) {
    if (draft.scene.clausesOf(each).nested.count == 0)
        draft.reporter.add(Severity::Warning, each.line,
                           R"(this <each> repeats nothing, as its own actions are taken once; put them on a command )"
                           R"(inside it: <each n="..."> <init do="..."/> </each>)");
}

/// The slower its object, the slower the tween, so it only ever comes closer.
void checkTween(Draft& draft, const Command& tween) {
    const auto given = [&](auto name) { return argumentOf(draft.scene, tween.arguments(), name); };
    const Argument* const speed = given("speed"_property);
    if (speed != nullptr && isZero(*speed) && (given(Attr::Tm) != nullptr || given(Attr::V) != nullptr))
        draft.reporter.add(Severity::Warning, tween.line,
                           R"(this <tween> never ends, as it goes by the speed that it is taking to 0; to slow to a )"
                           R"(stop, make the speed live and let it glide: speed="{1 - paused}" glide="500")");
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
            else if (command.tag == Tag::Each)
                checkEach(draft, command);
            else if (command.tag == Tag::Tween)
                checkTween(draft, command);
        }
    }
    for (const auto& [kind, attribute] : draft.hoverUses) {
        if (!scene.kinds[kind].lists.hasAny(pointerTags))
            draft.reporter.add(
                Severity::Warning, attribute,
                "hover is always 0 for an object that has no pointer command; write over, which needs none");
    }
    for (const Attribute& attribute : scene.lists.has(Tag::Wheel) ? std::span<const Attribute>() : draft.wheelUses)
        draft.reporter.add(
            Severity::Warning, attribute,
            R"(mouse.wheel is 0 except while a wheel command runs; write <wheel do="top += mouse.wheel"/>)");
}

} // namespace sp::load
