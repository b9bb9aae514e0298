#include "engine/scene/diagnostics.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/sort.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <tuple>

namespace sp {
namespace {

constexpr std::size_t sourceCharacters = 160;
constexpr std::size_t pathCharacters = 4096;
/// A generated scene may be all one line.
constexpr std::size_t searchedBytes = limits::mebibyte;

Index characters(std::string_view text) {
    return nextIndex(codePoints(text));
}

/// Shows the line, or of a long one the part round the culprit.
void excerpt(Diagnostic& diagnostic, std::string_view line, std::string_view culprit) {
    line = trim(line);
    const std::size_t at = culprit.empty() ? std::string_view::npos : line.substr(0, searchedBytes).find(culprit);
    if (at == std::string_view::npos) {
        diagnostic.source = printable(line, sourceCharacters);
        return;
    }
    std::size_t from = at > sourceCharacters * 3 / 4 ? at - sourceCharacters / 4 : 0;
    while (from > 0 && (static_cast<unsigned char>(line[from]) & 0xc0U) == 0x80)
        --from;
    const std::string lead = from > 0 ? "..." : "";
    diagnostic.source = lead + printable(line.substr(from), sourceCharacters);
    const Index column = nextIndex(lead) + characters(line.substr(from, at - from));
    const Index length = characters(culprit.substr(0, 4 * sourceCharacters));
    diagnostic.culprit = {column, std::min(length, characters(diagnostic.source) - column)};
}

} // namespace

std::string Diagnostic::headline() const {
    return file + ':' + std::to_string(line) + (severity == Severity::Error ? ": error: " : ": warning: ") + message;
}

std::string Diagnostic::text() const {
    std::string all = headline() + '\n';
    if (!source.empty())
        all += "    " + source + '\n';
    if (culprit.count > 0)
        all += std::string(4 + culprit.first, ' ') + '^' + std::string(culprit.count - 1, '~') + '\n';
    return all;
}

bool Diagnostic::repeats(const Diagnostic& other) const {
    if (line != other.line || severity != other.severity || file != other.file)
        return false;
    return message == other.message ||
           (severity == Severity::Error && attribute != none && attribute == other.attribute);
}

void Diagnostics::add(Severity severity, const Location& where, std::string_view message, std::string_view culprit) {
    Diagnostic diagnostic;
    diagnostic.severity = severity;
    if (!isFull(severity)) {
        diagnostic.file = printable(where.file->path.text(), pathCharacters);
        diagnostic.line = where.line;
        diagnostic.attribute = where.attribute;
        diagnostic.message = printable(message, limits::messageCharacters);
        if (has(diagnostic))
            return;
        excerpt(diagnostic, where.text, culprit);
    }
    keep(std::move(diagnostic));
}

void Diagnostics::add(Severity severity, const files::Path& file, std::string_view message) {
    const SourceFile unread{file, {}, 0, {}};
    add(severity, Location{&unread, 1, {}}, message);
}

void Diagnostics::merge(const Diagnostics& others) {
    std::array<std::size_t, 2> unkept = others.counts_;
    for (const Diagnostic& diagnostic : others.kept_) {
        if (isFull(diagnostic.severity) || !has(diagnostic))
            keep(diagnostic);
        --unkept[ordinal(diagnostic.severity)];
    }
    counts_ = {counts_[0] + unkept[0], counts_[1] + unkept[1]};
}

bool Diagnostics::has(const Diagnostic& diagnostic) const {
    return std::ranges::any_of(kept_, [&](const Diagnostic& kept) { return diagnostic.repeats(kept); });
}

void Diagnostics::keep(Diagnostic diagnostic) {
    const Severity severity = diagnostic.severity;
    if (!isFull(severity))
        kept_.push_back(std::move(diagnostic));
    ++counts_[ordinal(severity)];
}

void Diagnostics::sort() {
    heapSort(kept_, {}, [](const Diagnostic& diagnostic) {
        return std::tie(diagnostic.file, diagnostic.line, diagnostic.culprit.first, diagnostic.message);
    });
}

bool Diagnostics::isFull(Severity severity) const {
    return count(severity) >= limits::messages;
}

std::string Diagnostics::text() const {
    std::size_t roomForWarnings = limits::messages - std::min(count(Severity::Error), limits::messages);
    std::size_t shown = 0;
    std::string all;
    for (const Diagnostic& diagnostic : kept_) {
        if (diagnostic.severity == Severity::Warning && roomForWarnings == 0)
            continue;
        roomForWarnings -= diagnostic.severity == Severity::Warning ? 1U : 0U;
        all += diagnostic.text();
        ++shown;
    }
    if (shown < size())
        all += "... and " + std::to_string(size() - shown) + " more messages\n";
    return all;
}

} // namespace sp
