#pragma once

#include "engine/load/build/draft.hpp"

namespace sp::load {

/// The scene's `var` elements.
class Variables {
public:
    /// Declares the scene's own, which come first so that a `count` can use those that are `const`.
    Variables(Draft& draft, const Node& root);

    /// An object's are declared one after another.
    void declare(const Node& node, KindId kind);
    /// Once all names are declared: compiles the first values, and so finds each variable's type.
    void compileStarts();

private:
    struct Declaration {
        const Node* node;
        KindId kind;
    };

    bool readLasting(const Node& node, KindId kind);
    void declareConstant(const Node& node);
    /// A sound's live `vol`, or a translation's `if`, is kept in a shared variable that has no name.
    void declareOfResource(const Node& resource);
    void add(const Node& node, KindId kind, std::string_view name, std::optional<Index> length, bool isLive);
    std::optional<Index> lengthOf(const Node& node);
    std::vector<Index> tryStart(Index index);
    void compileStart(Index index);
    std::string_view oneValueOf(const Attribute& val, bool isList);
    bool isUnquotedString(std::string_view text, KindId kind);
    expr::Type addStart(const Attribute& attribute, std::string_view text, KindId kind);
    expr::Type addLiveStart(const Attribute& val, KindId kind);
    void addStartOfResource(const Attribute& attribute);

    Draft& draft_;
    /// In the order of Scene::variables, which is also that of Symbols::variables.
    std::vector<Declaration> declarations_;
};

} // namespace sp::load
