#pragma once

#include "engine/language/field.hpp"
#include "engine/language/form.hpp"

#include <array>
#include <optional>

namespace sp {

struct PropertyRow {
    std::string_view name;
    Field field;
    ValueType type{};

    /// Whether it has values in between, so that it can be tweened or can glide.
    [[nodiscard]] constexpr bool isContinuous() const {
        return type.form == Form::Color ||
               (type.form == Form::Number && !bounds(type.domain).whole && field.home != Home::Animation);
    }
    /// Whether expressions can read it.
    [[nodiscard]] constexpr bool isOperand() const {
        return field.home != Home::Animation &&
               (type.form == Form::Number || type.form == Form::Color || type.form == Form::Phrase);
    }
};

inline constexpr std::array<std::string_view, 2> hitNames = {"rect", "pixel"};
inline constexpr std::array<std::string_view, 3> alignNames = {"left", "center", "right"};
inline constexpr std::array<std::string_view, 3> verticalAlignNames = {"top", "middle", "bottom"};
inline constexpr std::array<std::string_view, 3> shapeNames = {"rect", "oval", "line"};
inline constexpr std::array<std::string_view, 4> scrollNames = {"none", "x", "y", "xy"};
inline constexpr std::array<std::string_view, 5> blendNames = {"normal", "add", "multiply", "screen", "erase"};

/// The properties of an object. The grammar, the schema, expressions, live values, `tween` and the inspector all follow
/// from this table, so a new property is a row here, a field in look.hpp, and its use.
///
/// An element's properties are evaluated in the order of these rows, which decides who gets which random number. So
/// rows may be added anywhere, but never reordered.
inline constexpr auto propertyTable = std::to_array<PropertyRow>({
    {"x", field(Channel::X)},
    {"y", field(Channel::Y)},
    {"ang", field(Channel::Ang)},
    {"sx", field(Channel::Sx)},
    {"sy", field(Channel::Sy)},
    {"al", field(Channel::Al)},
    {"w", field<&Look::size, &Vec::x>(), {Form::Number, Domain::NotNegative}},
    {"h", field<&Look::size, &Vec::y>(), {Form::Number, Domain::NotNegative}},
    {"px", field<&Look::pivot, &Vec::x>()},
    {"py", field<&Look::pivot, &Vec::y>()},
    {"cx", field<&Extras::circleCentre, &Vec::x>()},
    {"cy", field<&Extras::circleCentre, &Vec::y>()},
    {"z", field<&Look::z>()},
    {"size", field<&Lettering::size>(), {Form::Number, Domain::TextSize}},
    {"color", field<&Look::color>(), {Form::Color}},
    {"hit", field<&Look::hit>(), {Form::Choice, {}, hitNames}},
    {"text", field<&Lettering::phrase>(), {Form::Phrase}},
    {"font", field<&Lettering::font>(), {Form::Font}},
    {"align", field<&Lettering::align>(), {Form::Choice, {}, alignNames}},
    {"valign", field<&Lettering::verticalAlign>(), {Form::Choice, {}, verticalAlignNames}},
    {"lh", field<&Lettering::lineHeight>(), {Form::Number, Domain::NotNegative}},
    {"outline", field<&Lettering::outline>(), {Form::Color}},
    {"ow", field<&Lettering::outlineWidth>(), {Form::Number, Domain::NotNegative}},
    {"chars", field<&Lettering::characters>(), {Form::Number, Domain::NotNegative}},
    {"rich", field<&Lettering::isRich>(), {Form::Number, Domain::Flag}},
    {"res", ofPicture, {Form::Picture}},
    {"frame", ofPicture, {Form::Frame}},
    {"r", ofPicture, {Form::Number, Domain::Whole}},
    {"r2", ofPicture, {Form::Number, Domain::Whole}},
    {"c1", ofPicture, {Form::Number, Domain::Whole}},
    {"c2", ofPicture, {Form::Number, Domain::Whole}},
    {"ft", ofPicture, {Form::Number, Domain::FrameTime}},
    {"loop", ofPicture, {Form::Number, Domain::Flag}},
    {"glide", field<&Extras::glide>(), {Form::Number, Domain::NotNegative}},
    {"ease", field<&Extras::easing>(), {Form::Easing}},
    {"speed", field<&Extras::speed>(), {Form::Number, Domain::Speed}},
    {"modal", field<&Extras::isModal>(), {Form::Number, Domain::Flag}},
    {"shape", field<&Extras::figure, &Figure::shape>(), {Form::Choice, {}, shapeNames}},
    {"corner", field<&Extras::figure, &Figure::corner>(), {Form::Number, Domain::NotNegative}},
    {"x2", field<&Extras::figure, &Figure::end, &Vec::x>()},
    {"y2", field<&Extras::figure, &Figure::end, &Vec::y>()},
    {"fill", field<&Extras::figure, &Figure::fill>(), {Form::Color}},
    {"fill2", field<&Extras::figure, &Figure::fillAtBottom>(), {Form::Color}},
    {"stroke", field<&Extras::figure, &Figure::stroke>(), {Form::Color}},
    {"sw", field<&Extras::figure, &Figure::strokeWidth>(), {Form::Number, Domain::NotNegative}},
    {"shadow", field<&Extras::figure, &Figure::shadow>(), {Form::Color}},
    {"shx", field<&Extras::figure, &Figure::shadowOffset, &Vec::x>()},
    {"shy", field<&Extras::figure, &Figure::shadowOffset, &Vec::y>()},
    {"blur", field<&Extras::figure, &Figure::shadowBlur>(), {Form::Number, Domain::NotNegative}},
    {"ox", field<&Extras::composing, &Composing::offset, &Vec::x>()},
    {"oy", field<&Extras::composing, &Composing::offset, &Vec::y>()},
    {"clip", field<&Extras::composing, &Composing::hasClip>(), {Form::Number, Domain::Flag}},
    {"scroll", field<&Extras::composing, &Composing::scroll>(), {Form::Choice, {}, scrollNames}},
    {"blend", field<&Extras::composing, &Composing::blend>(), {Form::Choice, {}, blendNames}},
    {"layer", field<&Extras::composing, &Composing::isLayer>(), {Form::Number, Domain::Flag}},
});

inline constexpr std::size_t propertyCount = propertyTable.size();
static_assert(propertyCount <= PropertySet::capacity);

constexpr const PropertyRow& rowOf(Property property) {
    return propertyTable[ordinal(property)];
}

constexpr std::string_view name(Property property) {
    return rowOf(property).name;
}

constexpr std::optional<Property> propertyNamed(std::string_view name) {
    for (std::size_t row = 0; row < propertyCount; ++row) {
        if (propertyTable[row].name == name)
            return static_cast<Property>(row);
    }
    return std::nullopt;
}

/// The properties whose rows pass a test.
template <class Test>
constexpr PropertySet propertiesWhere(Test test) {
    PropertySet found;
    for (std::size_t row = 0; row < propertyCount; ++row) {
        if (test(propertyTable[row]))
            found.add(static_cast<Property>(row));
    }
    return found;
}

constexpr PropertySet propertiesIn(Home home) {
    return propertiesWhere([home](const PropertyRow& row) { return row.field.home == home; });
}

inline constexpr PropertySet allProperties = propertiesWhere([](const PropertyRow&) { return true; });

/// `"w"_property`, for code that treats one property specially. A wrong name does not compile.
consteval Property operator""_property(const char* name, std::size_t length) {
    return propertyNamed({name, length}).value(); // NOLINT(bugprone-unchecked-optional-access): see above
}

constexpr Property propertyOf(Channel channel) {
    return static_cast<Property>(ordinal(channel));
}

/// For a property whose home is the pose.
constexpr Channel channelOf(Property property) {
    return static_cast<Channel>(ordinal(property));
}

static_assert(
    [] {
        for (std::size_t row = 0; row < channelCount; ++row) {
            if (propertyTable[row].field.home != Home::Pose || ordinal(propertyTable[row].field.channel) != row)
                return false;
        }
        return true;
    }(),
    "propertyOf() and channelOf() count on the table starting with the channels, in their order");

} // namespace sp
