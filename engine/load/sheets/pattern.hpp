#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sp::load {

/// Whether `a` comes before `b` when each run of digits counts as a number: 2 before 10.
bool isNaturallyBefore(std::string_view a, std::string_view b);

/// Those of a folder's names that a pattern such as `walk_*.png` picks, in that order.
std::vector<std::string> framesAmong(std::vector<std::string> names, const std::string& pattern);

} // namespace sp::load
