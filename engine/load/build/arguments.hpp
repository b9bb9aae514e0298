#pragma once

#include "engine/load/assets/resources.hpp"

namespace sp::load {

/// Turns the attributes that carry values into Arguments, for one kind after another.
class Arguments {
public:
    Arguments(Draft& draft, Resources& resources) : draft_(draft), resources_(resources) {}

    void beginKind(KindId kind);
    /// Adds the Arguments among an element's attributes, and passes over the rest.
    Range add(Tag element, std::span<const Attribute> attributes, const expr::Site& site);
    /// Checks what can only be checked when all of the kind's pictures are known.
    void endKind();

    /// Whether anything gives the kind a width, and anything a height.
    [[nodiscard]] bool kindHasSize() const;
    /// The most characters that the kind's text can have, if the strings in it are short.
    [[nodiscard]] std::size_t longestText() const { return longestText_; }

private:
    /// A constant `frame`, row or column.
    struct FrameUse {
        Attribute attribute;
        double index;
    };

    Argument read(const Attribute& attribute, const expr::Site& site);
    [[nodiscard]] bool isLive(const Attribute& attribute) const;
    Argument readLive(const Attribute& attribute, expr::Site site);
    Argument readColor(const Attribute& attribute, const expr::Site& site);
    Index addPhrase(const Attribute& attribute, const expr::Site& site);
    void noteProperty(Tag element, const Attribute& attribute, const Argument& argument);
    void checkFrames(std::span<const Attribute> attributes, std::size_t firstUse, std::size_t firstSheet);
    void checkFrame(const FrameUse& use, std::span<const ResourceId> sheets);

    Draft& draft_;
    Resources& resources_;
    KindId kind_ = none;
    /// Not counting a `w` or an `h` of 0.
    PropertySet given_;
    /// None stands for one that is only known while playing.
    std::vector<ResourceId> sheets_;
    /// Those named without a `res` beside them.
    std::vector<FrameUse> frames_;
    std::size_t longestText_ = 0;
};

} // namespace sp::load
