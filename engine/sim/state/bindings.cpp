#include "engine/sim/state/bindings.hpp"

#include "engine/base/memory.hpp"
#include "engine/sim/state/variables.hpp"

namespace sp {
namespace {

void unsettle(Binding& binding) {
    binding.isSteady = binding.hasSoughtLeader = false;
    binding.leader.object = none;
}

} // namespace

Bindings::Bindings(const Scene& scene) {
    if (scene.liveValues.empty() && !scene.lists.has(Tag::Tween))
        return;
    addVariables(scene, none);
    owners_.resize(scene.objects.size());
    for (const ObjectId object : scene.objects.ids()) {
        Owner& owner = owners_[object];
        owner.bindable = scene.kindOf(object).bindable;
        owner.first = bindings_.nextId();
        for (const Property property : owner.bindable)
            bindings_.push_back({.object = object, .property = property});
        addVariables(scene, object);
        owner.count = bindings_.nextId() - owner.first;
    }
    ramps_.resize(bindings_.size());
    moving = IndexSet<BindingId>(bindings_.size());
}

void Bindings::addVariables(const Scene& scene, ObjectId object) {
    forEachVariable(scene, object, [&](const Variable& variable, Range addresses) {
        if (!variable.isBindable)
            return;
        byAddress_.resize(addresses.end(), none);
        for (const Index address : addresses) {
            byAddress_[address] = bindings_.nextId();
            bindings_.push_back({.object = object, .address = address});
        }
    });
}

const Bindings::Strings* Bindings::findStrings(BindingId id) const {
    const auto found = strings_.find(id);
    return found == strings_.end() ? nullptr : &found->second;
}

void Bindings::setDriver(BindingId id, Binding::Driver driver, double value) {
    Binding& binding = bindings_[id];
    binding.driver = driver;
    binding.result = binding.target = value;
    binding.live = none;
    binding.fault = Binding::Fault::None;
    binding.isStale = binding.moves = binding.hasCommitted = binding.isEased = binding.isRamping = false;
    unsettle(binding);
    moving.remove(id);
    changes.note(id, Change::Gradual);
    if (binding.drivesVariable())
        return;
    PropertySet& driven = owners_[binding.object].driven;
    driver == Binding::Driver::Nothing ? driven.remove(binding.property) : driven.add(binding.property);
}

bool Bindings::invalidate(BindingId id, Change change) {
    Binding& binding = bindings_[id];
    const bool turnsSudden = change == Change::Sudden && !binding.isSudden;
    if (binding.driver != Binding::Driver::Live || (binding.isStale && !turnsSudden))
        return false;
    binding.isStale = true;
    unsettle(binding);
    binding.isSudden |= turnsSudden;
    if (!std::exchange(binding.isPending, true))
        pending.push_back(id);
    if (!binding.isEased) // else its readers see no change until a glide starts
        changes.note(id, change);
    return true;
}

std::size_t Bindings::bytes() const {
    std::size_t total = bytesOf(bindings_, ramps_, owners_, byAddress_);
    for (const auto& [id, strings] : strings_)
        total += 2 * sizeof strings + strings.result.size() + strings.target.size();
    return total;
}

} // namespace sp
