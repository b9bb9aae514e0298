#pragma once

#include "engine/language/properties.hpp"

#include <span>
#include <stdexcept>
#include <vector>

namespace sp::expr {

/// What an expression can read of an object besides its properties and variables.
enum class Fact : std::uint8_t {
    State,  ///< the state's name, as an index into the scene's names
    Age,    ///< milliseconds in this state
    Hover,  ///< 1 under the pointer
    Over,   ///< 1 while the pointer is on it or on a descendant
    Member, ///< its index within its `count`
    SceneX, ///< its pivot, in the scene's coordinates
    SceneY,
    Visit, ///< how many states it has entered; only the loader's own code reads it
};
inline constexpr std::array<std::string_view, ordinal(Fact::Visit)> factNames = {"st", "t",  "hover", "over",
                                                                                 "i",  "gx", "gy"};

/// What it can read of the user.
enum class Signal : std::uint8_t { MouseX, MouseY, Wheel, Loaded, Idle };
inline constexpr std::array<std::string_view, ordinal(Signal::Idle) + 1> signalNames = {
    "mouse.x", "mouse.y", "mouse.wheel", "loaded", "idle"};

enum class Query : std::uint8_t { Count, Sum, First };

/// The type of a value. Types are known at load, so numbers and strings each have a stack of their own.
enum class Type : std::uint8_t { Number, String };

enum class Op : std::uint8_t {
    End,
    // These push a number.
    Constant,
    SharedVariable,
    Signal,
    Counter, ///< of the `each` numbered `value`
    // These push a number that belongs to the instruction's object.
    Object,
    Ancestor, ///< the object `value` levels above it
    Channel,
    Property,
    Fact,
    Variable,
    VariableAddress,
    Distance,
    Overlaps,
    /// Over a group that starts at that object. `value` Dimensions follow, and then the code to run as each member.
    Query,
    Dimension, ///< never run: a count in `object` and a stride in `value`
    // These replace the top number.
    Negate,
    Not,
    Truth,
    Abs,
    Load,        ///< the variable at this address
    SumList,     ///< of the `value` variables from this address on
    Saved,       ///< whether the slot of this number holds a game
    CheckMember, ///< fails unless it is an index below `value`
    // These skip `value` instructions.
    And, ///< if the top number is false, and otherwise drops it
    Or,  ///< if the top number is true, and otherwise drops it
    Skip,
    SkipUnless, ///< pops the condition
    // These combine two numbers.
    // clang-format off
    Add, Subtract, Multiply, Divide, Remainder, Min, Max, Rand,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual,
    // clang-format on
    // These have more operands.
    Shuffle,
    Call,   ///< the function in row `which`, which takes `object` numbers
    Assign, ///< stores to an address, through the Op in `which`; Constant is a plain `=`
    // These push a string.
    Literal, ///< the one numbered `value`
    Text,    ///< what the instruction's object shows
    Locale,
    LoadString,   ///< pops an address
    NumberString, ///< pops a number, and writes it as text would
    ColorString,  ///< pops a colour
    StateString,  ///< pops the number of a state's name
    // These take strings.
    Translate,
    Swap,
    Join,
    SameStrings,  ///< pushes a number
    AssignString, ///< pops an address too; `which` is as for Assign
};

constexpr bool combinesTwo(Op op) {
    return op >= Op::Add && op <= Op::NotEqual;
}

/// Where an instruction finds its object, or its second operand.
enum class Source : std::uint8_t {
    Stack, ///< popped; `object` is added to an object
    Fixed, ///< `object`, or `value`
    Self,  ///< `object` places after the one that is evaluating
    Asker, ///< `object` places after the one that is asking about a group
};

/// One step of a stack machine.
struct Instruction {
    Op op = Op::End;
    Source source = Source::Stack;
    /// The Channel, Property, Fact, Signal, Query or function that it is about.
    std::uint8_t which = 0;
    Index object = 0;
    double value = 0;

    template <class Enum>
    [[nodiscard]] Enum about() const {
        return static_cast<Enum>(which);
    }
};

using Code = std::vector<Instruction>;

/// A compiled expression: where it starts in its scene's code.
struct Expression {
    Index start = none;
    /// It reads `t` or `idle`, so it may change while nothing moves.
    bool readsClock = false;
    bool testsOverlap = false;

    explicit operator bool() const { return start != none; }
};

/// The strings in quotes that an expression can yield as they are, as places among the literals. `code` is all of the
/// expression, without its End.
std::vector<Index> yieldedLiterals(std::span<const Instruction> code);

/// One `count` that a group ranges over.
struct Dimension {
    Index count;
    Index stride;
};

/// Why an expression does not compile, or has no value.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace sp::expr
