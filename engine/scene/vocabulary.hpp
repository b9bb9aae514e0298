#pragma once

#include "engine/base/enum_set.hpp"
#include "engine/base/index.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace sp {

// clang-format off
/// The language's elements. Commands come first, in the order in which their lists start and jumps are taken.
enum class Tag : std::uint8_t {
    Init, Draw, Set, Play,
    Time, Move, Rot, Spin, Alpha, Scale, Phys,
    Click, Enter, Leave, Release, Key, Drag, Drop,
    If, And, Or,
    Scene, Res, Var, Template, Obj, St, Include,
};

inline constexpr std::array<std::string_view, 28> tagNames = {
    "init", "draw", "set", "play",
    "time", "move", "rot", "spin", "alpha", "scale", "phys",
    "click", "enter", "leave", "release", "key", "drag", "drop",
    "if", "and", "or",
    "scene", "res", "var", "template", "obj", "st", "include",
};

/// The language's attributes. The first are expr::Field's, in its order; those up to Val can be an Argument; the
/// last are the jumps, in Tag's order.
enum class Attr : std::uint8_t {
    X, Y, Ang, Sx, Sy, Al, W, H, Px, Py, Cx, Cy, Z, Size,
    Color, Hit, Text, Font, Align, Res, R, C1, C2, Ft, Loop,
    Tm, Dt, V, Tx, Ty, Dx, Dy, Ta, Da, Ts, Ds, Vx, Vy, Ax, Ay,
    Vol, Stop, Up, Pause, Break, Restart, P, Val,
    Id, Nm, Bg, Cursor, File, Cols, Rows, Margin, Gap, Smooth, Type, State, Like, Count, Keep,
    Obj, St, Where, If, Else, Do, Go, Scene, Ease, Code, Axis,
    Init, Draw, Set, Play, Time, Move, Rot, Spin, Alpha, Scale, Phys, Click, Enter, Leave, Release, Key, Drag, Drop,
};

inline constexpr std::array<std::string_view, 74> plainAttrNames = {
    "x", "y", "ang", "sx", "sy", "al", "w", "h", "px", "py", "cx", "cy", "z", "size",
    "color", "hit", "text", "font", "align", "res", "r", "c1", "c2", "ft", "loop",
    "tm", "dt", "v", "tx", "ty", "dx", "dy", "ta", "da", "ts", "ds", "vx", "vy", "ax", "ay",
    "vol", "stop", "up", "pause", "break", "restart", "p", "val",
    "id", "nm", "bg", "cursor", "file", "cols", "rows", "margin", "gap", "smooth", "type", "state", "like", "count", "keep",
    "obj", "st", "where", "if", "else", "do", "go", "scene", "ease", "code", "axis",
};
// clang-format on

inline constexpr std::size_t listCount = ordinal(Tag::Drop) + 1;
inline constexpr std::size_t argumentAttrCount = ordinal(Attr::Val) + 1;
inline constexpr std::size_t attrCount = ordinal(Attr::Drop) + 1;
static_assert(tagNames.size() == ordinal(Tag::Include) + 1 && plainAttrNames.size() == ordinal(Attr::Init));

using TagSet = EnumSet<Tag>;

inline constexpr TagSet instantTags = {Tag::Init, Tag::Draw, Tag::Set, Tag::Play};
inline constexpr TagSet processTags = {Tag::Time, Tag::Move, Tag::Rot, Tag::Spin, Tag::Alpha, Tag::Scale, Tag::Phys};
inline constexpr TagSet pressTags = {Tag::Click, Tag::Release, Tag::Drag};
inline constexpr TagSet pointerTags = pressTags | TagSet{Tag::Enter, Tag::Leave, Tag::Drop};
inline constexpr TagSet inputTags = pointerTags | TagSet{Tag::Key};
inline constexpr TagSet commandTags = instantTags | processTags | inputTags;

/// The attribute that names a command of this list.
constexpr Attr jumpTo(Tag list) {
    return static_cast<Attr>(ordinal(Attr::Init) + ordinal(list));
}

constexpr std::optional<Tag> listNamedBy(Attr attr) {
    return attr < Attr::Init ? std::nullopt : std::optional(static_cast<Tag>(ordinal(attr) - ordinal(Attr::Init)));
}

constexpr std::string_view name(Tag tag) {
    return tagNames[ordinal(tag)];
}

constexpr std::string_view name(Attr attr) {
    const std::optional<Tag> list = listNamedBy(attr);
    return list ? name(*list) : plainAttrNames[ordinal(attr)];
}

} // namespace sp
