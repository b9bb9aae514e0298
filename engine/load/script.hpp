#pragma once

#include "engine/math/random.hpp"
#include "engine/scene/diagnostics.hpp"
#include "engine/scene/input.hpp"

namespace sp::load {

/// An input file.
struct Script {
    std::optional<Seed> seed;
    /// In order of time, and otherwise of the file.
    std::vector<Input> inputs;
    Diagnostics diagnostics;
};

/// Throws expr::Error.
Seed parseSeed(std::string_view word);

/// `file` is only for messages.
Script parseScript(const files::Path& file, std::string bytes);

/// The event's line, from which it reads back exactly.
std::string scriptLine(const Input& input);

} // namespace sp::load
