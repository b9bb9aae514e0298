#include "engine/sim/world.hpp"

#include "engine/base/text.hpp"

namespace sp {

World::World(std::shared_ptr<const Scene> scene, const Opening& opening)
    : scene_(std::move(scene)), now_(opening.time), tickTime_(opening.time - tickLength), openedAt_(opening.time),
      lastVisibleChange_(opening.time), agenda_(scene_->objects.size()), sceneRandom_(derive(opening.seed, "scene")),
      shuffleSeed_(derive(opening.seed, "shuffle")), pointer_(opening.pointer) {
    allocate(opening.seed);
    initialise(opening);
    for (const Keepsake& keepsake : opening.keepsakes)
        restore(keepsake);

    for (const Caption& caption : captions_)
        work(caption.object, [&] { refreshCaption(caption.object); });
    hanging_.forEach([&](Index index) {
        const ObjectId object(index);
        line_ = scene_->kindOf(object).line;
        work(object, [&] { hang(object); });
    });
    sortByDepth();
    for (ObjectId object{0}; object < machines_.size(); ++object) {
        if (machines_[object].state != none)
            entries_.push_back({object, {machines_[object].state, none}});
    }
}

void World::allocate(Seed seed) {
    const std::size_t objects = scene_->objects.size();
    machines_.resize(objects);
    looks_.resize(objects);
    variables_.resize(scene_->variableSlots);
    motion_.reserve(objects);
    hanging_ = waiting_ = flying_ = IndexSet(objects);
    constexpr std::size_t leastFreeSteps = 32;
    freeSteps_ = static_cast<Index>(
        std::clamp(limits::spareStepsPerTick / 2 / (objects + 1), leastFreeSteps, limits::stepsPerInstant));

    Index runs = 0;
    for (ObjectId object{0}; object < objects; ++object) {
        const Kind& kind = scene_->kindOf(object);
        Machine& machine = machines_[object];
        machine.entered = now_;
        machine.random = RandomStream(derive(seed, scene_->objects[object].salt));
        machine.state = kind.start;
        machine.stateName = kind.start == none ? 0 : scene_->states[kind.start].name;
        machine.firstRun = runs;
        for (const Tag list : kind.lists) {
            if (!instantTags.has(list))
                machine.lists.add(list);
        }
        for (const Tag list : kind.curvedLists)
            machine.curvedLists.add(list);
        runs += machine.lists.size();
        motion_.addObject(kind.curvedLists.size());
        if (kind.lists.has(Tag::Key))
            keyListeners_.push_back(object);
        if (kind.hangs)
            hanging_.add(object);
        if (kind.showsText) {
            looks_[object].caption = nextIndex(captions_);
            captions_.emplace_back().object = object;
            captions_.back().style.font = &scene_->font(none);
        }
    }
    runs_.resize(runs);
    motion_.seal();
}

void World::initialise(const Opening& opening) {
    double* slot = variables_.data();
    for (const Variable& variable : scene_->kinds[Scene::sharedKind].variables.of(scene_->variables)) {
        const auto known = opening.variables.find(variable.name);
        try {
            *slot = known != opening.variables.end() ? known->second : value(none, variable.start);
        } catch (const expr::Error& error) {
            faults_.add(Severity::Error, scene_->sources.locate(variable.line),
                        "variable " + quote(variable.name) + " starts at 0: " + error.what());
        }
        ++slot;
    }
    for (ObjectId object{0}; object < machines_.size(); ++object) {
        work(object, [&] {
            const Kind& kind = scene_->kindOf(object);
            Index address = scene_->objects[object].firstVariable;
            for (const Variable& variable : kind.variables.of(scene_->variables)) {
                line_ = variable.line;
                variables_[address++] = value(object, variable.start);
            }
            line_ = kind.line;
            Values values;
            evaluate(object, kind.properties, values);
            setProperties(object, values);
        });
    }
}

void World::restore(const Keepsake& keepsake) {
    const ObjectId object = keepsake.object;
    Machine& machine = machines_[object];
    machine.state = keepsake.state;
    machine.stateName = keepsake.state == none ? 0 : scene_->states[keepsake.state].name;
    for (std::size_t i = 0; i < channelCount; ++i)
        motion_.jump(object, static_cast<Channel>(i), keepsake.pose.values[i], now_);
    looks_[object] = keepsake.look;
    looks_[object].animation.since += now_;
    if (keepsake.caption)
        captions_[keepsake.look.caption] = *keepsake.caption;
    hasPixelHits_ |= keepsake.look.hit == Hit::Pixel;
    std::ranges::copy(keepsake.variables, variables_.begin() + scene_->objects[object].firstVariable);
    hanging_.remove(object);
}

std::vector<Keepsake> World::keepsakes() const {
    std::vector<Keepsake> kept;
    for (ObjectId object{0}; object < machines_.size(); ++object) {
        if (!scene_->kindOf(object).keep)
            continue;
        const std::span<const double> own = variables(object);
        Look look = looks_[object];
        look.animation.since -= machines_[object].clock(now_); // so that it carries on from this frame
        kept.push_back({object, machines_[object].state, motion_.pose(object, now_), look,
                        look.caption == none ? std::nullopt : std::optional(captions_[look.caption]),
                        std::vector(own.begin(), own.end())});
    }
    return kept;
}

void World::tick(Time time, std::span<const Input> inputs, Journal* journal) {
    spareSteps_ = limits::spareStepsPerTick;
    journal_ = journal;
    tickTime_ = time;
    agenda_.open(time);
    flying_.forEach([&](Index object) { resteer(ObjectId(object), false); });
    settle();
    if (time == openedAt_) {
        hanging_.clear();
        entering_.clear(); // every object has just been through these queues, as may never happen again
        entering_.shrink_to_fit();
        entries_.shrink_to_fit();
    }

    if (now_ != time)
        ++instant_;
    now_ = time;
    refreshCaptions();
    for (const Input& input : inputs)
        deliver(input);
    followPointer();
    updateHover();
    testWaiters();

    refreshCaptions();
    sortByDepth();
    if (motion_.isActive())
        lastVisibleChange_ = time;
    motion_.record(time);
    journal_ = nullptr;
}

Time World::nextWork() const {
    using enum expr::Aspect;
    const bool isBusy = tickTime_ < openedAt_ || motion_.isUnsettled() || departure_ ||
                        conditionsRead_.hasAny(changedSince(stale_.conditions)) ||
                        captionsRead_.hasAny(changedSince(stale_.captions)) ||
                        (scene_->tracksHover && pointer_ && stale_.hover.hasAny({Look, State}));
    const Time due = std::min(agenda_.earliest(), hoverExpires_);
    if (!isBusy && due >= never)
        return never;
    return isBusy ? tickTime_ + tickLength : std::max(tickTime_ + tickLength, tickAtOrAfter(due));
}

void World::halt(ObjectId object, std::string_view cause) {
    steering_ = none;
    stopAll(object);
    machines_[object].halted = true;
    schedule(object);
    if (press_.object == object)
        press_ = {};
    note(expr::Aspect::State);
    const std::string id = scene_->idOf(object);
    faults_.add(Severity::Error, scene_->sources.locate(line_),
                (id.empty() ? "this object" : "object " + quote(id)) + " is halted: " + std::string(cause));
}

std::vector<Activity> World::activities(ObjectId object) const {
    const Machine& machine = machines_[object];
    std::vector<Activity> all;
    for (const Tag list : machine.running | machine.waiting) {
        const Run& current = run(machine, list);
        const auto length = static_cast<double>(std::max<Time>(current.end - current.start, 1));
        const double progress = std::min(static_cast<double>(machine.clock(now_) - current.start) / length, 1.0);
        all.push_back({current.command, current.end >= never ? std::nullopt : std::optional(progress),
                       machine.waiting.has(list)});
    }
    return all;
}

std::span<const double> World::variables(ObjectId object) const {
    if (object == none)
        return Range{0, scene_->kinds[Scene::sharedKind].variables.count}.of(variables_);
    return Range{scene_->objects[object].firstVariable, scene_->kindOf(object).variables.count}.of(variables_);
}

std::vector<NamedValue> World::visibleVariables(ObjectId object) const {
    std::vector<NamedValue> all =
        object == none ? std::vector<NamedValue>() : visibleVariables(scene_->objects[object].parent);
    const Kind& kind = object == none ? scene_->kinds[Scene::sharedKind] : scene_->kindOf(object);
    const auto outer = static_cast<std::ptrdiff_t>(all.size());
    const double* value = variables(object).data();
    for (const Variable& variable : kind.variables.of(scene_->variables)) {
        const auto hidden = std::ranges::find(all.begin(), all.begin() + outer, variable.name, &NamedValue::name);
        (hidden != all.begin() + outer ? *hidden : all.emplace_back()) = {variable.name, *value++};
    }
    return all;
}

} // namespace sp
