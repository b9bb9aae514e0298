#include "engine/sim/save/bindings.hpp"

#include "engine/sim/save/machine.hpp"

namespace sp::save {
namespace {

using SavedBinding = SavedObject::SavedBinding;

VariableSlot readSlot(const Scene& scene, ObjectId owner, const Json& in) {
    const std::string& name = stringOf(in.at("variable"));
    const Json* const item = find(in, "item");
    return slotNamed(scene, owner, item != nullptr ? name + '[' + std::to_string(indexOf(*item)) + ']' : name);
}

bool hasStrings(const Scene& scene, const Binding& binding) {
    return binding.driver == Binding::Driver::Live && isKeptAsString(scene.liveValues[binding.live].type.form);
}

/// Writes what it drives. False for a lasting variable, which is in no slot.
bool writeDriven(const Names& names, const Binding& binding, Json& out) {
    const Scene& scene = names.scene();
    const bool isLive = binding.driver == Binding::Driver::Live;
    if (!binding.drivesVariable()) {
        out["property"] = name(binding.property);
        if (isLive)
            out["expression"] = names.writeChoice(scene.objects[binding.object].kind, binding.property, binding.live);
        return true;
    }
    const VariableSlot slot = slotAt(scene, binding.object, binding.address);
    out["variable"] = slot.variable->name;
    if (slot.variable->isList)
        out["item"] = slot.item;
    if (!isLive && binding.object != none)
        out["object"] = names.keyOf(binding.object);
    return !slot.variable->isLasting;
}

void writeProgress(const Names& names, const SavedObject& saved, const SavedBinding& one, Json& out) {
    const Binding& binding = one.binding;
    const auto value = [&](double number) {
        return binding.drivesVariable()
                   ? Json(number)
                   : names.writeValue(names.scene().objects[binding.object].kind, binding.property, number);
    };
    if (binding.hasCommitted || binding.driver == Binding::Driver::Tween)
        out["value"] = hasStrings(names.scene(), binding) ? Json(one.text) : value(binding.target);
    if (binding.isEased && binding.driver == Binding::Driver::Live)
        out["glides"] = true;
    if (binding.hasSoughtLeader)
        out["steady"] = true;
    if (!binding.isRamping)
        return;
    out["from"] = value(one.ramp.from);
    out["elapsed"] = (one.ramp.clock == none ? saved.savedAt : saved.reading) - one.ramp.start;
    out["duration"] = one.ramp.duration;
    if (one.ramp.easing != nullptr)
        out["ease"] = one.ramp.easing->name();
}

/// Reads the bindings of one object.
class BindingReader {
public:
    BindingReader(const Names& names, const Bindings& fresh, SavedObject& saved)
        : names_(names), scene_(names.scene()), fresh_(fresh), saved_(saved), kind_(scene_.objects[saved.object].kind) {
    }

    void read(const Json& in, Binding::Driver driver) {
        const std::optional<SavedBinding> found =
            in.contains("property") ? ofProperty(in, driver) : ofVariable(in, driver);
        if (!found)
            return;
        SavedBinding& one = saved_.bindings.emplace_back(*found);
        one.binding.driver = driver;
        one.binding.hasSoughtLeader = flagAt(in, "steady");
        readValue(in, one);
        if (in.contains("from") || driver == Binding::Driver::Tween)
            readRamp(in, one);
    }

private:
    std::optional<SavedBinding> ofProperty(const Json& in, Binding::Driver driver) const {
        const std::optional<Property> property = propertyNamed(stringOf(in.at("property")));
        if (!property || !scene_.kinds[kind_].bindable.has(*property))
            return std::nullopt;
        const BindingId id = fresh_.of(saved_.object, *property);
        SavedBinding one{id, fresh_[id]};
        if (driver == Binding::Driver::Tween)
            return rowOf(Tag::Tween).properties.has(*property) ? std::optional(one) : std::nullopt;
        one.binding.live = names_.readChoice(kind_, *property, in.at("expression"));
        return one.binding.live != none ? std::optional(one) : std::nullopt;
    }

    std::optional<SavedBinding> ofVariable(const Json& in, Binding::Driver driver) {
        const bool isLive = driver == Binding::Driver::Live;
        const Json* const key = find(in, "object");
        const ObjectId owner = isLive ? saved_.object : key != nullptr ? names_.object(stringOf(*key)) : none;
        const VariableSlot slot = key != nullptr && owner == none ? VariableSlot{} : readSlot(scene_, owner, in);
        if (slot.variable == nullptr || !slot.variable->isBindable || slot.variable->isLasting ||
            scene_.isLive(*slot.variable) != isLive)
            return std::nullopt;
        const BindingId id = fresh_.ofVariable(slot.address);
        SavedBinding one{id, fresh_[id]};
        if (isLive) {
            one.binding.live = scene_.arguments[slot.variable->starts.first].code;
            return one;
        }
        const Clauses& tween =
            scene_.clausesOf(scene_.commands[saved_.playheads[saved_.machine.rankOf(Tag::Tween)].command]);
        require(static_cast<bool>(tween.variable));
        hiddenAt(scene_, saved_, tween.memory) = toNumber(id);
        return one;
    }

    /// Nothing if it is of something that is gone, or of a variable that has changed its type.
    [[nodiscard]] std::optional<double> numberOf(const Binding& binding, const Json& value) const {
        if (!binding.drivesVariable())
            return names_.readValue(kind_, binding.property, value);
        return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
    }

    /// One that has never had a value stands at what is stored where it drives.
    void readValue(const Json& in, SavedBinding& one) const {
        Binding& binding = one.binding;
        const Json* const value = find(in, "value");
        if (value != nullptr && hasStrings(scene_, binding)) {
            binding.hasCommitted = value->is_string() && stringOf(*value).size() <= limits::stringBytes;
            one.text = binding.hasCommitted ? stringOf(*value) : "";
        } else if (const std::optional<double> number = value != nullptr ? numberOf(binding, *value) : std::nullopt) {
            binding.target = *number;
            binding.hasCommitted = binding.driver == Binding::Driver::Live;
        } else if (!binding.drivesVariable()) {
            const Field& field = rowOf(binding.property).field;
            binding.target = field.home == Home::Pose        ? saved_.motion.track.origin[field.channel]
                             : field.home == Home::Animation ? 0
                                                             : field.get(saved_.look.home(field.home));
        }
        binding.isEased = binding.driver == Binding::Driver::Tween || (binding.canGlide() && flagAt(in, "glides"));
    }

    void readRamp(const Json& in, SavedBinding& one) const {
        Binding& binding = one.binding;
        const std::optional<double> from = numberOf(binding, in.at("from"));
        require(binding.isEased && from.has_value());
        one.ramp = {from.value_or(0), saved_.reading - spanOf(in.at("elapsed")), spanOf(in.at("duration")),
                    in.contains("ease") ? names_.easing(stringOf(in.at("ease"))) : nullptr,
                    binding.driver == Binding::Driver::Live ? binding.glideClock() : saved_.object};
        binding.isRamping = true;
        if (binding.drivesVariable() || rowOf(binding.property).type.form != Form::Number)
            return;
        // A tween that has been shifted may come from outside its property's bounds, as long as it is within them now.
        const double unbounded = measureOf(in.at("from"));
        const double present = unbounded + (binding.target - unbounded) * one.ramp.progress(saved_.reading);
        const Bounds allowed = bounds(rowOf(binding.property).type.domain);
        if (one.ramp.easing != nullptr || (present >= allowed.least && present <= allowed.most))
            one.ramp.from = unbounded;
    }

    const Names& names_;
    const Scene& scene_;
    const Bindings& fresh_;
    SavedObject& saved_;
    KindId kind_;
};

} // namespace

void writeBindings(const Names& names, const SavedObject& saved, Json& out) {
    for (const SavedBinding& one : saved.bindings) {
        Json written;
        if (!writeDriven(names, one.binding, written))
            continue;
        writeProgress(names, saved, one, written);
        out[one.binding.driver == Binding::Driver::Live ? "live" : "tweened"].push_back(std::move(written));
    }
}

void readBindings(const Names& names, const Bindings& fresh, const Json& in, SavedObject& saved) {
    BindingReader reader(names, fresh, saved);
    for (const Json& live : arrayAt(in, "live"))
        reader.read(live, Binding::Driver::Live);
    if (!saved.machine.running.has(Tag::Tween))
        return;
    for (const Json& tweened : arrayAt(in, "tweened"))
        reader.read(tweened, Binding::Driver::Tween);
}

} // namespace sp::save
