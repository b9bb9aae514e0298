#pragma once

#include "engine/base/limits.hpp"
#include "engine/expr/code.hpp"
#include "engine/math/functions.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace sp::expr {

/// Numbers this close are equal.
inline constexpr double tolerance = 1e-6;

namespace detail {

[[noreturn]] void fail(const char* cause);
/// `value` as a whole number below `bound`.
std::uint64_t checkedIndex(double value, double bound);

inline double truth(bool holds) {
    return holds ? 1 : 0;
}

inline double divide(double a, double b) {
    if (b == 0)
        fail("it divides by zero, so the result is not finite");
    return a / b;
}

inline double remainder(double a, double b) {
    if (b == 0)
        fail("it takes a remainder by zero, so the result is not finite");
    return std::fmod(a, b);
}

inline double squareRoot(double a) {
    if (a < 0)
        fail("it takes the square root of a negative number, so the result is not finite");
    return std::sqrt(a);
}

inline double between(double low, double high, double chance) {
    const double value = low + (high - low) * chance;
    return value == high ? low : value; // rounding must not reach the open end
}

inline double finite(double value) {
    if (!std::isfinite(value))
        fail("the result is not finite");
    return value;
}

inline double assigned(Op op, double old, double value) {
    switch (op) {
    case Op::Add: return old + value;
    case Op::Subtract: return old - value;
    case Op::Multiply: return old * value;
    case Op::Divide: return divide(old, value);
    default: return value;
    }
}

} // namespace detail

/// Runs compiled code, without allocating. `Host` supplies the world; see sim/reader.cpp. Throws Error.
template <class Host>
double evaluate(const Instruction* start, Host& host) {
    using namespace detail;
    // A level of nesting leaves at most an operand for each rank of operator, two arguments and an address waiting.
    std::array<double, 8 * (limits::nesting + 2)> stack;
    double* below = stack.data();
    double top = 0;
    const auto whole = [](double value) { return static_cast<Index>(value); };
    const auto push = [&](double value) {
        *below++ = top;
        top = value;
    };
    const auto pop = [&] { return std::exchange(top, *--below); };

    for (const Instruction* next = start;; ++next) {
        const Instruction& step = *next;
        const auto object = [&] {
            if (step.source == Source::Stack)
                return whole(pop()) + step.object;
            return step.source == Source::Self ? host.self() + step.object : step.object;
        };
        const auto combine = [&](auto operation) {
            const double second = step.source == Source::Fixed ? step.value : pop();
            top = operation(top, second);
        };
        switch (step.op) {
        case Op::End: host.charge(static_cast<std::size_t>(next - start)); return finite(top);
        case Op::Constant: push(step.value); break;
        case Op::SharedVariable: push(host.variable(whole(step.value))); break;
        case Op::MouseX: push(host.mouse().x); break;
        case Op::MouseY: push(host.mouse().y); break;
        case Op::Ancestor: push(host.ancestor(whole(step.value))); break;
        case Op::Object: push(object()); break;
        case Op::Field: push(host.field(object(), step.field)); break;
        case Op::Variable: push(host.variable(host.address(object(), whole(step.value)))); break;
        case Op::VariableAddress: push(host.address(object(), whole(step.value))); break;
        case Op::Distance: push(host.distance(object())); break;
        case Op::Overlaps: push(truth(host.overlaps(object()))); break;
        case Op::Negate: top = -top; break;
        case Op::Not: top = truth(top == 0); break;
        case Op::Truth: top = truth(top != 0); break;
        case Op::Abs: top = std::abs(top); break;
        case Op::Floor: top = std::floor(top); break;
        case Op::Ceil: top = std::ceil(top); break;
        case Op::Round: top = std::round(top); break;
        case Op::Sqrt: top = squareRoot(top); break;
        case Op::Sin: top = sinCos(finite(top)).sin; break;
        case Op::Cos: top = sinCos(finite(top)).cos; break;
        case Op::Load: top = host.variable(whole(top)); break;
        case Op::CheckMember: top = static_cast<double>(checkedIndex(top, step.value)); break;
        case Op::And:
        case Op::Or:
            if ((top != 0) == (step.op == Op::Or))
                next += whole(step.value);
            else
                pop();
            break;
        case Op::Add: combine(std::plus{}); break;
        case Op::Subtract: combine(std::minus{}); break;
        case Op::Multiply: combine(std::multiplies{}); break;
        case Op::Divide: combine(divide); break;
        case Op::Remainder: combine(detail::remainder); break;
        case Op::Min: combine([](double a, double b) { return std::min(a, b); }); break;
        case Op::Max: combine([](double a, double b) { return std::max(a, b); }); break;
        case Op::Atan2: combine(atan2Degrees); break;
        case Op::Rand: combine([&](double a, double b) { return between(a, b, host.random()); }); break;
        case Op::Shuffle:
            combine(
                [&](double k, double n) { return host.shuffle(checkedIndex(k, n), checkedIndex(n, limits::number)); });
            break;
        case Op::Less: combine([](double a, double b) { return truth(a < b); }); break;
        case Op::LessOrEqual: combine([](double a, double b) { return truth(a <= b + tolerance); }); break;
        case Op::Greater: combine([](double a, double b) { return truth(a > b); }); break;
        case Op::GreaterOrEqual: combine([](double a, double b) { return truth(a >= b - tolerance); }); break;
        case Op::Equal: combine([](double a, double b) { return truth(std::abs(a - b) <= tolerance); }); break;
        case Op::NotEqual: combine([](double a, double b) { return truth(std::abs(a - b) > tolerance); }); break;
        case Op::Replace: combine([](double, double b) { return b; }); break;
        case Op::Assign: {
            const double value = pop();
            const Index address = whole(pop());
            host.assign(address, finite(assigned(static_cast<Op>(whole(step.value)), host.variable(address), value)));
            break;
        }
        }
    }
}

/// The value of code that reads nothing of a world, such as a `count`.
double evaluateConstant(const Instruction* start);

} // namespace sp::expr
