#pragma once

#include "engine/base/enum_set.hpp"
#include "engine/language/ids.hpp"
#include "engine/math/color.hpp"
#include "engine/math/rounded_rect.hpp"

// The fields that hold an object's properties, apart from its Pose and its Animation. Their first values are the
// properties' defaults.
namespace sp {

/// A row of the table in properties.hpp.
enum class Property : std::uint8_t {};
using PropertySet = EnumSet<Property, std::uint64_t>;

enum class Hit : std::uint8_t { Rect, Pixel };
enum class Align : std::uint8_t { Left, Center, Right };
enum class VerticalAlign : std::uint8_t { Top, Middle, Bottom };
enum class Shape : std::uint8_t { Rect, Oval, Line };
enum class Blend : std::uint8_t { Normal, Add, Multiply, Screen, Erase };
enum class Scroll : std::uint8_t { None, X, Y, Both };

/// What every object has.
struct Look {
    /// The properties that have been set. Some of the others follow a default that changes, as `w` does the frame's.
    PropertySet given;
    Color color;
    Hit hit = Hit::Rect;
    /// As they are now, defaults included.
    Vec size;
    Vec pivot;
    double z = 0;
    /// Where the world keeps the object's Lettering and Extras; none if nothing ever sets them.
    Index lettering = none;
    Index extras = none;
};

/// What a text last came to in a scene with translations, so that `chars` can follow a change of language.
struct ShownText {
    /// A hash of the translations that held.
    std::uint64_t language = 0;
    double characters = 0;
};

/// The properties of text.
struct Lettering {
    /// Index into Scene::phrases; none until the object is given text.
    Index phrase = none;
    ResourceId font = none;
    double size = 24;
    Align align = Align::Left;
    VerticalAlign verticalAlign = VerticalAlign::Top;
    bool isRich = false;
    Color outline = transparent;
    double outlineWidth = 2;
    /// Until they are set, these follow the font's own distance between lines, and the length of the text.
    double lineHeight = 0;
    double characters = 0;
    ShownText shown;
};

/// An object's shape, and how that is painted.
struct Figure {
    Shape shape = Shape::Rect;
    double corner = 0;
    /// For a line, in its parent's pixels.
    Vec end{};
    /// The fill shades towards `fillAtBottom` only while that is among Look::given.
    Color fill = transparent;
    Color fillAtBottom = transparent;
    Color stroke = transparent;
    Color shadow = transparent;
    double strokeWidth = 1;
    Vec shadowOffset{};
    double shadowBlur = 0;

    /// The click area of an object of this size, in its own pixels.
    [[nodiscard]] RoundedRect outline(Vec size) const {
        if (shape == Shape::Line)
            return {};
        const double radius = std::min({corner, size.x / 2, size.y / 2});
        return {{}, size, shape == Shape::Oval ? size * 0.5 : Vec{radius, radius}};
    }
};

/// How an object is put together with its descendants, and with what lies beneath it.
struct Composing {
    /// How far left and up its children are placed.
    Vec offset;
    bool hasClip = false;
    bool isLayer = false;
    Scroll scroll = Scroll::None;
    Blend blend = Blend::Normal;

    [[nodiscard]] bool clips() const { return hasClip || scroll != Scroll::None; }
    /// From the transform of the object's own pixels to that of its children's.
    [[nodiscard]] Transform forChildren(const Transform& own) const { return own.moved(offset * -1); }
};

/// The properties that few objects use, kept apart so that the others stay small.
struct Extras {
    Vec circleCentre;
    double speed = 1;
    double glide = 0;
    /// Index into Scene::easings; none is linear.
    Index easing = none;
    bool isModal = false;
    Figure figure;
    Composing composing;
};

} // namespace sp
