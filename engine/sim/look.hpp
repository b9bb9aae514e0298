#pragma once

#include "engine/sim/animation.hpp"

#include <algorithm>

namespace sp {

/// The properties that change only in steps, never by a process.
struct Look {
    /// Those of `w`, `h`, `px`, `py` and `color` that have been set; the others follow their defaults.
    EnumSet<Attr, std::uint16_t> given;
    Hit hit = Hit::Rect;
    Color color;
    /// As it is now, defaults included; so is the pivot.
    Vec size;
    Vec pivot;
    Animation animation;
    Vec circleCentre;
    double z = 0;
    /// Index into the world's captions, for an object that may show text.
    Index caption = none;
};

/// An object's text as it reads now.
struct Caption {
    ObjectId object = none;
    /// Index into Scene::phrases; none until it is given text.
    Index phrase = none;
    TextStyle style;
    std::string text;
    TextLayout layout;
    TextStyle laidOutAs;
};

} // namespace sp
