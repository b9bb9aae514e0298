#include "app/session/run_log.hpp"

#include "engine/base/text.hpp"
#include "engine/scene/object_names.hpp"
#include "engine/sim/run/aim.hpp"
#include "engine/sim/run/explain.hpp"
#include "engine/sim/state/space.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::app {
namespace {

using Tone = RunLog::Remark::Tone;

/// A list of guarded commands may be of any length.
constexpr std::size_t mostRemarks = 20;

RunLog::Landing landingOn(const WorldState& world, ObjectId object) {
    const Scene& scene = *world.scene;
    if (object == none)
        return {scene.identity, "nothing"};
    RunLog::Landing landing{scene.identity, describe(scene, object)};
    for (ObjectId at = object; at != none; at = scene.objects[at].parent)
        landing.id += fmt::format("{}[{}]", scene.kindOf(at).id, scene.objects[at].member);
    if (const StateId state = world.machines[object].state; scene.kindOf(object).id.empty()) {
        landing.attributes = scene.kindOf(object).digest;
        landing.commands = state == none ? 0 : scene.states[state].digest;
    }
    return landing;
}

/// The topmost object there that has a command for presses in some state, if the press has passed it by, and why.
std::optional<std::string> whyPassedBy(const WorldState& world, ObjectId taker, Vec at) {
    const std::span<const ObjectId> listeners = world.drawOrder.pointerListeners();
    HitTester tester(world, at);
    for (auto object = listeners.rbegin(); object != listeners.rend() && *object != taker; ++object) {
        if (world.scene->kindOf(*object).lists.hasAny(pressTags) && tester.covers(*object))
            return whyPressPassesBy(world, *object);
    }
    return std::nullopt;
}

/// Of the topmost object there, whose author may have forgotten to give it a command.
std::optional<std::string> whyUntaken(const WorldState& world, Vec at) {
    const std::span<const ObjectId> objects = world.drawOrder.all();
    HitTester tester(world, at);
    const auto top = std::find_if(objects.rbegin(), objects.rend(), [&](ObjectId one) { return tester.covers(one); });
    return top == objects.rend() ? std::nullopt : std::optional(describe(*world.scene, *top) + " has no click or drag");
}

} // namespace

std::string tagAndPlace(const Scene& scene, CommandId command) {
    const Location where = scene.sources.locate(scene.commands[command].line);
    return fmt::format("{}, {}:{}", name(scene.commands[command].tag), printable(where.file->path.name(), 40),
                       where.line);
}

bool RunLog::Landing::isSameAs(const Landing& other) const {
    return scene == other.scene && id == other.id && (attributes == other.attributes || commands == other.commands);
}

std::vector<Transition> RunLog::transitionsOf(const World& world) const {
    std::vector<Transition> found;
    for (const auto& [scene, transition] : transitions_) {
        if (scene == &world.scene() && transition.time >= world.state().startedAt && transition.time <= world.now())
            found.push_back(transition);
    }
    return found;
}

std::span<const RunLog::Press> RunLog::pressesUpTo(Time time) const {
    return {presses_.begin(), std::ranges::upper_bound(presses_, time, {}, &Press::time)};
}

std::optional<std::string> RunLog::takeStrayPresses() {
    const std::size_t strays = std::exchange(strays_, 0);
    if (strays <= 1)
        return strays == 0 ? std::nullopt : std::optional(firstStray_);
    return fmt::format("{}. {} later {} too", firstStray_, strays - 1,
                       strays == 2 ? "press lands elsewhere" : "presses land elsewhere");
}

void RunLog::noteTransition(const Scene& scene, const Transition& transition) {
    if (transitions_.size() == 2 * mostTransitions)
        transitions_.erase(transitions_.begin(), transitions_.begin() + mostTransitions);
    transitions_.push_back({&scene, transition});
}

void RunLog::notePress(const WorldState& world, ObjectId taker) {
    const Vec at = world.controls.pointer().value_or(Vec{});
    Press& press = presses_.emplace_back(Press{world.tickTime, at, landingOn(world, taker)});
    compareWithEarlier(press);
    std::optional<std::string> cause = whyPassedBy(world, taker, at);
    if (!cause && taker == none)
        cause = whyUntaken(world, at);
    if (cause)
        press.remarks.push_back({Tone::Aside, std::move(*cause)});
}

void RunLog::compareWithEarlier(Press& press) {
    while (!earlier_.empty() && earlier_.back().time < press.time)
        earlier_.pop_back();
    if (earlier_.empty() || earlier_.back().time != press.time)
        return;
    const Landing was = std::move(earlier_.back().landing);
    earlier_.pop_back();
    if (was.isSameAs(press.landing))
        return;
    const auto inWords = [&](const Landing& landing) {
        return was.scene == press.landing.scene ? landing.words : landing.words + " in " + quote(landing.scene.name());
    };
    press.remarks.push_back({Tone::Refused, "before the edit it landed on " + inWords(was)});
    if (strays_++ == 0)
        firstStray_ = fmt::format("Since the edit, the press at {} lands on {}, not on {}", clockText(press.time),
                                  inWords(press.landing), inWords(was));
}

void RunLog::noteGuards(Context& context, ObjectId object, CommandId command, bool havePassed) {
    if (presses_.empty() || presses_.back().remarks.size() >= mostRemarks)
        return;
    const Scene& scene = context.scene;
    std::string words = tagAndPlace(scene, command) + (havePassed ? ", ran" : ", refused:");
    const Clauses& clauses = context.clauses(command);
    if (!havePassed && clauses.condition)
        words += ' ' + printable(scene.conditionTexts[clauses.conditionText], 200);
    if (!havePassed && clauses.chance)
        words += clauses.condition ? ", or its p" : " its p";
    if (const std::string operands =
            !havePassed && clauses.condition ? operandsOf(context, object, clauses.condition) : "";
        !operands.empty())
        words += '\n' + operands;
    presses_.back().remarks.push_back({havePassed ? Tone::Answered : Tone::Refused, std::move(words)});
}

void RunLog::forgetAfter(Time time) {
    earlier_.clear();
    strays_ = 0;
    dropAfter(time);
}

/// An edit may come before the replay of the last one is over.
void RunLog::replayAfter(Time time) {
    earlier_.insert(earlier_.end(), presses_.rbegin(), presses_.rend() - std::ssize(pressesUpTo(time)));
    strays_ = 0;
    dropAfter(time);
}

void RunLog::dropAfter(Time time) {
    std::erase_if(transitions_, [&](const SceneTransition& one) { return one.transition.time > time; });
    presses_.erase(presses_.begin() + std::ssize(pressesUpTo(time)), presses_.end());
}

} // namespace sp::app
