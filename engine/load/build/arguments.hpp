#pragma once

#include "engine/load/assets/resources.hpp"

namespace sp::load {

/// Turns the attributes that carry values into Arguments, for one kind after another.
class Arguments {
public:
    Arguments(Draft& draft, Resources& resources) : draft_(draft), resources_(resources) {}

    void beginKind(KindId kind);
    /// Adds the Arguments among an element's attributes, and passes over the rest.
    Range add(Tag element, std::span<const Attribute> attributes);
    /// Checks what can only be checked when all of the kind's pictures are known.
    void endKind();

    /// Whether anything gives the kind a width, and anything a height.
    [[nodiscard]] bool kindHasSize() const;
    /// The most characters that the kind's text can have.
    [[nodiscard]] std::size_t longestText() const { return longestText_; }

private:
    struct FrameUse {
        Attribute attribute;
        double index;
    };

    Argument read(Tag element, const Attribute& attribute);
    Index addPhrase(const Attribute& attribute);
    void checkFrame(const FrameUse& use, std::span<const ResourceId> sheets);

    Draft& draft_;
    Resources& resources_;
    KindId kind_{0};
    EnumSet<Attr, std::uint64_t> given_;
    std::vector<ResourceId> sheets_;
    /// Rows and columns named without a `res` beside them.
    std::vector<FrameUse> frames_;
    std::size_t longestText_ = 0;
};

} // namespace sp::load
