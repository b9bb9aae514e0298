#pragma once

#include "engine/base/enum_set.hpp"
#include "engine/base/index.hpp"

#include <array>
#include <stdexcept>
#include <string_view>

namespace sp::expr {

/// What an expression can read of an object.
enum class Field : std::uint8_t {
    // clang-format off
    X, Y, Ang, Sx, Sy, Al, W, H, Px, Py, Cx, Cy, Z, Size,
    // clang-format on
    State,  ///< the state's name, as an index into the scene's names
    Age,    ///< milliseconds in this state
    Hover,  ///< 1 under the pointer
    Member, ///< its index within its `count`
    Visit,  ///< how many states it has entered
};

inline constexpr std::array<std::string_view, 18> fieldNames = {
    "x", "y", "ang", "sx", "sy", "al", "w", "h", "px", "py", "cx", "cy", "z", "size", "st", "t", "hover", "i"};

/// What a result can depend on. Where none of it has changed, the expression need not be evaluated again.
enum class Aspect : std::uint8_t { Pose, Look, State, Variable, Pointer, Clock };
using Aspects = EnumSet<Aspect, std::uint8_t>;

enum class Op : std::uint8_t {
    End,
    // These push a value.
    Constant,
    SharedVariable,
    MouseX,
    MouseY,
    Ancestor, ///< the object `value` levels above this one
    // These push something of the instruction's object.
    Object,
    Field,
    Variable,
    VariableAddress,
    Distance,
    Overlaps,
    // These replace the top value.
    // clang-format off
    Negate, Not, Truth, Abs, Floor, Ceil, Round, Sqrt, Sin, Cos,
    // clang-format on
    Load,        ///< the variable at this address
    CheckMember, ///< fails unless it is an index below `value`
    // These skip `value` instructions if the top value decides the matter, and otherwise drop it.
    And,
    Or,
    // These combine two values.
    // clang-format off
    Add, Subtract, Multiply, Divide, Remainder, Min, Max, Atan2, Rand, Shuffle,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual,
    // clang-format on
    Replace, ///< the second; plain `=`
    Assign,  ///< stores to an address, through the Op in `value`
};

/// Where an instruction finds its object, or its second operand.
enum class Source : std::uint8_t {
    Stack, ///< popped; `object` is added to an object
    Fixed, ///< `object`, or `value`
    Self,  ///< `object` places after the one that is evaluating
};

/// One step of a stack machine.
struct Instruction {
    Op op = Op::End;
    Source source = Source::Stack;
    Field field = Field::X;
    Index object = 0;
    double value = 0;
};

using Code = std::vector<Instruction>;

/// A compiled expression: where it starts in its scene's code.
struct Expression {
    Index start = none;
    Aspects reads;

    explicit operator bool() const { return start != none; }
};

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
