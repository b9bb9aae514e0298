#pragma once

#include "engine/expr/code.hpp"

#include <span>
#include <string>
#include <variant>

namespace sp::expr {

using Constant = std::variant<double, std::string>;

/// The value of code that reads nothing of a world, such as a `count`. Throws Error.
Constant evaluateConstant(const Instruction* start, std::span<const std::string> literals);

} // namespace sp::expr
