#pragma once

#include "engine/base/index_set.hpp"
#include "engine/scene/scene.hpp"
#include "engine/text/layout.hpp"

namespace sp {

/// An object's text as it reads now. Its glyphs are left to whoever draws it, so that a world is cheap to copy.
struct Caption {
    ObjectId object = none;
    text::StyledText text;
    text::Style style;
    text::Measures measures;
    /// One of its `{...}` has had no value, and that has been reported.
    bool hasWarned = false;
};

/// A caption for each object that has a Lettering, under the same index.
class Captions {
public:
    explicit Captions(const Scene& scene);

    Caption& operator[](Index index) { return captions_[index]; }
    const Caption& operator[](Index index) const { return captions_[index]; }

    /// Measures the text, unless it reads the same in the same style. True if it did. Throws expr::Error past the limit
    /// on all texts together.
    bool show(Index index, const text::StyledText& text, const text::Style& style);

    [[nodiscard]] std::size_t bytes() const;

    /// Something that they read, or their style, has changed.
    IndexSet<> stale;
    /// They read something that changes all the time.
    IndexSet<> moving;

private:
    std::vector<Caption> captions_;
    std::size_t textBytes_ = 0;
};

} // namespace sp
