#include "engine/load/words/texts.hpp"

#include "engine/load/build/phrases.hpp"
#include "engine/load/words/glossary.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

std::size_t lengthOf(const Phrase& phrase) {
    constexpr std::size_t usualValue = 8;
    std::size_t length = 0;
    for (const Phrase::Part& part : phrase.parts)
        length += part.literal.size() + (part.value ? usualValue : 0);
    return length;
}

} // namespace

void Texts::addTranslation(const Node& resource, const files::File& file) {
    if (draft_.strings != nullptr) // a faulty translation must not keep its file from being brought up to date
        return;
    Scene& scene = draft_.scene;
    if (scene.translations.size() == limits::translations)
        draft_.reporter.refuse(resource.line, "there are more translations", limits::translations);
    file.requireReadable();
    fileBytes_ += static_cast<std::size_t>(file.version().status.size);
    if (fileBytes_ > limits::translationBytes)
        draft_.reporter.refuse(resource.line, "the translations' files hold more megabytes",
                               limits::translationBytes / limits::mebibyte);

    const std::shared_ptr<const Glossary> glossary = readGlossary(file);
    bases_.push_back(scene.sources.share({glossary, &glossary->lines}));
    for (const Glossary::Fault& fault : glossary->faults)
        draft_.reporter.add(fault.severity, bases_.back() + fault.line, fault.message);
    const auto condition = draft_.resourceVariables.find(&resource);
    scene.translations.push_back({glossary, condition != draft_.resourceVariables.end() ? condition->second : none});
}

Index Texts::add(const Attribute& text, expr::Site site) {
    Scene& scene = draft_.scene;
    site.stage = expr::Stage::Text;
    const std::size_t errors = draft_.reporter.errorCount();
    Phrase phrase = compile(text, site, none);
    const bool isSound = draft_.reporter.errorCount() == errors; // else each language would repeat its fault
    draft_.noteString(text.value, text.line);
    phrase.written = text.value;
    phrase.wordings.first = nextIndex(scene.wordings);
    for (Index translation = 0; isSound && translation < scene.translations.size(); ++translation) {
        if (const Glossary::Entry* const entry = scene.translations[translation].glossary->find(text.value))
            scene.wordings.push_back({translation, translated(text, site, translation, *entry)});
    }
    phrase.wordings.count = nextIndex(scene.wordings) - phrase.wordings.first;
    scene.phrases.push_back(std::move(phrase));
    return nextIndex(scene.phrases) - 1;
}

Index Texts::translated(const Attribute& text, const expr::Site& site, Index translation,
                        const Glossary::Entry& entry) {
    targetBytes_ += entry.target.size();
    if (targetBytes_ > limits::translationBytes)
        draft_.reporter.refuse(text.line, "the translated texts hold more megabytes",
                               limits::translationBytes / limits::mebibyte);
    std::vector<Phrase>& all = draft_.scene.translatedPhrases;
    if (entry.target.find('{') == std::string::npos) {
        if (const auto [known, isNew] = plainTargets_.try_emplace(&entry, nextIndex(all)); !isNew)
            return known->second;
    }
    const Line line = bases_[translation] + entry.line;
    all.push_back(compile({text.rule, entry.target, line, line}, site, text.line));
    return nextIndex(all) - 1;
}

Phrase Texts::compile(const Attribute& text, const expr::Site& site, Line origin) {
    const auto display = [&](expr::Compiler& compiler, std::string_view expression) {
        try {
            compiler.display(expression);
        } catch (const expr::Error& error) {
            if (origin == none)
                throw;
            const Location there = draft_.scene.sources.locate(origin);
            throw expr::Error(
                fmt::format("{} (it translates the text at {}:{})", error.what(), there.file->path.name(), there.line));
        }
    };
    Phrase phrase;
    phrase.line = text.line;
    std::vector<WrittenPart> parts;
    draft_.attempt(text, [&] { parts = splitPhrase(text.value); });
    for (WrittenPart& part : parts) {
        phrase.parts.push_back({std::move(part.literal), {}});
        if (const std::optional<std::string_view> expression = part.expression)
            phrase.parts.back().value =
                draft_.compile(text, site, [&](expr::Compiler& compiler) { display(compiler, *expression); });
    }
    if (text.value.find('[') != std::string_view::npos) {
        text::MarkupReader markup;
        for (const Phrase::Part& part : phrase.parts)
            phrase.richLiterals.push_back(markup.read(part.literal));
    }
    return phrase;
}

std::size_t Texts::longest(Index phrase) const {
    const Scene& scene = draft_.scene;
    std::size_t most = lengthOf(scene.phrases[phrase]);
    for (const Wording& wording : scene.phrases[phrase].wordings.of(scene.wordings))
        most = std::max(most, lengthOf(scene.translatedPhrases[wording.phrase]));
    return most;
}

} // namespace sp::load
