#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/language/attributes.hpp"
#include "engine/language/properties.hpp"

#include <algorithm>

namespace sp {

// clang-format off
/// The language's elements. Commands come first, in the order in which their lists start and jumps are taken.
enum class Tag : std::uint8_t {
    Init, Draw, Set, Play, Each,
    Time, Move, Rot, Spin, Alpha, Scale, Phys, Tween,
    Click, Enter, Leave, Release, Key, Drag, Drop, Wheel, Typing,
    When,
    If, And, Or,
    Scene, Res, Var, Template, Obj, St, Include,
};
// clang-format on

enum class Role : std::uint8_t {
    Instant,   ///< a command that takes no time
    Process,   ///< a command that lasts
    Input,     ///< a command that waits for an event
    Watch,     ///< a command that waits for its condition to turn true
    Condition, ///< a part of an `if` element
    Structure,
};

using AttrList = FixedList<Attr, 14>;

struct ElementRow {
    Tag tag;
    std::string_view name;
    Role role;
    /// Besides those that its role brings: guards and actions for a command, and timing for a process.
    AttrList attributes{};
    AttrList required{};
    /// The properties that it sets or, in a condition, compares.
    PropertySet properties{};
};

/// The elements. The grammar, its hints and the schema follow from this table.
inline constexpr auto elementTable = [] {
    using enum Attr;
    constexpr PropertySet tweenable =
        propertiesWhere([](const PropertyRow& row) { return row.isContinuous() && row.field.home != Home::Pose; });
    constexpr PropertySet comparable = propertiesIn(Home::Pose) | PropertySet{"w"_property, "h"_property};
    constexpr AttrList ofObject = {Id, Nm, State, Like, Type, Count, Keep, Cursor};
    return std::to_array<ElementRow>({
        {Tag::Init, "init", Role::Instant, {}, {}, allProperties},
        {Tag::Draw, "draw", Role::Instant, {}, {}, propertiesIn(Home::Animation)},
        {Tag::Set, "set", Role::Instant, {Obj, St, Where}},
        {Tag::Play, "play", Role::Instant, {Sound, Vol, Ramp, Loop, Stop}},
        {Tag::Each, "each", Role::Instant, {N, As}, {N}},

        {Tag::Time, "time", Role::Process},
        {Tag::Move, "move", Role::Process, {Tx, Ty, Dx, Dy, V, Ease}},
        {Tag::Rot, "rot", Role::Process, {Ta, Da, V, Ease}},
        {Tag::Spin, "spin", Role::Process, {Ta, Da, Cx, Cy, Radius, V, Ease}},
        {Tag::Alpha, "alpha", Role::Process, {Ta, Da, V, Ease}},
        {Tag::Scale, "scale", Role::Process, {Ts, Tx, Ty, Ds, Dx, Dy, V, Ease}},
        {Tag::Phys, "phys", Role::Process, {Vx, Vy, Ax, Ay, Tx, Ty}},
        {Tag::Tween, "tween", Role::Process, {Var, To, V, Ease}, {}, tweenable},

        {Tag::Click, "click", Role::Input, {Pause, Button}},
        {Tag::Enter, "enter", Role::Input},
        {Tag::Leave, "leave", Role::Input},
        {Tag::Release, "release", Role::Input},
        {Tag::Key, "key", Role::Input, {Code, Up, Repeat}, {Code}},
        {Tag::Drag, "drag", Role::Input, {Axis, X1, X2, Y1, Y2}},
        {Tag::Drop, "drop", Role::Input, {Obj}},
        {Tag::Wheel, "wheel", Role::Input},
        {Tag::Typing, "typing", Role::Input, {Var, Max}, {Var}},

        {Tag::When, "when", Role::Watch, {}, {If}},

        {Tag::If, "if", Role::Condition, {Obj, St}, {}, comparable},
        {Tag::And, "and", Role::Condition, {Obj, St}, {}, comparable},
        {Tag::Or, "or", Role::Condition, {Obj, St}, {}, comparable},

        {Tag::Scene, "scene", Role::Structure, {Nm, W, H, Bg, Cursor, Game, Autosave}},
        {Tag::Res,
         "res",
         Role::Structure,
         {Id, File, Cols, Rows, Margin, Gap, Ft, Smooth, Slice, Fallback, Bold, Italic, Level, If},
         {Id, File}},
        {Tag::Var, "var", Role::Structure, {Id, Val, Items, List, Const, Lasting}, {Id}},
        {Tag::Template, "template", Role::Structure, ofObject, {Id}, allProperties},
        {Tag::Obj, "obj", Role::Structure, ofObject, {}, allProperties},
        {Tag::St, "st", Role::Structure, {Id}},
        {Tag::Include, "include", Role::Structure, {File}, {File}},
    });
}();

static_assert(isInEnumOrder(elementTable, &ElementRow::tag, Tag::Include));

constexpr const ElementRow& rowOf(Tag tag) {
    return elementTable[ordinal(tag)];
}

constexpr std::string_view name(Tag tag) {
    return rowOf(tag).name;
}

constexpr bool isCommand(Tag tag) {
    return tag <= Tag::When;
}

/// A set of commands' tags.
using TagSet = EnumSet<Tag>;
inline constexpr std::size_t commandTagCount = ordinal(Tag::When) + 1;
static_assert(commandTagCount <= TagSet::capacity);

constexpr TagSet tagsWith(Role role) {
    TagSet tags;
    for (const ElementRow& row : elementTable) {
        if (row.role == role)
            tags.add(row.tag);
    }
    return tags;
}

inline constexpr TagSet instantTags = tagsWith(Role::Instant);
inline constexpr TagSet processTags = tagsWith(Role::Process);
inline constexpr TagSet inputTags = tagsWith(Role::Input);
inline constexpr TagSet commandTags = instantTags | processTags | inputTags | tagsWith(Role::Watch);
/// The commands that form numbered lists, which jumps can name.
inline constexpr TagSet listTags = commandTags - TagSet{Tag::Each, Tag::When};
inline constexpr TagSet keyboardTags = {Tag::Key, Tag::Typing};
inline constexpr TagSet pointerTags = inputTags - keyboardTags;
inline constexpr TagSet pressTags = {Tag::Click, Tag::Release, Tag::Drag};

static_assert(commandTags.size() == commandTagCount, "isCommand() counts on the commands coming first");

} // namespace sp
