#pragma once

#include "engine/base/time.hpp"
#include "engine/language/attributes.hpp"
#include "engine/math/geometry.hpp"
#include "engine/scene/keys.hpp"
#include "engine/scene/sources.hpp"

#include <set>
#include <span>
#include <string>
#include <variant>

namespace sp {

/// Something that the player did. It is delivered at the first tick at or after its time.
struct Input {
    enum class Type : std::uint8_t {
        // clang-format off
        Move, Press, Release, KeyDown, KeyUp, Wheel, Text,
        // clang-format on
        Set,      ///< assigns a variable
        Go,       ///< forces a state
        Autosave, ///< the player is closed, or its page hidden
        ClickOn,  ///< wherever a press reaches `object`
        Drag,     ///< from there to the object in `text`
    };

    /// The line of an input file. It is only for messages, so it makes no two events differ.
    struct Origin {
        std::shared_ptr<const SourceFile> file;
        Index line = 0;

        [[nodiscard]] Location location() const { return {file.get(), line, file->textOf(line)}; }
        bool operator==(const Origin& /*other*/) const { return true; }
    };

    Time time = 0;
    Type type = Type::Move;
    Key key{};
    /// For the pointer's events, in scene coordinates.
    Vec at{};
    /// For Press, Release and ClickOn.
    Button button = Button::Left;
    /// For Wheel: positive is downwards.
    double notches = 0;
    /// For Text: what was typed or pasted, in UTF-8. For Set: a variable, or one item of a list: `got[3]`.
    /// For Go: a state.
    std::string text{};
    /// For Set.
    std::variant<double, std::string> value{};
    /// For the events that name one, as findObject() takes it, but an index may be an expression. An event of the
    /// pointer has this or `at`. A Set with none is of a shared variable.
    std::string object{};
    Origin origin{};

    [[nodiscard]] bool isKey() const { return type == Type::KeyDown || type == Type::KeyUp; }
    [[nodiscard]] bool isOfPointer() const { return type <= Type::Release || type == Type::Wheel; }
    bool operator==(const Input&) const = default;
};

/// How much of `text`, which starts with a `[`, reaches to the `]` that closes that. Zero if none does.
std::size_t lengthOfBrackets(std::string_view text);

/// The indexes in a name that are not plain numbers, as parts of it: `wish + 1` of `row[2].cup[wish + 1]`.
std::vector<std::string_view> computedIndexes(std::string_view name);

/// Expressions that a scene has to compile as it loads, for input and tests to ask later. See Scene::questions.
using QuestionTexts = std::set<std::string>;

/// The computed indexes in the names that these events have.
QuestionTexts questionsOf(std::span<const Input> inputs);

} // namespace sp
