#pragma once

#include "engine/load/build/draft.hpp"

namespace sp::load {

/// Compiles `text` attributes, each with what the scene's translations make of it.
class Texts {
public:
    explicit Texts(Draft& draft) : draft_(draft) {}

    /// Takes in a `res` whose file is XLIFF. Throws files::FileError.
    void addTranslation(const Node& resource, const files::File& file);

    /// Returns its place in Scene::phrases.
    Index add(const Attribute& text, expr::Site site);
    /// The most characters that a phrase has in any language, if the strings in it are short.
    [[nodiscard]] std::size_t longest(Index phrase) const;

private:
    /// `origin` is the line of the text that this is a translation of, or none.
    Phrase compile(const Attribute& text, const expr::Site& site, Line origin);
    Index translated(const Attribute& text, const expr::Site& site, Index translation, const Glossary::Entry& entry);

    Draft& draft_;
    /// For each translation, what makes a line of its file a line of the scene.
    std::vector<Line> bases_;
    /// The places in Scene::translatedPhrases of the targets that have no `{...}`, and so are the same in any scope.
    std::unordered_map<const Glossary::Entry*, Index> plainTargets_;
    std::size_t fileBytes_ = 0;
    std::size_t targetBytes_ = 0;
};

} // namespace sp::load
