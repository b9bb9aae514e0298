#include "engine/sim/run/leaders.hpp"

#include "engine/sim/run/trend_reader.hpp"

namespace sp {
namespace {

/// It gives the first moving channel as an unknown: a Trend of 0 + 1 * t. If the expression only adds to it
/// and multiplies it by what stands still, the result's value and slope are the offset and the scale.
class LeaderFinder final : public TrendReader {
public:
    using TrendReader::TrendReader;

    Trend channel(Index index, Channel channel) override {
        Reader probe(context_, self_, time_);
        const double value = probe.channel(index, channel);
        if (!probe.moves())
            return value;
        moves_ |= leader.object != none && (leader.object != index || leader.channel != channel);
        leader.object = ObjectId(index);
        leader.channel = channel;
        return {0, 1};
    }

    Leader leader;
};

bool needsFollowing(const Binding& binding, Time time) {
    return binding.leader.object != none && binding.evaluatedAt != time && !binding.isEased;
}

} // namespace

void findLeader(Context& context, BindingId id, Time time) {
    Bindings& bindings = context.world.bindings;
    Binding& binding = bindings[id];
    const LiveValue& live = context.scene.liveValues[binding.live];
    binding.hasSoughtLeader = true;
    if (live.type.form != Form::Number || (live.type.domain != Domain::Any && live.type.domain != Domain::Finite))
        return;
    try {
        LeaderFinder finder(context, binding.object, time);
        const Trend result = finder.trend(live.code);
        Leader& leader = finder.leader;
        const bool isClamped = leader.channel == Channel::Al;
        if (finder.moves() || leader.object == none || isClamped || binding.isStale)
            return;
        leader.scale = result.slope;
        leader.offset = result.value;
        if (bindings.driven(leader.object).has(propertyOf(leader.channel)))
            leader.binding = bindings.of(leader.object, propertyOf(leader.channel));
        binding.leader = leader;
    } catch (const expr::Error&) { // it divided by the unknown, say
        context.scratch.strings.shrinkTo(0);
    }
}

bool followLeader(Context& context, BindingId id, Time time) {
    Bindings& bindings = context.world.bindings;
    // Leaders may have leaders, to any length: go to the head of the line, and work back from there.
    std::vector<BindingId>& line = context.scratch.following;
    const std::size_t outer = line.size();
    for (BindingId ahead; (ahead = bindings[id].leader.binding) != none && needsFollowing(bindings[ahead], time);)
        line.push_back(std::exchange(id, ahead));
    const std::size_t length = line.size();

    const Leader& head = bindings[id].leader;
    double value = Reader(context, none, time).channel(head.object, head.channel);
    bool isGood = !context.isUnwinding;
    for (std::size_t next = length; isGood; id = line[--next]) {
        Binding& binding = bindings[id];
        value = value * binding.leader.scale + binding.leader.offset;
        isGood = binding.leader.object != none && std::abs(value) <= limits::number;
        if (!isGood) {
            binding.leader = {};
            break;
        }
        binding.result = value;
        binding.evaluatedAt = time;
        if (next == outer)
            break;
    }
    line.resize(outer);
    return isGood;
}

} // namespace sp
