#include "engine/sim/run/evaluator.hpp"

namespace sp {
namespace {

/// Live values that read one another recurse this deep before the rest of the chain is put off. See evaluateLiveValue.
constexpr std::size_t deepestLiveRecursion = 16;

class Cycle : public expr::Error {
public:
    Cycle() : expr::Error("this is a cycle: the value ends up following itself") {}
};

/// What is wrong with a result, in words that follow the attribute's name.
class NotAllowed : public expr::Error {
public:
    using expr::Error::Error;
};

double allowedNumber(double result, Domain domain) {
    if (bounds(domain).whole && std::abs(result - std::round(result)) <= expr::tolerance)
        result = std::round(result);
    if (!allows(domain, result))
        throw NotAllowed("came to " + printable(formatNumber(result, 6), 30) + ", but " + complaint(domain, result));
    return result;
}

/// The number that stands for a result that is written as a string.
double numberOfString(const Scene& scene, std::string_view text, Form form) {
    if (form == Form::Color) {
        const std::optional<Color> color = parseColor(text);
        return color ? toNumber(*color)
                     : throw NotAllowed("came to " + quote(text) + ", but " + std::string(howToWriteColors));
    }
    SP_ASSERT(form == Form::Picture);
    const auto found = scene.picturesById.find(text);
    return found != scene.picturesById.end()
               ? toNumber(found->second)
               : throw NotAllowed("came to " + quote(text) + ", but no picture has this id");
}

/// Evaluates one live value. False if it has to be tried again, once what it is waiting for has a result.
bool tryLiveValue(Context& context, BindingId id, Time time) {
    Bindings& bindings = context.world.bindings;
    Binding& binding = bindings[id];
    const LiveValue& live = context.scene.liveValues[binding.live];
    const std::size_t stacked = context.scratch.strings.size();
    Watch watch(context.world, {WatcherSort::Binding, id});
    Reader reader(context, binding.object, time, &watch);
    try {
        if (live.type.form == Form::Number) {
            const double result = reader.number(live.code);
            const Domain domain = live.type.domain;
            const bool isUsual =
                (domain == Domain::Any || domain == Domain::Finite) && std::abs(result) <= limits::number;
            binding.result = isUsual ? result : allowedNumber(result, domain);
        } else if (const std::string_view text = reader.stringValue(live.code); isKeptAsString(live.type.form)) {
            reader.chargeBulk(text.size());
            bindings.strings(id).result = text;
        } else {
            binding.result = numberOfString(context.scene, text, live.type.form);
        }
        binding.fault = Binding::Fault::None;
    } catch (const expr::Error& error) {
        context.scratch.strings.shrinkTo(stacked);
        binding.result = binding.target;
        if (isKeptAsString(live.type.form))
            bindings.strings(id).result = bindings.strings(id).target;
        binding.fault = dynamic_cast<const Cycle*>(&error) != nullptr ? Binding::Fault::Cycle : Binding::Fault::NoValue;
        if (!binding.hasWarned)
            bindings.failures[id] = (dynamic_cast<const NotAllowed*>(&error) ? "it " : "") + std::string(error.what());
    }
    if (context.isUnwinding)
        return false;
    binding.moves = reader.moves();
    binding.evaluatedAt = time;
    binding.isStale = false;
    return true;
}

/// Leaves the value on the stack of those being evaluated if it, or one that it reads, lies too deep.
void descendTo(Context& context, BindingId id, Time time) {
    context.world.bindings[id].isBeingEvaluated = true;
    context.scratch.evaluating.push_back(id);
    if (context.liveDepth == deepestLiveRecursion) {
        context.isUnwinding = true;
        return;
    }
    ++context.liveDepth;
    const bool isDone = tryLiveValue(context, id, time);
    --context.liveDepth;
    if (!isDone)
        return;
    context.world.bindings[id].isBeingEvaluated = false;
    context.scratch.evaluating.pop_back();
}

} // namespace

double computedValue(Context& context, ObjectId object, const Argument& argument) {
    SP_ASSERT(argument.sort == Argument::Sort::Computed);
    const ValueType& type = argument.type();
    Reader reader(context, object, context.world.now);
    try {
        if (type.form != Form::Number)
            return numberOfString(context.scene, reader.stringValue(argument.code), type.form);
        const double result = reader.number(argument.code);
        return argument.attr == Attr::Val ? result : allowedNumber(result, type.domain);
    } catch (const NotAllowed& error) {
        throw expr::Error(std::string(argument.name()) + ' ' + error.what());
    } catch (const expr::Error& error) {
        throw expr::Error(std::string(argument.name()) + " has no value: " + error.what());
    }
}

void evaluateSettings(Context& context, ObjectId object, Range arguments, Settings& settings) {
    for (const Argument& argument : arguments.of(context.scene.arguments)) {
        if (argument.attr == Attr::Property && argument.sort != Argument::Sort::Live)
            settings.set(argument.property, valueOf(context, object, argument));
    }
}

bool isLucky(Context& context, ObjectId object, const Clauses& clauses) {
    if (!clauses.chance)
        return true;
    context.budget.noteDecision();
    context.budget.noteNovelty();
    const double chance = valueOf(context, object, *clauses.chance);
    return context.world.machines[object].random.next() < chance;
}

/// A chain may be far longer than the stack is deep. Past a small depth, the evaluations under way are finished with
/// stale values and thrown away, and the outermost call then tries each again, deepest first.
void evaluateLiveValue(Context& context, BindingId id, Time time) {
    if (context.isUnwinding)
        return;
    if (context.world.bindings[id].isBeingEvaluated)
        throw Cycle();
    descendTo(context, id, time);
    std::vector<BindingId>& evaluating = context.scratch.evaluating;
    while (context.liveDepth == 0 && !evaluating.empty()) {
        const BindingId deepest = evaluating.back();
        evaluating.pop_back();
        context.isUnwinding = false;
        descendTo(context, deepest, time);
    }
}

double easedValue(const WorldState& world, BindingId id, Time time) {
    const Binding& binding = world.bindings[id];
    if (!binding.isRamping)
        return binding.target;
    const Ramp& ramp = world.bindings.ramp(id);
    const double share = ramp.progress(ramp.reading(world.clocks, time));
    if (share == 1)
        return binding.target;
    const ValueType& type = binding.type();
    if (type.form == Form::Color)
        return toNumber(mix(fromNumber<Color>(ramp.from), fromNumber<Color>(binding.target), share));
    const double value = ramp.from + (binding.target - ramp.from) * share;
    if (ramp.easing == nullptr || binding.drivesVariable())
        return value;
    const Bounds allowed = bounds(type.domain); // an easing may overshoot it
    return std::clamp(value, allowed.least, allowed.most);
}

bool isRampMoving(const WorldState& world, BindingId id) {
    if (!world.bindings[id].isRamping)
        return false;
    const ObjectId clock = world.bindings.ramp(id).clock;
    return clock == none || world.clocks.rate(clock) > 0;
}

void shiftTween(Context& context, BindingId id, double value) {
    Bindings& bindings = context.world.bindings;
    Binding& binding = bindings[id];
    SP_ASSERT(binding.driver == Binding::Driver::Tween);
    const double shift = value - easedValue(context.world, id, context.world.now);
    const Bounds range = bounds(binding.type().domain);
    bindings.ramp(id).from = std::clamp(bindings.ramp(id).from + shift, -limits::number, limits::number);
    binding.target = std::clamp(denoised(binding.target + shift), range.least, range.most);
    binding.shownAt = never;
    bindings.changes.note(id);
}

} // namespace sp
