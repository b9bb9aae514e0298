#pragma once

#include "engine/sim/state/world_state.hpp"

#include <variant>

namespace sp {

/// The value of a variable, or those of a list.
using Items = std::variant<std::vector<double>, std::vector<std::string>>;

Items itemsOf(const WorldState& world, const Variable& variable, Range addresses);

/// Shared variables apart from any scene, by name.
class SharedValues {
public:
    /// A name, and whether it is a list's.
    using Key = std::pair<std::string, bool>;
    struct Entry {
        /// Shared between copies, as rewind keeps many. It is replaced only by other values.
        std::shared_ptr<const Items> items;
        bool isLasting = false;
    };

    /// Takes the present values of a world's. A list that was longer in an earlier scene keeps its further items.
    void remember(const WorldState& world);
    void rememberLasting(const WorldState& world);
    /// Null if no scene has had it. It may be of another type, or another length.
    [[nodiscard]] const Items* find(const Variable& variable) const;

    /// As if none were shared with another copy.
    [[nodiscard]] std::size_t bytes() const;

    std::map<Key, Entry> entries;

private:
    void remember(const WorldState& world, const Variable& variable, Range addresses);
};

/// How much memory the items take.
std::size_t bytesOfItems(const Items& items);

} // namespace sp
