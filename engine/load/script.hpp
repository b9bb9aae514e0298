#pragma once

#include "engine/math/random.hpp"
#include "engine/scene/diagnostics.hpp"
#include "engine/scene/input.hpp"
#include "engine/scene/stored_texts.hpp"

namespace sp::load {

/// A line that `test` checks, and that the other commands pass over.
struct Expectation {
    enum class Sort : std::uint8_t { Truth, Picture };

    Time time;
    Sort sort;
    /// The expression, or the picture's file.
    std::string text;
    Input::Origin origin;
};

/// An input file.
struct Script {
    std::optional<Seed> seed;
    std::optional<std::string> locale;
    /// The saved games and lasting variables that the run began with, if the file says.
    std::optional<StoredTexts> stored;
    /// In order of time, and otherwise of the file.
    std::vector<Input> inputs;
    std::vector<Expectation> expectations;
    /// Its last line has been left out, with a warning.
    bool isCutShort = false;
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
