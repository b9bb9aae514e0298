#include "engine/load/words/strings.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/xml/references.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace sp::load {
namespace {

class StringLister {
public:
    explicit StringLister(const files::Source& source) : source_(source) {}

    void add(const Sources& sources, std::vector<WrittenString> written) {
        std::ranges::stable_sort(written, {}, &WrittenString::line);
        for (WrittenString& string : written) {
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
    std::vector<files::Path> scenes = {file};
    std::set<files::Path> seen = {source->identity(file)};
    for (std::size_t next = 0; next < scenes.size(); ++next) {
        std::vector<WrittenString> written;
        const Loaded loaded = loadUntranslated(scenes[next], source, written);
        if (loaded.scene)
            lister.add(loaded.scene->sources, std::move(written));
        else
            lister.strings().diagnostics.merge(loaded.diagnostics);
        for (const files::Path& linked : loaded.linkedScenes) {
            if (seen.insert(source->identity(linked)).second)
                scenes.push_back(linked);
        }
    }
    return std::move(lister.strings());
}

} // namespace sp::load
