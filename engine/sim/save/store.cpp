#include "engine/sim/save/store.hpp"

#include "engine/files/encoding.hpp"
#include "engine/sim/save/json.hpp"

#include <charconv>

namespace sp {

const std::string& SavedGame::text() const {
    const std::lock_guard lock(mutex_);
    if (write_) {
        text_ = write_();
        write_ = {};
    }
    return text_;
}

SlotSet Store::filledSlots() const {
    SlotSet filled;
    for (const auto& [slot, game] : slots)
        filled.set(slot);
    return filled;
}

std::string slotFileName(Index slot) {
    return "save-" + std::to_string(slot) + ".json";
}

std::optional<Index> slotOfFile(std::string_view name) {
    Index slot = 0;
    const std::string_view number = name.substr(name.find('-') + 1);
    std::from_chars(number.data(), number.data() + number.size(), slot);
    return allows(Domain::SaveSlot, slot) && name == slotFileName(slot) ? std::optional(slot) : std::nullopt;
}

void addToStore(Store& store, std::string_view name, std::string text) {
    if (const std::optional<Flaw> flaw = files::decode(text))
        throw SaveError("it is damaged: " + flaw->message);
    save::reading([&] {
        const save::Json file = save::parseFile(text);
        SharedValues variables = save::readSharedValues(file.at("variables"));
        if (name == lastingFileName) {
            store.lasting = std::move(variables);
        } else if (const std::optional<Index> slot = slotOfFile(name)) {
            save::require(file.at("scene").is_string() && file.at("objects").is_object());
            store.slots[*slot] = std::make_shared<const SavedGame>(std::move(text));
        }
    });
}

std::string writeLasting(const SharedValues& lasting) {
    save::ObjectText file = save::beginFile();
    file.add("variables", save::writeSharedValues(lasting));
    return std::move(file).finish() + '\n';
}

} // namespace sp
