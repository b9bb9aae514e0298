#include "app/web/variable_watch.hpp"

#include "app/web/page.hpp"

namespace sp::web {

void VariableWatch::report(const World& world) {
    const Variables& values = world.state().variables;
    forEachVariable(world.scene(), none, [&](const Variable& variable, Range addresses) {
        if (variable.name.empty())
            return;
        std::vector<Value>& told = told_[variable.name];
        for (Index item = 0; item < addresses.count; ++item) {
            const Index address = addresses.first + item;
            Value value = variable.type == expr::Type::String ? Value(values.string(address)) : values.number(address);
            if (item < told.size() && told[item] == value)
                continue;
            const std::string* const text = std::get_if<std::string>(&value);
            const std::string name = variable.name + (variable.isList ? '[' + std::to_string(item) + ']' : "");
            page::change(name.c_str(), values.number(address), text != nullptr ? text->c_str() : nullptr);
            (item < told.size() ? told[item] : told.emplace_back()) = std::move(value);
        }
    });
}

} // namespace sp::web
