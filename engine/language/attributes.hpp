#pragma once

#include "engine/base/index.hpp"
#include "engine/language/form.hpp"

#include <array>

namespace sp {

// clang-format off
/// The attributes of elements. Two that are spelt alike but allow different values are two enumerators.
enum class Attr : std::uint8_t {
    Property, ///< stands for any row of the table of properties
    // A command's arguments, which are evaluated when it starts. Their order decides who gets which random number, so
    // new ones may be added anywhere but none may be reordered.
    Cx, Cy, Sound, Radius, Loop, Tm, Dt, V, Tx, Ty, Dx, Dy, Ta, Da, Ts, Ds, Vx, Vy, Ax, Ay,
    Vol, Ramp, Stop, Up, Repeat, Pause, Break, To, N, Max, X1, X2, Y1, Y2,
    // A command's guards, actions and other clauses.
    Restart, Fade, Load, Erase, Save, Fullscreen, Quit, P, If, Else, Do, Go, Scene, Obj, St, Where, Ease, Code, Axis, Button, Var, As,
    Jump, ///< stands for the name of any list
    // The elements that are not commands.
    Id, Nm, W, H, Bg, Cursor, File, Cols, Rows, Margin, Gap, Ft, Smooth, Slice, Fallback, Bold, Italic, Level,
    Val, List, Items, Const, Type, State, Like, Count, Keep, Game, Autosave, Lasting,
};
// clang-format on

inline constexpr std::size_t argumentAttrCount = ordinal(Attr::Restart);

constexpr bool isArgument(Attr attr) {
    return attr != Attr::Property && ordinal(attr) < argumentAttrCount;
}

/// The actions that ask something of the player, in the order in which a command takes them.
inline constexpr std::array requestAttrs = {Attr::Load, Attr::Erase, Attr::Save, Attr::Fullscreen, Attr::Quit};

enum class Cursor : std::uint8_t { Hand, Arrow, Hidden };
inline constexpr std::array<std::string_view, 3> cursorNames = {"hand", "arrow", "none"};

/// The axes along which a dragged object follows the pointer.
enum class Axis : std::uint8_t { X, Y, Both };
inline constexpr std::array<std::string_view, 2> axisNames = {"x", "y"};

enum class Button : std::uint8_t { Left, Right, Middle };
inline constexpr std::array<std::string_view, 3> buttonNames = {"left", "right", "middle"};

enum class Fullscreen : std::uint8_t { Off, On, Toggle };
inline constexpr std::array<std::string_view, 3> fullscreenNames = {"off", "on", "toggle"};

inline constexpr std::array<std::string_view, 1> objectTypeNames = {"machine"};

struct AttrRow {
    Attr attr;
    std::string_view name;
    ValueType type{};
};

inline constexpr auto attrTable = std::to_array<AttrRow>({
    {Attr::Property, ""},
    {Attr::Cx, "cx"},
    {Attr::Cy, "cy"},
    {Attr::Sound, "res", {Form::Sound}},
    {Attr::Radius, "r", {Form::Number, Domain::NotNegative}},
    {Attr::Loop, "loop", {Form::Number, Domain::Flag}},
    {Attr::Tm, "tm", {Form::Number, Domain::NotNegative}},
    {Attr::Dt, "dt", {Form::Number, Domain::NotNegative}},
    {Attr::V, "v", {Form::Number, Domain::NotZero}},
    {Attr::Tx, "tx"},
    {Attr::Ty, "ty"},
    {Attr::Dx, "dx"},
    {Attr::Dy, "dy"},
    {Attr::Ta, "ta"},
    {Attr::Da, "da"},
    {Attr::Ts, "ts"},
    {Attr::Ds, "ds"},
    {Attr::Vx, "vx"},
    {Attr::Vy, "vy"},
    {Attr::Ax, "ax"},
    {Attr::Ay, "ay"},
    {Attr::Vol, "vol", {Form::Number, Domain::Fraction}},
    {Attr::Ramp, "ramp", {Form::Number, Domain::NotNegative}},
    {Attr::Stop, "stop", {Form::Number, Domain::Flag}},
    {Attr::Up, "up", {Form::Number, Domain::Flag}},
    {Attr::Repeat, "repeat", {Form::Number, Domain::Flag}},
    {Attr::Pause, "pause", {Form::Number, Domain::Flag}},
    {Attr::Break, "break", {Form::Number, Domain::Flag}},
    {Attr::To, "to"},
    {Attr::N, "n", {Form::Number, Domain::Rounds}},
    {Attr::Max, "max", {Form::Number, Domain::Whole}},
    {Attr::X1, "x1"},
    {Attr::X2, "x2"},
    {Attr::Y1, "y1"},
    {Attr::Y2, "y2"},

    {Attr::Restart, "restart", {Form::Number, Domain::Flag}},
    {Attr::Fade, "fade", {Form::Number, Domain::NotNegative}},
    {Attr::Load, "load", {Form::Number, Domain::SaveSlot}},
    {Attr::Erase, "erase", {Form::Number, Domain::SaveSlot}},
    {Attr::Save, "save", {Form::Number, Domain::SaveSlot}},
    {Attr::Fullscreen, "fullscreen", {Form::Choice, {}, fullscreenNames}},
    {Attr::Quit, "quit", {Form::Number, Domain::Flag}},
    {Attr::P, "p", {Form::Number, Domain::Fraction}},
    {Attr::If, "if", {Form::Text}},
    {Attr::Else, "else", {Form::Text}},
    {Attr::Do, "do", {Form::Text}},
    {Attr::Go, "go", {Form::Text}},
    {Attr::Scene, "scene", {Form::Text}},
    {Attr::Obj, "obj", {Form::Text}},
    {Attr::St, "st", {Form::Text}},
    {Attr::Where, "where", {Form::Text}},
    {Attr::Ease, "ease", {Form::Easing}},
    {Attr::Code, "code", {Form::Key}},
    {Attr::Axis, "axis", {Form::Choice, {}, axisNames}},
    {Attr::Button, "button", {Form::Choice, {}, buttonNames}},
    {Attr::Var, "var", {Form::Text}},
    {Attr::As, "as", {Form::Text}},
    {Attr::Jump, "", {Form::Jump, Domain::Whole}},

    {Attr::Id, "id", {Form::Text}},
    {Attr::Nm, "nm", {Form::Text}},
    {Attr::W, "w", {Form::Constant, Domain::Pixels}},
    {Attr::H, "h", {Form::Constant, Domain::Pixels}},
    {Attr::Bg, "bg", {Form::Color}},
    {Attr::Cursor, "cursor", {Form::Choice, {}, cursorNames}},
    {Attr::File, "file", {Form::Text}},
    {Attr::Cols, "cols", {Form::Constant, Domain::Pixels}},
    {Attr::Rows, "rows", {Form::Constant, Domain::Pixels}},
    {Attr::Margin, "margin", {Form::Constant, Domain::Whole}},
    {Attr::Gap, "gap", {Form::Constant, Domain::Whole}},
    {Attr::Ft, "ft", {Form::Constant, Domain::FrameTime}},
    {Attr::Smooth, "smooth", {Form::Constant, Domain::Flag}},
    {Attr::Slice, "slice", {Form::Constant, Domain::Whole}},
    {Attr::Fallback, "fallback", {Form::Text}},
    {Attr::Bold, "bold", {Form::Font}},
    {Attr::Italic, "italic", {Form::Font}},
    {Attr::Level, "vol", {Form::Number, Domain::Fraction}},
    {Attr::Val, "val"},
    {Attr::List, "list", {Form::Text}},
    {Attr::Items, "count", {Form::Number, Domain::Items}},
    {Attr::Const, "const", {Form::Constant, Domain::Flag}},
    {Attr::Type, "type", {Form::Choice, {}, objectTypeNames}},
    {Attr::State, "state", {Form::Text}},
    {Attr::Like, "like", {Form::Text}},
    {Attr::Count, "count", {Form::Number, Domain::Whole}},
    {Attr::Keep, "keep", {Form::Constant, Domain::Flag}},
    {Attr::Game, "game", {Form::Text}},
    {Attr::Autosave, "autosave", {Form::Constant, Domain::SaveSlot}},
    {Attr::Lasting, "lasting", {Form::Constant, Domain::Flag}},
});

static_assert(isInEnumOrder(attrTable, &AttrRow::attr, Attr::Lasting));

constexpr const AttrRow& rowOf(Attr attr) {
    return attrTable[ordinal(attr)];
}

constexpr std::string_view name(Attr attr) {
    return rowOf(attr).name;
}

} // namespace sp
