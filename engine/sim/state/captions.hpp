#pragma once

#include "engine/base/index_set.hpp"
#include "engine/scene/font.hpp"
#include "engine/scene/scene.hpp"

namespace sp {

/// An object's text as it reads now.
struct Caption {
    ObjectId object = none;
    std::string text;
    TextLayout layout;
    TextStyle laidOutAs;
    /// One of its `{...}` has had no value, and that has been reported.
    bool hasWarned = false;
};

/// A caption for each object that has a Lettering, under the same index.
class Captions {
public:
    explicit Captions(const Scene& scene);

    Caption& operator[](Index index) { return captions_[index]; }
    const Caption& operator[](Index index) const { return captions_[index]; }

    /// Lays the text out, unless it reads the same in the same style. True if it did. Throws expr::Error past the limit
    /// on all texts together.
    bool show(Index index, std::string_view text, const TextStyle& style);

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
