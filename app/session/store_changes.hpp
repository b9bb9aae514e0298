#pragma once

#include "engine/sim/save/store.hpp"

namespace sp::app {

/// What a run has done to its copy of the store, and is still to be done to the storage.
struct StoreChanges {
    /// Null for one that has been erased.
    std::map<Index, std::shared_ptr<const SavedGame>> slots;
    SlotSet provedDamaged;
    SharedValues lasting;

    static StoreChanges between(const Store& before, const Store& after);

    [[nodiscard]] bool empty() const { return slots.empty() && provedDamaged.none() && lasting.entries.empty(); }
    void add(const StoreChanges& later);
    void applyTo(Store& store) const;
};

/// The files that would hold it. Throws SaveError.
StoredTexts textsOf(const Store& store);

} // namespace sp::app
