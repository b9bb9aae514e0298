#include "engine/sim/save/machine.hpp"

#include "engine/base/sort.hpp"
#include "engine/sim/run/plans.hpp"

#include <algorithm>

namespace sp::save {
namespace {

/// A visit's number matters only in that it differs from those of earlier visits, so a loaded object is in its first.
constexpr Index firstVisit = 1;

Index hiddenPlace(const Scene& scene, ObjectId object, Index slot) {
    return scene.objects[object].firstVariable + slot - hiddenAddresses(scene, object).first;
}

const Clauses& clausesAt(const Scene& scene, CommandId id) {
    return scene.clausesOf(scene.commands[id]);
}

RangeOf<CommandId> listOf(const Scene& scene, StateId state, Tag list) {
    const CommandId head = scene.headOf(state, list);
    return {head, scene.commands[head].rest};
}

/// A flight's end and duration are left out if nothing but its condition can end it.
void writeProcess(const SavedObject& saved, Tag list, Json& out) {
    const Playhead& playhead = saved.playheads[saved.machine.rankOf(list)];
    out["elapsed"] = saved.reading - playhead.start;
    if (saved.machine.waiting.has(list))
        out["waiting"] = true;
    else if (playhead.end < never)
        out["left"] = std::max<Time>(playhead.end - saved.reading, 0);
    if (playhead.unlucky)
        out["unlucky"] = true;
    if (playhead.breaks)
        out["breaks"] = true;
    const Index slot = saved.machine.curvedLists.rank(list);
    if (!saved.machine.curvedLists.has(list) || (saved.motion.track.runningCurves >> slot & 1U) == 0)
        return;
    const Curve& curve = saved.motion.curves[slot];
    out["curve"] = Json::array({curve.first.x, curve.first.y, curve.second.x, curve.second.y});
    if (curve.duration < never)
        out["duration"] = curve.duration;
}

Curve readCurve(const Scene& scene, const Json& in, const Playhead& playhead) {
    const Command& command = scene.commands[playhead.command];
    const Json& terms = in.at("curve");
    Curve curve{.start = playhead.start,
                .first = {measureOf(terms.at(0)), measureOf(terms.at(1))},
                .second = {measureOf(terms.at(2)), measureOf(terms.at(3))},
                .easing = scene.easing(command.easing)};
    const Json* const duration = find(in, "duration");
    curve.duration = duration != nullptr ? spanOf(*duration) : never - std::min<Time>(playhead.start, 0);
    if (linearTags.has(command.tag))
        curve.channel = curveChannelOf(command.tag);
    else
        curve.shape = command.tag == Tag::Spin ? Curve::Shape::Circle : Curve::Shape::Flight;
    return curve;
}

void readProcess(const Scene& scene, const Json& in, Tag list, SavedObject& saved) {
    Machine& machine = saved.machine;
    Playhead& playhead = saved.playheads[machine.rankOf(list)];
    const Json* const left = find(in, "left");
    playhead.start = saved.reading - spanOf(in.at("elapsed"));
    playhead.end = left != nullptr ? saved.reading + spanOf(*left) : never;
    playhead.unlucky = flagAt(in, "unlucky");
    playhead.breaks = flagAt(in, "breaks");
    const Clauses& clauses = clausesAt(scene, playhead.command);
    if (flagAt(in, "waiting")) {
        require(static_cast<bool>(clauses.condition));
        playhead.end = saved.reading;
        return machine.waiting.add(list);
    }
    machine.running.add(list);
    if (list == Tag::Tween && clauses.variable)
        hiddenAt(scene, saved, clauses.memory) = toNumber(BindingId(none));
    if (!in.contains("curve"))
        return require(list != Tag::Phys || !clauses.condition);
    require(scene.commands[playhead.command].isCurved() &&
            (linearTags.has(list) || list == Tag::Spin || list == Tag::Phys));
    const Index slot = machine.curvedLists.rank(list);
    saved.motion.curves[slot] = readCurve(scene, in, playhead);
    saved.motion.curves[slot].object = saved.object;
    saved.motion.track.runningCurves |= static_cast<std::uint8_t>(1U << slot);
}

/// A list that is idle, or armed at its first command, is left out.
Json writeList(const Scene& scene, const SavedObject& saved, Tag list) {
    const Machine& machine = saved.machine;
    const RangeOf<CommandId> commands = listOf(scene, machine.state, list);
    const CommandId current = saved.playheads[machine.rankOf(list)].command;
    const bool isUnderWay = processTags.has(list) && (machine.running | machine.waiting).has(list);
    Json out;
    if (isUnderWay || (inputTags.has(list) && commands.has(current) && current != commands.first))
        out["command"] = current - commands.first;
    if (isUnderWay)
        writeProcess(saved, list, out);
    for (const CommandId id : commands) {
        const Index mark = clausesAt(scene, id).mark;
        if (mark != none && saved.hidden[hiddenPlace(scene, saved.object, mark)] == machine.visit + 1.0)
            out["finished"].push_back(id - commands.first);
    }
    return out;
}

void readList(const Scene& scene, const Json* in, Tag list, SavedObject& saved) {
    const RangeOf<CommandId> commands = listOf(scene, saved.machine.state, list);
    const auto numbered = [&](const Json& number) {
        require(indexOf(number) < commands.count);
        return commands.first.plus(indexOf(number));
    };
    const Json* const number = in != nullptr ? find(*in, "command") : nullptr;
    saved.playheads[saved.machine.rankOf(list)].command = number != nullptr ? numbered(*number) : commands.first;
    if (number != nullptr && processTags.has(list))
        readProcess(scene, *in, list, saved);
    for (const Json& finished : in != nullptr ? std::span(arrayAt(*in, "finished")) : std::span<const Json>()) {
        if (const Index mark = clausesAt(scene, numbered(finished)).mark; mark != none)
            hiddenAt(scene, saved, mark) = firstVisit + 1.0;
    }
}

/// `stamp` is what the memory of a `when` holds if it held at its last test.
void writeHeld(const Names& names, const SavedObject& saved, StateId state, Index stamp, const char* member,
               Json& out) {
    const Scene& scene = names.scene();
    CommandId when = scene.states[state].whens.first;
    for (const std::string& key : names.keysOfWhens(state)) {
        if (saved.hidden[hiddenPlace(scene, saved.object, clausesAt(scene, when).memory)] == stamp)
            out[member].push_back(key);
        ++when;
    }
}

void readHeld(const Names& names, const Json::array_t& held, StateId state, SavedObject& saved) {
    const Scene& scene = names.scene();
    std::vector<std::string_view> keys;
    std::ranges::transform(held, std::back_inserter(keys), stringOf);
    heapSort(keys);
    CommandId when = scene.states[state].whens.first;
    for (const std::string& key : names.keysOfWhens(state)) {
        if (std::ranges::binary_search(keys, std::string_view(key)))
            hiddenAt(scene, saved, clausesAt(scene, when).memory) = firstVisit;
        ++when;
    }
}

void readMotion(const Json& in, SavedObject& saved) {
    Motion::Track& track = saved.motion.track;
    track.since = saved.reading - spanOf(in.at("elapsed"));
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        track.origin.values[channel] = measureOf(in.at("origin").at(channel));
        track.rate[channel] = measureOf(in.at("rates").at(channel));
        if (track.rate[channel] != 0)
            track.linear.add(static_cast<Channel>(channel));
    }
}

} // namespace

double& hiddenAt(const Scene& scene, SavedObject& saved, Index slot) {
    return saved.hidden[hiddenPlace(scene, saved.object, slot)];
}

void writeMachine(const Names& names, const SavedObject& saved, Json& out) {
    const Scene& scene = names.scene();
    const Machine& machine = saved.machine;
    const Motion::Track& track = saved.motion.track;
    out["luck"] = writeBits(machine.random.state());
    out["age"] = saved.reading - machine.entered;
    if (machine.halted)
        out["halted"] = writeBits(names.digestOf(saved.object));
    if (saved.motion.spinAngle != 0)
        out["spin"] = saved.motion.spinAngle;
    if (machine.state == none)
        return;
    const State& state = scene.states[machine.state];
    out["state"] = scene.stateName(machine.state);
    out["commands"] = writeBits(state.digest);
    if (machine.paused)
        out["paused"] = true;
    if (track.hasMotion())
        out["motion"] = {
            {"elapsed", saved.reading - track.since}, {"origin", track.origin.values}, {"rates", track.rate}};
    for (const Tag list : state.lists& machine.lists) {
        if (Json written = writeList(scene, saved, list); !written.is_null())
            out["lists"][name(list)] = std::move(written);
    }
    writeHeld(names, saved, machine.state, machine.visit, "held", out);
    if (const StateId common = scene.kindOf(saved.object).common; common != none)
        writeHeld(names, saved, common, 1, "held in all", out);
}

void readMachine(const Names& names, const Json& in, SavedObject& saved) {
    const Scene& scene = names.scene();
    const Kind& kind = scene.kindOf(saved.object);
    Machine& machine = saved.machine;
    machine.random = RandomStream(bitsOf(in.at("luck")));
    machine.entered = saved.reading - spanOf(in.at("age"));
    const Json* const haltedAs = find(in, "halted");
    machine.halted = haltedAs != nullptr && bitsOf(*haltedAs) == names.digestOf(saved.object); // an edit may mend it
    saved.motion.spinAngle = in.contains("spin") ? measureOf(in.at("spin")) : 0;
    if (kind.states.count == 0)
        return;
    if (kind.common != none)
        readHeld(names, arrayAt(in, "held in all"), kind.common, saved);

    const StateId same = in.contains("state") ? scene.stateNamed(kind, stringOf(in.at("state"))) : none;
    machine.state = same != none ? same : kind.start;
    const State& state = scene.states[machine.state];
    machine.stateName = state.name;
    saved.entersAfresh =
        same == none || bitsOf(in.at("commands")) != state.digest || machine.halted != (haltedAs != nullptr);
    if (saved.entersAfresh)
        return;
    machine.visit = firstVisit;
    machine.paused = flagAt(in, "paused");
    const Json* const lists = machine.halted ? nullptr : find(in, "lists");
    for (const Tag list : state.lists& machine.lists)
        readList(scene, lists != nullptr ? find(*lists, name(list)) : nullptr, list, saved);
    if (const Json* const motion = find(in, "motion"))
        readMotion(*motion, saved);
    readHeld(names, arrayAt(in, "held"), machine.state, saved);
}

} // namespace sp::save
