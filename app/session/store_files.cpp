#include "app/session/store_files.hpp"

#include "engine/base/sort.hpp"

#include <algorithm>

namespace sp::app {
namespace {

bool isStoreFile(std::string_view name) {
    return name == lastingFileName || slotOfFile(name);
}

} // namespace

StoreFiles::StoreFiles(std::shared_ptr<Storage> storage, const std::optional<StoredTexts>& recorded)
    : storage_(std::move(storage)) {
    if (recorded) {
        for (const auto& file : *recorded)
            readFile(file.first, [&] { return file.second; });
        return;
    }
    try {
        for (const std::string& name : storage_ ? storage_->list() : std::vector<std::string>())
            readFile(name, [&] { return storage_->read(name); });
    } catch (const StorageError& error) {
        notices_.push_back({Severity::Warning, std::string("Saved games cannot be read: ") + error.what()});
    }
}

void StoreFiles::readFile(const std::string& name, const std::function<std::optional<std::string>()>& read) {
    try {
        if (std::optional<std::string> text = isStoreFile(name) ? read() : std::nullopt)
            addToStore(known_, name, std::move(*text));
    } catch (const std::runtime_error& error) {
        notices_.push_back({Severity::Warning, name + " is passed over: " + error.what()});
    }
}

StoreChanges StoreFiles::write(const StoreChanges& changes) {
    const SlotSet damaged = changes.provedDamaged;
    std::erase_if(known_.slots, [&](const auto& slot) { return damaged[slot.first]; });
    StoreChanges failed;
    const auto tryWriting = [&](const char* what, const std::function<void()>& job) {
        try {
            if (storage_)
                storage_->transact(job);
            return true;
        } catch (const std::runtime_error& error) {
            notices_.push_back({Severity::Error, std::string(what) + ": " + error.what()});
            return false;
        }
    };
    for (const auto& slot : changes.slots) {
        if (!tryWriting(slot.second ? "The game could not be saved" : "The saved game could not be erased",
                        [&] { writeSlot(slot.first, slot.second); }))
            failed.slots.insert(slot);
    }
    if (!changes.lasting.entries.empty() &&
        !tryWriting("The game's settings could not be saved", [&] { writeLastingVariables(changes.lasting); }))
        failed.lasting = changes.lasting;
    return failed;
}

void StoreFiles::writeSlot(Index slot, const std::shared_ptr<const SavedGame>& saved) {
    const std::string name = slotFileName(slot);
    const std::string* const text = saved ? &saved->text() : nullptr;
    const auto known = known_.slots.find(slot);
    Store found;
    const std::optional<std::string> present = readOrSetAside(name, found);
    if (present && (known == known_.slots.end() || known->second->text() != found.slots.at(slot)->text()))
        keepCopy(name, *present);
    if (text != nullptr) {
        storage_->write(name, *text);
        known_.slots[slot] = saved;
    } else if (present) {
        storage_->remove(name);
        known_.slots.erase(slot);
    }
}

/// Variable by variable, so that two players can each change their own.
void StoreFiles::writeLastingVariables(const SharedValues& changed) {
    const std::string name(lastingFileName);
    Store found{.lasting = known_.lasting};
    const std::optional<std::string> present = readOrSetAside(name, found);
    bool losesOthers = false;
    for (const auto& [key, entry] : changed.entries) {
        const auto known = known_.lasting.entries.find(key);
        const std::shared_ptr<const Items> old = std::exchange(found.lasting.entries[key], entry).items;
        losesOthers |=
            old && *old != *entry.items && (known == known_.lasting.entries.end() || *old != *known->second.items);
    }
    if (present && losesOthers)
        keepCopy(name, *present);
    storage_->write(name, writeLasting(found.lasting));
    for (const auto& [key, entry] : changed.entries)
        known_.lasting.entries[key] = entry;
}

std::optional<std::string> StoreFiles::readOrSetAside(const std::string& name, Store& found) {
    std::optional<std::string> text = storage_->read(name);
    try {
        if (text)
            addToStore(found, name, *text);
        return text;
    } catch (const SaveError& error) {
        const std::string aside = freeNameFor(name);
        storage_->rename(name, aside);
        notices_.push_back({Severity::Warning, name + " is kept as " + aside + ": " + error.what()});
        return std::nullopt;
    }
}

/// It is copied and not renamed, so that the slot is never empty.
void StoreFiles::keepCopy(const std::string& name, const std::string& text) {
    const std::string aside = freeNameFor(name);
    storage_->write(aside, text);
    notices_.push_back(
        {Severity::Warning, name + " holds something that this run did not save, which is kept as " + aside});
}

/// `save-1.json` becomes `save-1.kept-1.json`, or the next number that is free.
std::string StoreFiles::freeNameFor(const std::string& name) const {
    std::vector<std::string> taken = storage_->list();
    heapSort(taken);
    for (int number = 1;; ++number) {
        std::string aside = name.substr(0, name.find('.')) + ".kept-" + std::to_string(number) + ".json";
        if (!std::ranges::binary_search(taken, aside))
            return aside;
    }
}

} // namespace sp::app
