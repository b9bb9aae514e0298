#pragma once

#include "engine/scene/scene.hpp"
#include "engine/sim/state/change_log.hpp"

#include <utility>

namespace sp {

/// Every variable's value, by address: the shared ones first, and then each object's.
class Variables {
public:
    explicit Variables(const Scene& scene);

    [[nodiscard]] double number(Index address) const { return numbers_[address]; }
    [[nodiscard]] std::span<const double> numbers(Range addresses) const { return addresses.of(numbers_); }
    [[nodiscard]] const std::string& string(Index address) const { return strings_[stringIndex(address)]; }

    void assign(Index address, double value, Change change = Change::Sudden) {
        if (std::exchange(numbers_[address], value) != value)
            changes.note(address, change);
    }
    /// Throws expr::Error if all strings together would pass their limit.
    void assign(Index address, std::string_view text);

    /// For a hidden variable that no expression reads.
    double& memory(Index address) { return numbers_[address]; }

    [[nodiscard]] std::size_t bytes() const;

    /// By address.
    ChangeLog changes;

private:
    [[nodiscard]] std::size_t stringIndex(Index address) const { return static_cast<Index>(numbers_[address]); }

    /// The slot of a string variable holds its place in `strings_`.
    std::vector<double> numbers_;
    std::vector<std::string> strings_;
    std::size_t stringBytes_ = 0;
};

/// Visits each `var` element of an object, or of the scene for none, with the addresses of its slots.
template <class Visit>
void forEachVariable(const Scene& scene, ObjectId object, Visit visit) {
    const Kind& kind = object == none ? scene.kinds[Scene::sharedKind] : scene.kindOf(object);
    const Index first = object == none ? 0 : scene.objects[object].firstVariable;
    for (const Variable& variable : kind.variables.of(scene.variables))
        visit(variable, Range{first + variable.slots.first, variable.slots.count});
}

/// A variable, or one item of a list. `variable` is null if there is no such slot.
struct VariableSlot {
    const Variable* variable = nullptr;
    Index item = 0;
    Index address = none;
};

// Among the variables of an object, or of the scene for none.
VariableSlot slotAt(const Scene& scene, ObjectId owner, Index address);
/// As Variable::nameOf() gives it.
VariableSlot slotNamed(const Scene& scene, ObjectId owner, std::string_view name);

} // namespace sp
