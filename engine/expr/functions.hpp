#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/expr/string_stack.hpp"

#include <span>

namespace sp::expr {

inline constexpr std::size_t mostArguments = 4;
using Numbers = std::array<double, mostArguments>;
using Types = FixedList<Type, mostArguments>;

/// What a function is called with: the numbers and the strings among its arguments, each in their order.
struct Call {
    const Numbers& numbers;
    std::array<std::string_view, 2> strings;
    /// Empty. A function that yields a string writes it here.
    std::string& result;
};

/// How a call is compiled.
enum class Syntax : std::uint8_t {
    Plain,    ///< its arguments, and then its `op`
    Repeated, ///< two or more numbers, with its `op` after each but the first
    Clamp,
    Choice,   ///< `if`, which evaluates only one of its values
    OfObject, ///< its one argument names an object
    OfList,   ///< its one argument names a list
    OfGroup,  ///< a group, and an expression to evaluate as each member
};

struct Function {
    std::string_view name;
    Types parameters;
    Type result = Type::Number;
    /// For Op::Call. Throws Error.
    double (*apply)(const Call&) = nullptr;
    Op op = Op::Call;
    Syntax syntax = Syntax::Plain;
    Query query = Query::Count;
};

/// The language's functions. Rows of one name differ in their arguments.
std::span<const Function> functions();

/// What a query costs for each member, in the time of plain instructions.
std::size_t workOfMember(std::span<const Instruction> code);

/// Numbers this close are equal.
inline constexpr double tolerance = 1e-6;

/// `value` as a whole number below `bound`. Throws Error.
std::uint64_t checkedIndex(double value, double bound);

/// `value` as the number of a saved game's slot. Throws Error.
Index checkedSlot(double value);

[[noreturn]] void fail(const char* cause);

inline double finite(double value) {
    if (!std::isfinite(value))
        fail("the result is not finite");
    return value;
}

/// The arguments of `shuffle`.
struct Deal {
    std::uint64_t item;
    std::uint64_t size;
    std::int64_t round;

    /// Throws Error.
    Deal(double k, double n, double roundNumber);
};

} // namespace sp::expr
