#pragma once

#include "engine/sim/state/world_state.hpp"

#include <variant>

namespace sp {

/// The shared variables of the scenes that a run has left, by name.
class SharedValues {
public:
    using Items = std::variant<std::vector<double>, std::vector<std::string>>;

    /// Takes the present values of a world's. A list that was longer in an earlier scene keeps its further items.
    void remember(const WorldState& world);
    /// Null if no scene has had it. It may be of another type, or another length.
    [[nodiscard]] const Items* find(const Variable& variable) const;

    /// As if none were shared with another copy.
    [[nodiscard]] std::size_t bytes() const;

private:
    /// By name, and whether it is a list. The values are shared between copies, as rewind keeps many.
    std::map<std::pair<std::string, bool>, std::shared_ptr<const Items>> values_;
};

} // namespace sp
