#include "engine/sim/run/shared_values.hpp"

namespace sp {
namespace {

template <class T>
void appendFurtherItems(std::vector<T>& items, const Items& earlier) {
    const auto* const known = std::get_if<std::vector<T>>(&earlier);
    if (known != nullptr && known->size() > items.size())
        items.insert(items.end(), known->begin() + std::ssize(items), known->end());
}

} // namespace

Items itemsOf(const WorldState& world, const Variable& variable, Range addresses) {
    if (variable.type == expr::Type::Number) {
        const std::span<const double> numbers = world.variables.numbers(addresses);
        return std::vector(numbers.begin(), numbers.end());
    }
    std::vector<std::string> strings;
    for (const Index address : addresses)
        strings.push_back(world.variables.string(address));
    return strings;
}

void SharedValues::remember(const WorldState& world) {
    forEachVariable(*world.scene, none, [&](const Variable& variable, Range addresses) {
        if (!variable.name.empty())
            remember(world, variable, addresses);
    });
}

void SharedValues::rememberLasting(const WorldState& world) {
    forEachVariable(*world.scene, none, [&](const Variable& variable, Range addresses) {
        if (variable.isLasting)
            remember(world, variable, addresses);
    });
}

void SharedValues::remember(const WorldState& world, const Variable& variable, Range addresses) {
    Entry& entry = entries[{variable.name, variable.isList}];
    Items items = itemsOf(world, variable, addresses);
    if (entry.items)
        std::visit([&](auto& own) { appendFurtherItems(own, *entry.items); }, items);
    if (!entry.items || *entry.items != items)
        entry.items = std::make_shared<const Items>(std::move(items));
    entry.isLasting = variable.isLasting;
}

const Items* SharedValues::find(const Variable& variable) const {
    const auto found = entries.find({variable.name, variable.isList});
    return found == entries.end() ? nullptr : found->second.items.get();
}

std::size_t SharedValues::bytes() const {
    constexpr std::size_t bytesOfEntry = 128;
    std::size_t total = 0;
    for (const auto& [name, entry] : entries)
        total += bytesOfEntry + bytesOfItems(*entry.items);
    return total;
}

std::size_t bytesOfItems(const Items& items) {
    std::size_t total = std::visit([](const auto& all) { return bytesOf(all); }, items);
    if (const auto* const strings = std::get_if<std::vector<std::string>>(&items)) {
        for (const std::string& text : *strings)
            total += text.size();
    }
    return total;
}

} // namespace sp
