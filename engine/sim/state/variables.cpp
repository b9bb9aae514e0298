#include "engine/sim/state/variables.hpp"

#include "engine/base/memory.hpp"

#include <charconv>

namespace sp {

Variables::Variables(const Scene& scene) : numbers_(scene.variableSlots) {
    Index strings = 0;
    const auto placeStrings = [&](const Variable& variable, Range addresses) {
        for (const Index address : variable.type == expr::Type::String ? addresses : Range{})
            numbers_[address] = strings++;
    };
    forEachVariable(scene, none, placeStrings);
    for (const ObjectId object : scene.objects.ids())
        forEachVariable(scene, object, placeStrings);
    strings_.resize(strings);
}

void Variables::assign(Index address, std::string_view text) {
    std::string& stored = strings_[stringIndex(address)];
    if (stored == text)
        return;
    const std::size_t total = stringBytes_ - stored.size() + text.size();
    if (total > limits::stringBytesInAll)
        throw expr::Error("the scene's strings together are longer than the limit of " +
                          std::to_string(limits::stringBytesInAll / limits::mebibyte) + " MB");
    stringBytes_ = total;
    stored = text;
    constexpr std::size_t slackWorthKeeping = 256;
    if (stored.capacity() > 4 * stored.size() + slackWorthKeeping)
        stored.shrink_to_fit();
    changes.note(address);
}

std::size_t Variables::bytes() const {
    return bytesOf(numbers_, strings_) + stringBytes_;
}

VariableSlot slotAt(const Scene& scene, ObjectId owner, Index address) {
    VariableSlot found;
    forEachVariable(scene, owner, [&](const Variable& variable, Range addresses) {
        if (addresses.has(address))
            found = {&variable, address - addresses.first, address};
    });
    return found;
}

VariableSlot slotNamed(const Scene& scene, ObjectId owner, std::string_view name) {
    const std::string_view stem = name.substr(0, name.find('['));
    Index item = 0;
    if (stem.size() < name.size())
        std::from_chars(name.data() + stem.size() + 1, name.data() + name.size(), item);
    VariableSlot found;
    forEachVariable(scene, owner, [&](const Variable& variable, Range addresses) {
        if (!stem.empty() && variable.name == stem && item < addresses.count && variable.nameOf(item) == name)
            found = {&variable, item, addresses.first + item};
    });
    return found;
}

} // namespace sp
