#pragma once

#include "app/session/storage.hpp"
#include "app/session/store_changes.hpp"
#include "engine/scene/diagnostics.hpp"

namespace sp::app {

/// Something that whoever is playing has to be told about their saves.
struct StoreNotice {
    Severity severity;
    std::string words;
};

/// One game's store in its storage. It replaces only what this run has read or written there; whatever else it finds
/// under a name, damaged or another player's, is first kept under another name.
class StoreFiles {
public:
    /// Reads the store, unless the run replays a recording that holds one. `storage` is null for a run in memory.
    StoreFiles(std::shared_ptr<Storage> storage, const std::optional<StoredTexts>& recorded);

    /// As it was read, with the changes that have been written since.
    [[nodiscard]] const Store& store() const { return known_; }
    /// Returns those that have failed.
    StoreChanges write(const StoreChanges& changes);
    std::vector<StoreNotice> takeNotices() { return std::exchange(notices_, {}); }

private:
    void readFile(const std::string& name, const std::function<std::optional<std::string>()>& read);
    void writeSlot(Index slot, const std::shared_ptr<const SavedGame>& saved);
    void writeLastingVariables(const SharedValues& changed);
    /// Renames a file that cannot be used. Else returns its text, which it adds to `found`.
    std::optional<std::string> readOrSetAside(const std::string& name, Store& found);
    void keepCopy(const std::string& name, const std::string& text);
    [[nodiscard]] std::string freeNameFor(const std::string& name) const;

    std::shared_ptr<Storage> storage_;
    Store known_;
    std::vector<StoreNotice> notices_;
};

} // namespace sp::app
