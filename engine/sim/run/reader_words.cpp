// The part of the reader that puts texts into words, in the language that holds.
#include "engine/sim/run/reader.hpp"

namespace sp {

bool Reader::holds(const Translation& translation) {
    context_.budget.charge(1);
    return translation.condition == none || variable(translation.condition) != 0;
}

const Phrase& Reader::worded(Index phrase) {
    const Scene& scene = context_.scene;
    for (const Wording& wording : scene.phrases[phrase].wordings.of(scene.wordings)) {
        if (holds(scene.translations[wording.translation]))
            return scene.translatedPhrases[wording.phrase];
    }
    return scene.phrases[phrase];
}

std::uint64_t Reader::language() {
    std::uint64_t hash = 0;
    for (const Translation& translation : context_.scene.translations)
        hash = derive(hash, std::uint64_t{holds(translation)});
    return hash;
}

/// Replaces the top string.
void Reader::translate() {
    for (const Translation& translation : context_.scene.translations) {
        chargeBulk(1);
        if (!holds(translation))
            continue;
        chargeBulk(strings().top().size());
        if (const Glossary::Entry* const entry = translation.glossary->find(strings().top())) {
            expr::requireStringFits(entry->target.size());
            strings().pop();
            return strings().push(entry->target);
        }
    }
}

std::optional<std::string> Reader::compose(const Phrase& phrase, bool isRich, std::string& out,
                                           std::vector<text::Span>* spans) {
    const text::StyledText* rich = isRich && !phrase.richLiterals.empty() ? phrase.richLiterals.data() : nullptr;
    std::optional<std::string> failure;
    const std::size_t stacked = strings().size();
    const std::pair roles(self_, asker_);
    for (const Phrase::Part& part : phrase.parts) {
        if (rich != nullptr)
            (rich++)->appendTo(out, spans);
        else
            out += part.literal;
        try {
            const std::string_view value = part.value ? stringValue(part.value.start) : "";
            chargeBulk(value.size());
            out += value;
        } catch (const expr::Error& error) {
            strings().shrinkTo(stacked);
            std::tie(self_, asker_) = roles;
            out += '?';
            failure = failure.value_or(error.what());
        }
    }
    return failure;
}

void Reader::pushText(Index index) {
    constexpr std::size_t mostTextsDeep = 16;
    constexpr const char* tooDeep = "texts show one another in a cycle, or in a chain of more than 16";
    const ObjectId object(index);
    record(Part::Looks, object);
    std::string& text = strings().pushNew();
    const Lettering& lettering = world_.looks.lettering(object);
    if (lettering.phrase == none)
        return;
    if (context_.textDepth == mostTextsDeep)
        throw expr::Error(tooDeep);
    const Phrase& phrase = worded(lettering.phrase);
    chargeBulk(phrase.parts.size());

    // ShownText a text that uses rand must not change its object's luck.
    const RandomStream luck = world_.machines[object].random;
    const std::pair roles(std::exchange(self_, object), std::exchange(asker_, object));
    ++context_.textDepth;
    const std::optional<std::string> failure = compose(phrase, lettering.isRich, text, nullptr);
    --context_.textDepth;
    std::tie(self_, asker_) = roles;
    world_.machines[object].random = luck;
    constexpr std::size_t workOfFailing = 1000; // each part may have thrown
    chargeBulk(text.size() + (failure ? workOfFailing * phrase.parts.size() : 0));
    if (failure == tooDeep) // any other fault is the other text's own, which warns of it
        throw expr::Error(tooDeep);
}

} // namespace sp
