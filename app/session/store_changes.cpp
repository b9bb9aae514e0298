#include "app/session/store_changes.hpp"

namespace sp::app {

StoreChanges StoreChanges::between(const Store& before, const Store& after) {
    StoreChanges changes;
    changes.provedDamaged = after.damaged & ~before.damaged;
    for (const auto& [slot, saved] : before.slots) {
        if (!after.slots.contains(slot) && !after.damaged[slot])
            changes.slots[slot] = nullptr;
    }
    for (const auto& [slot, saved] : after.slots) {
        if (const auto old = before.slots.find(slot); old == before.slots.end() || old->second != saved)
            changes.slots[slot] = saved;
    }
    for (const auto& [key, entry] : after.lasting.entries) {
        if (const auto old = before.lasting.entries.find(key);
            old == before.lasting.entries.end() ||
            (old->second.items != entry.items && *old->second.items != *entry.items))
            changes.lasting.entries[key] = entry;
    }
    return changes;
}

void StoreChanges::add(const StoreChanges& later) {
    provedDamaged |= later.provedDamaged;
    for (const auto& [slot, saved] : later.slots)
        slots[slot] = saved;
    for (const auto& [key, entry] : later.lasting.entries)
        lasting.entries[key] = entry;
}

void StoreChanges::applyTo(Store& store) const {
    std::erase_if(store.slots, [&](const auto& slot) { return provedDamaged[slot.first]; });
    for (const auto& [slot, saved] : slots) {
        if (saved)
            store.slots[slot] = saved;
        else
            store.slots.erase(slot);
    }
    for (const auto& [key, entry] : lasting.entries)
        store.lasting.entries[key] = entry;
}

StoredTexts textsOf(const Store& store) {
    StoredTexts texts;
    for (const auto& [slot, saved] : store.slots)
        texts[slotFileName(slot)] = saved->text();
    if (!store.lasting.entries.empty())
        texts.emplace(lastingFileName, writeLasting(store.lasting));
    return texts;
}

} // namespace sp::app
