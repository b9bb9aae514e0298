#pragma once

#include "engine/language/domain.hpp"

#include <span>
#include <string_view>

namespace sp {

/// How the value of an attribute is written.
enum class Form : std::uint8_t {
    Number,   ///< or an expression
    Constant, ///< a plain number
    Jump,     ///< the number of a command
    Color,
    Choice,
    Easing,
    Key,
    Picture, ///< the id of a `res` of that sort, like the next two
    Font,
    Sound,
    Frame,      ///< the name of a frame or an animation in a sheet
    Phrase,     ///< text with `{expressions}` in it
    Comparison, ///< `>50`
    Text,       ///< a name, a path or code, which whoever reads it checks
};

/// Whether a live value of this form stays a string, rather than standing for a number as a colour or a picture does.
constexpr bool isKeptAsString(Form form) {
    return form == Form::Text || form == Form::Frame;
}

/// The values that an attribute or a property allows.
struct ValueType {
    Form form = Form::Number;
    Domain domain = Domain::Any;
    /// In the order of the enum that the choice is stored as.
    std::span<const std::string_view> choices{};
};

} // namespace sp
