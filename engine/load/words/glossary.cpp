#include "engine/load/words/glossary.hpp"

#include "engine/base/text.hpp"
#include "engine/files/made_once.hpp"
#include "engine/load/words/xliff.hpp"

#include <fmt/core.h>

#include <map>

namespace sp::load {
namespace {

void addUnit(Glossary& glossary, XliffUnit& unit) {
    if (unit.target.empty())
        return;
    const Line line = glossary.lines.lineAt(static_cast<std::size_t>(unit.tag.data() - glossary.lines.text.data()));
    const auto warn = [&](std::string message) {
        if (glossary.faults.size() < limits::messages)
            glossary.faults.push_back({Severity::Warning, line, std::move(message)});
    };
    if (!unit.unknownPlaceholder.empty()) {
        warn(fmt::format("this translation is left out, as the file does not say what {} stands for; write the {{...}} "
                         "or the markup itself",
                         printable(unit.unknownPlaceholder, 60)));
    } else if (const Glossary::Entry* const earlier = glossary.find(unit.source); earlier == nullptr) {
        glossary.entries.emplace(std::move(unit.source), Glossary::Entry{std::move(unit.target), line});
    } else if (earlier->target != unit.target) {
        warn(fmt::format("{} has another translation at line {}, which is the one that is used; keep one of the two",
                         quote(unit.source), earlier->line));
    }
}

/// In order, so that it is the same on every system which of two such units is used.
void addPlainlySpaced(Glossary& glossary) {
    std::map<std::string_view, const Glossary::Entry*> ordered;
    for (const auto& [source, entry] : glossary.entries) {
        if (source.find("\u00a0") != std::string::npos)
            ordered.emplace(source, &entry);
    }
    for (const auto& [source, entry] : ordered)
        glossary.entries.emplace(withPlainSpaces(source), *entry);
}

/// Most of an XLIFF file is tags and notes, which no message will show.
void blankUnusedLines(Glossary& glossary) {
    const SourceFile& whole = glossary.lines;
    std::vector<bool> isUsed(whole.lineStarts.size() + 1);
    for (const auto& [source, entry] : glossary.entries)
        isUsed[entry.line] = true;
    for (const Glossary::Fault& fault : glossary.faults)
        isUsed[fault.line] = true;
    std::string kept;
    for (Line line = 1; line < isUsed.size(); ++line)
        kept.append(isUsed[line] ? trim(whole.textOf(line)) : "").append("\n");
    kept.shrink_to_fit();
    glossary.lines = splitIntoLines(whole.path, std::move(kept));
}

std::shared_ptr<const Glossary> makeGlossary(const files::File& file) {
    std::string text = file.read();
    std::optional<Flaw> flaw = files::decode(text);
    if (!flaw && trim(text).empty())
        throw files::FileError("it is empty");
    auto glossary = std::make_shared<Glossary>(Glossary{file, splitIntoLines(file.path(), std::move(text))});
    try {
        if (!flaw)
            readXliff(glossary->lines.text, [&](XliffUnit& unit) { addUnit(*glossary, unit); });
    } catch (const Flaw& found) {
        flaw = found;
    }
    if (flaw)
        glossary->faults.push_back({Severity::Error, glossary->lines.lineAt(flaw->offset), flaw->message});
    addPlainlySpaced(*glossary);
    blankUnusedLines(*glossary);
    return glossary;
}

} // namespace

std::shared_ptr<const Glossary> readGlossary(const files::File& file) {
    return files::madeOnce(file, makeGlossary);
}

} // namespace sp::load
