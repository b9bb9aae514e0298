#pragma once

#include "engine/sim/world.hpp"

#include <map>

namespace sp::web {

/// Tells the page the value of each shared variable, and then each change.
class VariableWatch {
public:
    void report(const World& world);

private:
    using Value = std::variant<double, std::string>;

    /// As they were last told: the items of each variable, by its name.
    std::map<std::string, std::vector<Value>> told_;
};

} // namespace sp::web
