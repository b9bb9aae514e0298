#include "engine/load/words/xliff_update.hpp"

#include "engine/base/text.hpp"
#include "engine/load/words/xliff.hpp"
#include "engine/load/xml/references.hpp"
#include "engine/math/random.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace sp::load {
namespace {

class XliffUpdater {
public:
    XliffUpdater(const std::string& text, std::span<const SourceString> strings, std::span<const std::string> fileNames)
        : text_(text), strings_(strings), fileNames_(fileNames), progress_(strings.size()),
          newline_(text.find("\r\n") != std::string::npos ? "\r\n" : "\n") {
        for (std::size_t number = 0; number < strings.size(); ++number)
            numbers_.emplace(strings[number].text, number);
    }

    XliffUpdate run() {
        const XliffBody body = readXliff(text_, [&](XliffUnit& unit) { updateUnit(unit); });
        addUnits(body);
        if (const std::string_view encoding = files::declaredEncoding(text_);
            !encoding.empty() && !equalIgnoringCase(encoding, "UTF-8"))
            edits_.push_back({encoding, "UTF-8"});
        update_.text = edited();
        for (std::size_t number = 0; number < strings_.size(); ++number) {
            if (progress_[number] == Progress::Translated)
                ++update_.translated;
            else if (hasWords(strings_[number].text))
                ++update_.waiting;
        }
        return std::move(update_);
    }

private:
    enum class Progress : std::uint8_t { Missing, Listed, Translated };
    struct Edit {
        /// A part of the text, which may be empty.
        std::string_view old;
        std::string replacement;
    };

    void updateUnit(XliffUnit& unit) {
        ids_.insert(std::move(unit.id));
        std::string now;
        auto found = numbers_.find(unit.source);
        if (found == numbers_.end())
            found = numbers_.find(withPlainSpaces(unit.source));
        if (found != numbers_.end()) {
            Progress& progress = progress_[found->second];
            progress = std::max(progress, unit.target.empty() ? Progress::Listed : Progress::Translated);
            now = locations(strings_[found->second], unit.prefix, unit.indent);
        } else if (!unit.source.empty()) { // Trados keeps the structure of its file in empty units
            ++update_.unused;
        }
        if (unit.locations.empty())
            unit.locations.push_back(std::string_view(text_).substr(unit.endOfWords, 0));
        for (const std::string_view old : unit.locations)
            edits_.push_back({old, std::exchange(now, {})});
    }

    [[nodiscard]] std::string locations(const SourceString& string, std::string_view prefix,
                                        std::string_view indent) const {
        std::string all;
        for (const SourceString::Place& place : string.places)
            all += fmt::format(R"({0}<{1}context-group purpose="location">)"
                               R"(<{1}context context-type="sourcefile">{2}</{1}context>)"
                               R"(<{1}context context-type="linenumber">{3}</{1}context></{1}context-group>)",
                               indent, prefix, escape(fileNames_[place.file]), place.line);
        return all;
    }

    void addUnits(const XliffBody& body) {
        const std::string outer = newline_ + "      ";
        const std::string inner = outer + "  ";
        std::string units;
        for (std::size_t number = 0; number < strings_.size(); ++number) {
            if (progress_[number] != Progress::Missing)
                continue;
            const SourceString& string = strings_[number];
            units += fmt::format(R"({0}<{2}trans-unit id="{3}" xml:space="preserve">{1}<{2}source>{4}</{2}source>)"
                                 R"({1}<{2}target></{2}target>{5}{0}</{2}trans-unit>)",
                                 outer, inner, body.prefix, newId(string.text), escape(string.text),
                                 locations(string, body.prefix, inner));
            update_.added += hasWords(string.text) ? 1U : 0U;
        }
        if (units.empty())
            return;
        if (body.closing.empty()) {
            edits_.push_back({body.opening.substr(body.opening.size() - 2),
                              fmt::format(">{}{}    </{}body>", units, newline_, body.prefix)});
        } else {
            const std::string_view before(text_.data(), body.closing.data());
            edits_.push_back({before.substr(before.find_last_not_of(" \t\r\n") + 1, 0), std::move(units)});
        }
    }

    /// It is made from the source, so that a string has the same id in every language's file. Some tools pair by it.
    std::string newId(std::string_view source) {
        for (Seed hash = derive(0, source);; hash = derive(hash, 0)) {
            if (const auto [id, isNew] = ids_.insert(fmt::format("{:012x}", hash >> 16U)); isNew)
                return *id;
        }
    }

    std::string edited() {
        std::ranges::stable_sort(edits_, {}, [](const Edit& edit) { return edit.old.data(); });
        std::string result;
        const char* from = text_.data();
        for (const Edit& edit : edits_) {
            result.append(from, edit.old.data()).append(edit.replacement);
            from = edit.old.data() + edit.old.size();
        }
        return std::move(result.append(from, text_.data() + text_.size()));
    }

    const std::string& text_;
    std::span<const SourceString> strings_;
    std::span<const std::string> fileNames_;
    /// For each string; and each one's number, by its text.
    std::vector<Progress> progress_;
    std::unordered_map<std::string_view, std::size_t> numbers_;
    std::string newline_;
    std::unordered_set<std::string> ids_;
    std::vector<Edit> edits_;
    XliffUpdate update_;
};

} // namespace

std::string emptyXliff(std::string_view original, std::string_view language) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original="{}" source-language="en"{} datatype="plaintext">
    <body>
    </body>
  </file>
</xliff>
)",
                       escape(original), language.empty() ? "" : fmt::format(R"( target-language="{}")", language));
}

XliffUpdate updateXliff(const std::string& text, std::span<const SourceString> strings,
                        std::span<const std::string> fileNames) {
    return XliffUpdater(text, strings, fileNames).run();
}

} // namespace sp::load
