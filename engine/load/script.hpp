#pragma once

#include "engine/math/random.hpp"
#include "engine/scene/diagnostics.hpp"
#include "engine/scene/input.hpp"
#include "engine/scene/stored_texts.hpp"

namespace sp::load {

/// An input file.
struct Script {
    std::optional<Seed> seed;
    std::optional<std::string> locale;
    /// The saved games and lasting variables that the run began with, if the file says.
    std::optional<StoredTexts> stored;
    /// In order of time, and otherwise of the file.
    std::vector<Input> inputs;
    Diagnostics diagnostics;
};

/// Throws expr::Error.
Seed parseSeed(std::string_view word);

/// `ru` of `ru`, `ru-RU` or `ru_RU.UTF-8`. Throws expr::Error.
std::string parseLocale(std::string_view word);

/// `file` is only for messages.
Script parseScript(const files::Path& file, std::string bytes);

/// The event's line, from which it reads back exactly.
std::string scriptLine(const Input& input);
std::string localeLine(std::string_view locale);
std::string storedLines(const StoredTexts& stored);

} // namespace sp::load
