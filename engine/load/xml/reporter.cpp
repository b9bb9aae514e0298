#include "engine/load/xml/reporter.hpp"

#include <fmt/core.h>

namespace sp::load {

void Reporter::add(Severity severity, Line line, std::string_view message, std::string_view culprit) {
    report(severity, sources_.locate(line), message, culprit);
}

void Reporter::report(Severity severity, const Location& where, std::string_view message, std::string_view culprit) {
    diagnostics_.add(severity, where, message, culprit);
    if (severity == Severity::Error && ++errors_ == limits::errorsPerLoad)
        throw Refusal{};
}

void Reporter::add(Severity severity, const Attribute& attribute, std::string_view cause) {
    if (!hasRoomFor(severity))
        return add(severity, attribute.line, {});
    Location where = sources_.locate(attribute.line);
    where.attribute = attribute.number;
    report(severity, where, fmt::format("{}: {}", attribute.quoted(), cause),
           fmt::format("{}=\"{}\"", attribute.rule->name, attribute.value));
}

void Reporter::refuse(Line line, std::string_view what, std::size_t limit) {
    error(line, fmt::format("{} than the limit of {}", what, limit));
    throw Refusal{};
}

files::Reference Reporter::referenceIn(const Attribute& attribute) const {
    const files::Path& from = sources_.locate(attribute.line).file->path;
    return {from, std::string(attribute.value), from.resolve(attribute.value)};
}

} // namespace sp::load
