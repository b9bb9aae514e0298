#include "engine/load/words/strings.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/language/colors.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/xml/references.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace sp::load {
namespace {

using Written = WrittenStrings::String;

/// One expression, without its End. A query in it has an End of its own, which a Skip passes over.
std::span<const expr::Instruction> codeFrom(const Scene& scene, Index start) {
    Index end = start;
    while (scene.code[end].op != expr::Op::End)
        end += 1 + (scene.code[end].op == expr::Op::Skip ? fromNumber<Index>(scene.code[end].value) : 0);
    return std::span(scene.code).subspan(start, end - start);
}

/// Adds the strings that the scene's variables start with. Those of a list always count, but for its colours.
void addFirstValues(const Scene& scene, std::vector<Written>& written) {
    for (const Variable& variable : scene.variables) {
        for (const Argument& start : variable.starts.of(scene.arguments)) {
            if (variable.type != expr::Type::String || start.isConstant())
                continue;
            const bool isLive = start.sort == Argument::Sort::Live;
            for (const Index literal :
                 expr::yieldedLiterals(codeFrom(scene, isLive ? scene.liveValues[start.code].code : start.code))) {
                if (const std::string& text = scene.literals[literal]; !text.empty() && !parseColor(text))
                    written.push_back({text, variable.line, variable.isList ? "" : variable.name});
            }
        }
    }
}

class StringLister {
public:
    explicit StringLister(const files::Source& source) : source_(source) {}

    /// `translated` are the names of the variables that any scene gives to `tr`.
    void add(const Sources& sources, std::vector<Written> written, const std::set<std::string>& translated) {
        std::erase_if(written, [&](const Written& string) {
            return !string.variable.empty() && !translated.contains(string.variable);
        });
        std::ranges::stable_sort(written, {}, &Written::line);
        for (Written& string : written) {
            const Location where = sources.locate(string.line);
            if (!fitsInXml(string.text)) {
                strings_.diagnostics.add(Severity::Warning, where,
                                         quote(string.text) + " is left out, as XLIFF cannot hold a control character");
                continue;
            }
            const auto [known, isNew] = numbers_.try_emplace(string.text, nextIndex(strings_.all));
            if (isNew)
                strings_.all.push_back({std::move(string.text), {}});
            const SourceString::Place place{numberOf(where.file->path), where.line};
            if (seen_.emplace(known->second, place).second) // a template or an include is met many times
                strings_.all[known->second].places.push_back(place);
        }
    }

    Strings& strings() { return strings_; }

private:
    Index numberOf(const files::Path& path) {
        const auto [spelt, isNewSpelling] = fileNumbers_.try_emplace(path, none);
        if (isNewSpelling) {
            const files::Path identity = source_.identity(path);
            const auto [known, isNew] = identities_.try_emplace(identity, nextIndex(strings_.files));
            if (isNew)
                strings_.files.push_back(identity);
            spelt->second = known->second;
        }
        return spelt->second;
    }

    const files::Source& source_;
    Strings strings_;
    std::unordered_map<std::string, Index> numbers_;
    /// Places in Strings::files, by the path as a scene has it, and by its identity.
    std::map<files::Path, Index> fileNumbers_;
    std::map<files::Path, Index> identities_;
    std::set<std::pair<Index, SourceString::Place>> seen_;
};

} // namespace

bool hasWords(std::string_view text) {
    const auto takeThrough = [&](std::string_view signs) {
        const std::string_view taken = text.substr(0, std::min(text.find_first_of(signs), text.size() - 1) + 1);
        text.remove_prefix(taken.size());
        return taken;
    };
    while (!text.empty()) {
        if (hasLetter(takeThrough("{")))
            return true;
        if (text.starts_with('{')) { // a brace that is shown
            text.remove_prefix(1);
            continue;
        }
        for (std::string_view code = takeThrough("'}"); code.ends_with('\''); code = takeThrough("'}")) {
            if (hasLetter(takeThrough("'")) && !code.ends_with("tr('"))
                return true;
        }
    }
    return false;
}

Strings listStrings(const files::Path& file, const std::shared_ptr<const files::Source>& source) {
    StringLister lister(*source);
    std::vector<std::pair<std::shared_ptr<const Scene>, std::vector<Written>>> scenes;
    std::set<std::string> translated;
    std::vector<files::Path> paths = {file};
    std::set<files::Path> seenPaths;
    std::set<files::Path> seenFiles = {source->identity(file)};
    for (std::size_t next = 0; next < paths.size(); ++next) {
        WrittenStrings written;
        const Loaded loaded = loadUntranslated(paths[next], source, written);
        if (loaded.scene) {
            addFirstValues(*loaded.scene, written.all);
            scenes.emplace_back(loaded.scene, std::move(written.all));
            translated.insert(written.translatedVariables.begin(), written.translatedVariables.end());
        } else {
            lister.strings().diagnostics.merge(loaded.diagnostics);
        }
        for (const files::Path& linked : loaded.linkedScenes) {
            if (seenPaths.insert(linked).second && seenFiles.insert(source->identity(linked)).second)
                paths.push_back(linked);
        }
    }
    for (auto& [scene, written] : scenes)
        lister.add(scene->sources, std::move(written), translated);
    return std::move(lister.strings());
}

} // namespace sp::load
