#pragma once

#include "engine/files/file.hpp"
#include "engine/load/xml/node.hpp"
#include "engine/scene/diagnostics.hpp"

namespace sp::load {

/// Thrown once a limit has been reported, as nothing more can be learnt cheaply.
struct Refusal {};

/// Words the loader's messages. Throws Refusal at the last error that is worth looking for.
class Reporter {
public:
    Reporter(const Sources& sources, Diagnostics& diagnostics) : sources_(sources), diagnostics_(diagnostics) {}

    void add(Severity severity, Line line, std::string_view message, std::string_view culprit = {});
    /// `name="value": cause`. An attribute gets one error, however many objects take it from a template.
    void add(Severity severity, const Attribute& attribute, std::string_view cause);
    void error(Line line, std::string_view message) { add(Severity::Error, line, message); }
    void error(const Attribute& attribute, std::string_view cause) { add(Severity::Error, attribute, cause); }
    [[noreturn]] void refuse(Line line, std::string_view what, std::size_t limit);

    /// Repeats included.
    [[nodiscard]] std::size_t errorCount() const { return errors_; }
    /// False once no more messages will be shown. A hint takes a search, and is then not worth making.
    [[nodiscard]] bool hasRoomFor(Severity severity) const { return !diagnostics_.isFull(severity); }
    /// The file that an attribute names.
    [[nodiscard]] files::Reference referenceIn(const Attribute& attribute) const;

private:
    void report(Severity severity, const Location& where, std::string_view message, std::string_view culprit);

    const Sources& sources_;
    Diagnostics& diagnostics_;
    std::size_t errors_ = 0;
};

} // namespace sp::load
