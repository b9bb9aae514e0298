#include "engine/sim/run/shared_values.hpp"

namespace sp {
namespace {

template <class T, class Read>
SharedValues::Items overlaid(const SharedValues::Items* earlier, Range addresses, Read read) {
    const auto* const known = earlier != nullptr ? std::get_if<std::vector<T>>(earlier) : nullptr;
    std::vector<T> items = known != nullptr ? *known : std::vector<T>();
    items.resize(std::max<std::size_t>(items.size(), addresses.count));
    for (const Index address : addresses)
        items[address - addresses.first] = read(address);
    return items;
}

} // namespace

void SharedValues::remember(const WorldState& world) {
    forEachVariable(*world.scene, none, [&](const Variable& variable, Range addresses) {
        const Items* const earlier = find(variable);
        Items items =
            variable.type == expr::Type::Number
                ? overlaid<double>(earlier, addresses, [&](Index at) { return world.variables.number(at); })
                : overlaid<std::string>(earlier, addresses, [&](Index at) { return world.variables.string(at); });
        if (earlier == nullptr || *earlier != items)
            values_[{variable.name, variable.isList}] = std::make_shared<const Items>(std::move(items));
    });
}

const SharedValues::Items* SharedValues::find(const Variable& variable) const {
    const auto found = values_.find({variable.name, variable.isList});
    return found == values_.end() ? nullptr : found->second.get();
}

std::size_t SharedValues::bytes() const {
    constexpr std::size_t bytesOfEntry = 128;
    std::size_t total = 0;
    for (const auto& [name, items] : values_) {
        total += bytesOfEntry + std::visit([](const auto& all) { return bytesOf(all); }, *items);
        if (const auto* const strings = std::get_if<std::vector<std::string>>(items.get())) {
            for (const std::string& text : *strings)
                total += text.size();
        }
    }
    return total;
}

} // namespace sp
