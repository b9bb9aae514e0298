#pragma once

#include "engine/scene/sources.hpp"

#include <array>

namespace sp {

enum class Severity : std::uint8_t { Error, Warning };

/// A message about a file. Its strings are safe to print.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    Index line = 1;
    /// As in Location.
    Index attribute = none;
    std::string message;
    /// The line itself, or the part of a long one that matters.
    std::string source;
    /// The characters of `source` to point at, if any.
    Range culprit;

    /// `FILE:LINE: error: MESSAGE`
    [[nodiscard]] std::string headline() const;
    /// The headline, the source line and the pointer, each ending in a newline.
    [[nodiscard]] std::string text() const;

    /// Whether both tell of one fault. A template's fault is met again in every object that is like it, and is worded
    /// with that object's name, so errors about one attribute are one fault whatever they say.
    [[nodiscard]] bool repeats(const Diagnostic& other) const;
};

/// The messages of one load or one run. It keeps the first hundred of each severity, once each, and counts the rest.
class Diagnostics {
public:
    /// `culprit` is text to point at, if the line holds it.
    void add(Severity severity, const Location& where, std::string_view message, std::string_view culprit = {});
    /// For a fault of a whole file, which has no line to show.
    void add(Severity severity, const files::Path& file, std::string_view message);
    void merge(const Diagnostics& others);
    /// Orders the messages by file and line.
    void sort();

    [[nodiscard]] std::span<const Diagnostic> kept() const { return kept_; }
    [[nodiscard]] std::size_t count(Severity severity) const { return counts_[ordinal(severity)]; }
    [[nodiscard]] std::size_t size() const { return counts_[0] + counts_[1]; }
    [[nodiscard]] bool hasErrors() const { return count(Severity::Error) > 0; }
    /// No more will be kept, so there is no use in wording them well.
    [[nodiscard]] bool isFull(Severity severity) const;

    /// The text of the first hundred messages, errors before warnings if all do not fit, and how many more there are.
    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] bool has(const Diagnostic& diagnostic) const;
    void keep(Diagnostic diagnostic);

    std::vector<Diagnostic> kept_;
    std::array<std::size_t, 2> counts_{};
};

} // namespace sp
