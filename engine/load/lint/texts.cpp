#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/load/lint/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace sp::load {
namespace {

class TextChecker {
public:
    explicit TextChecker(Draft& draft) : draft_(draft), scene_(draft.scene) {}

    /// A `font` or a `rich` beside a text is sure to apply to it. Otherwise any that its object ever has may, and then
    /// only what would be wrong under all of them is reported.
    void check(const Kind& kind) {
        std::vector<Range> elements = {kind.properties};
        for (const Command& command : kind.commands.of(scene_.commands))
            elements.push_back(command.arguments());

        std::set<Index> fonts = {none};
        bool isAlwaysRich = argumentOf(scene_, elements.front(), "rich"_property) != nullptr;
        for (const Range element : elements) {
            if (const Argument* const font = argumentOf(scene_, element, "font"_property))
                fonts.insert(fromNumber<Index>(font->value));
            if (const Argument* const rich = argumentOf(scene_, element, "rich"_property))
                isAlwaysRich = isAlwaysRich && isOn(*rich);
        }
        for (const Range element : elements) {
            const Argument* const text = argumentOf(scene_, element, "text"_property);
            if (text == nullptr)
                continue;
            const Phrase& phrase = scene_.phrases[fromNumber<Index>(text->value)];
            const Argument* const font = argumentOf(scene_, element, "font"_property);
            const Argument* const rich = argumentOf(scene_, element, "rich"_property);
            const auto checkWords = [&](const Phrase& words) {
                checkCharacters(words, font != nullptr ? std::set{fromNumber<Index>(font->value)} : fonts);
                if (rich != nullptr ? isOn(*rich) : isAlwaysRich)
                    checkMarkup(words);
            };
            checkWords(phrase);
            for (const Wording& wording : phrase.wordings.of(scene_.wordings))
                checkWords(scene_.translatedPhrases[wording.phrase]);
        }
    }

private:
    static bool isOn(const Argument& flag) { return flag.isConstant() && flag.value != 0; }

    /// A font that could not be read may well have it, and has had its own warning.
    [[nodiscard]] bool mayHave(ResourceId font, char32_t point) const {
        return (font != none && std::holds_alternative<Sheet>(scene_.resources[font].content)) ||
               scene_.font(font).has(point);
    }

    void checkCharacters(const Phrase& phrase, const std::set<Index>& fonts) {
        constexpr std::size_t mostShown = 8;
        std::u32string missing;
        std::string shown;
        for (const Phrase::Part& part : phrase.parts) {
            for (std::string_view rest = part.literal; !rest.empty() && missing.size() <= mostShown;) {
                const std::string_view before = rest;
                const char32_t point = takeCodePoint(rest);
                if (point < 0x80 || missing.find(point) != std::u32string::npos ||
                    std::ranges::any_of(fonts, [&](Index font) { return mayHave(ResourceId(font), point); }))
                    continue;
                missing += point;
                shown += missing.size() <= mostShown ? before.substr(0, before.size() - rest.size()) : "...";
            }
        }
        if (!missing.empty())
            warn(phrase,
                 fmt::format("no font of this text has {} (U+{:04X}{}), so a box is drawn instead; give the text a "
                             "font that has, or name one as its font's fallback",
                             quote(shown), std::uint32_t{missing[0]}, missing.size() > 1 ? " and others" : ""),
                 firstCharacters(shown, 1));
    }

    void checkMarkup(const Phrase& phrase) {
        text::MarkupReader reader;
        for (const Phrase::Part& part : phrase.parts)
            reader.read(part.literal);
        if (!reader.mistake().empty())
            warn(phrase,
                 quote(reader.mistake()) + " is shown as written: markup is [b], [i] or [color=#f00], closed by [/b], "
                                           "[/i] or [/color]; for a bracket, write [[",
                 reader.mistake());
    }

    /// A template's text is reported once, however many objects have it.
    void warn(const Phrase& phrase, const std::string& message, std::string_view culprit) {
        if (reported_.emplace(phrase.line, message).second)
            draft_.reporter.add(Severity::Warning, phrase.line, message, culprit);
    }

    Draft& draft_;
    const Scene& scene_;
    std::set<std::pair<Line, std::string>> reported_;
};

} // namespace

void warnOfTextsThatCannotShow(Draft& draft) {
    TextChecker checker(draft);
    for (const Kind& kind : draft.scene.kinds) {
        if (kind.settable.has("text"_property))
            checker.check(kind);
    }
}

} // namespace sp::load
