#pragma once

#include "engine/load/build/draft.hpp"

#include <deque>

namespace sp::load {

/// An `obj` or a `template`, with all that it takes from the template that it is like.
struct Definition {
    const Node* node = nullptr;
    std::vector<Attribute> attributes;
    /// Its variables, states and children, and the commands that stand outside any state.
    std::vector<const Node*> parts;
    std::vector<const Definition*> children;
    std::optional<Index> count;
    /// How many templates it is like, one through another.
    std::size_t lineage = 0;

    // What one of these costs, with its descendants. Known before anything is made, so that a refusal is quick.
    std::uint64_t objects = 1;
    std::uint64_t kinds = 1;
    std::uint64_t elements = 1;
    std::uint64_t bytes = 0;
    std::size_t depth = 1;

    [[nodiscard]] const Attribute* find(Attr attr) const { return load::find(attributes, attr); }
    [[nodiscard]] bool givesAny(PropertySet properties) const { return load::find(attributes, properties) != nullptr; }
};

/// Whether it is a command or an `if`, which belong to a state.
constexpr bool isOfState(Tag tag) {
    return isCommand(tag) || tag == Tag::If;
}

/// Resolves `like`, and holds the scene to its limits.
class Templates {
public:
    Templates(Draft& draft, const Document& document);

    /// The scene's own: its variables and its objects.
    [[nodiscard]] const Definition& scene() const { return definitions_.front(); }

private:
    const Definition* define(const Node& node);
    const Definition* baseOf(const Node& node);
    void inherit(Definition& definition, const Definition& base);
    void measure(Definition& definition);
    std::optional<Index> countOf(const Attribute& attribute);

    Draft& draft_;
    const Node* nodes_;
    std::deque<Definition> definitions_;
    /// By node; null until it is defined.
    std::vector<const Definition*> known_;
    std::vector<const Node*> defining_;
    std::size_t partsCopied_ = 0;
};

} // namespace sp::load
