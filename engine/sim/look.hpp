#pragma once

#include "engine/scene/scene.hpp"

#include <algorithm>

namespace sp {

/// Which frames of which sheet an object shows.
struct Animation {
    ResourceId sheet = none;
    Index row = 0;
    Index firstColumn = 0;
    Index lastColumn = 0;
    Time frameTime = Sheet{}.frameTime;
    Time since = 0;
    bool loops = true;

    [[nodiscard]] Time frames() const { return 1 + std::abs(Time{lastColumn} - Time{firstColumn}); }

    [[nodiscard]] Index columnAt(Time time) const {
        if (firstColumn == lastColumn)
            return firstColumn;
        const Time passed = framesPassed(time);
        const auto step = static_cast<Index>(loops ? passed % frames() : std::min(passed, frames() - 1));
        return firstColumn < lastColumn ? firstColumn + step : firstColumn - step;
    }

    /// When the column is next different from the one at `time`.
    [[nodiscard]] Time nextChange(Time time) const {
        if (firstColumn == lastColumn || (!loops && framesPassed(time) >= frames() - 1))
            return never;
        return since + (framesPassed(time) + 1) * frameTime;
    }

private:
    [[nodiscard]] Time framesPassed(Time time) const { return std::max<Time>(time - since, 0) / frameTime; }
};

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
