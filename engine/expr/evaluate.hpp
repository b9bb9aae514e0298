#pragma once

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/functions.hpp"
#include "engine/language/colors.hpp"
#include "engine/math/trend.hpp"

#include <algorithm>
#include <functional>
#include <utility>

// The stack machine. A `Host` supplies the world (see sim/run/reader.hpp) and says what a number is: a plain double,
// or a Trend, in which case the host also learns when the result can next change.
namespace sp::expr {

/// The part of a Host that computes with plain doubles.
struct PlainArithmetic {
    using Number = double;

    /// Gives up whatever is known of how a number will change.
    static double plain(double number) { return number; }
    /// Told of a number whose sign the result depends on.
    static void noteMargin(double /*margin*/) {}
};

/// Runs compiled code. A string that it yields is left on the host's stack. Throws Error.
template <class Host>
typename Host::Number evaluate(const Instruction* start, Host& host);

namespace detail {

/// Copying or comparing this much of a string is about as much work as an instruction.
inline constexpr std::size_t bytesPerInstruction = 16;

inline double present(double number) {
    return number;
}

inline double present(const Trend& number) {
    return number.value;
}

inline double truth(bool holds) {
    return holds ? 1 : 0;
}

inline Index whole(double value) {
    return static_cast<Index>(value);
}

inline double divisor(double value) {
    if (value == 0)
        fail("it divides by zero, so the result is not finite");
    return value;
}

inline double remainder(double a, double b) {
    if (b == 0)
        fail("it takes a remainder by zero, so the result is not finite");
    return std::fmod(a, b);
}

inline double between(double low, double high, double chance) {
    const double value = low + (high - low) * chance;
    return value == high ? low : value; // rounding must not reach the open end
}

inline double assigned(Op op, double old, double value) {
    if (op == Op::Add || op == Op::Subtract)
        return op == Op::Add ? old + value : old - value;
    if (op == Op::Multiply || op == Op::Divide)
        return op == Op::Multiply ? old * value : old / divisor(value);
    return value;
}

template <class Host>
double product(double a, double b, Host& /*host*/) {
    return a * b;
}

template <class Host>
Trend product(const Trend& a, const Trend& b, Host& host) {
    return a.isStill() ? b * a.value : a * host.plain(b);
}

/// Op::Query. Its code ends with an End of its own, which `step` is moved to.
template <class Host>
[[gnu::noinline]] double query(const Instruction*& step, Index firstMember, Host& host) {
    const auto sort = step->about<Query>();
    const std::span dimensions(step + 1, whole(step->value));
    const Instruction* const skip = step + 1 + dimensions.size();
    step = skip + whole(skip->value);
    Index members = 1;
    for (const Instruction& dimension : dimensions)
        members *= dimension.object;

    const std::size_t work = workOfMember({skip + 1, whole(skip->value)});
    const auto outer = host.beginQuery();
    double result = sort == Query::First ? -1 : 0;
    for (Index member = 0; member < members; ++member) {
        Index object = firstMember;
        Index rest = member;
        for (std::size_t inner = dimensions.size(); inner-- > 1; rest /= dimensions[inner].object)
            object += rest % dimensions[inner].object * whole(dimensions[inner].value);
        host.becomeMember(dimensions.empty() ? object : object + rest * whole(dimensions.front().value));
        host.chargeBulk(work);
        const double value = host.plain(evaluate(skip + 1, host));
        if (sort == Query::First && value != 0) {
            result = member;
            break;
        }
        result += sort == Query::Sum ? value : truth(value != 0);
    }
    host.endQuery(outer);
    return result;
}

/// Op::Call. Returns the function's result, if that is a number.
template <class Host>
[[gnu::noinline]] std::optional<double> call(const Instruction& step, const Numbers& numbers, Host& host) {
    const Function& function = functions()[step.which];
    StringStack& strings = host.strings();
    Call call{numbers, {}, strings.spare()};
    for (std::size_t i = function.parameters.size() - step.object; i-- > 0;) {
        call.strings[i] = strings.pop();
        host.chargeBulk(4 * call.strings[i].size()); // these functions look each character up
    }
    const double result = function.apply(call);
    if (function.result == Type::Number)
        return result;
    requireStringFits(call.result.size());
    strings.pushNew() = call.result;
    return std::nullopt;
}

} // namespace detail

template <class Host>
typename Host::Number evaluate(const Instruction* start, Host& host) {
    using namespace detail;
    using Number = typename Host::Number;
    // A level of nesting leaves at most an operand for each rank of operator, three arguments and an address waiting.
    std::array<Number, 10 * (limits::nesting + 2)> stack;
    Number* below = stack.data();
    Number top = 0;
    const auto push = [&](Number value) {
        *below++ = top;
        top = value;
    };
    const auto pop = [&] { return std::exchange(top, *--below); };
    const auto popPlain = [&] { return host.plain(pop()); };

    for (const Instruction* next = start;; ++next) {
        const Instruction& step = *next;
        const auto object = [&] {
            if (step.source == Source::Fixed)
                return step.object;
            if (step.source == Source::Stack)
                return whole(popPlain()) + step.object;
            return (step.source == Source::Self ? host.self() : host.asker()) + step.object;
        };
        const auto combine = [&](auto operation) {
            const Number second = step.source == Source::Fixed ? Number(step.value) : pop();
            top = operation(top, second);
        };
        const auto combinePlain = [&](auto operation) {
            combine([&](Number a, Number b) { return operation(host.plain(a), host.plain(b)); });
        };
        // `edges` are the differences between the operands at which the result changes.
        const auto compare = [&](auto test, auto... edges) {
            combine([&](Number a, Number b) {
                (host.noteMargin(a - b - edges), ...);
                return truth(test(present(a), present(b)));
            });
        };
        const auto pick = [&](auto prefersSecond) {
            combine([&](Number a, Number b) {
                host.noteMargin(a - b);
                return prefersSecond(present(b), present(a)) ? b : a;
            });
        };
        switch (step.op) {
        case Op::End:
            host.charge(static_cast<std::size_t>(next - start));
            finite(present(top));
            return top;
        case Op::Constant: push(step.value); break;
        case Op::SharedVariable: push(host.variable(whole(step.value))); break;
        case Op::Signal: push(host.signal(step.about<Signal>())); break;
        case Op::Counter: push(host.counter(whole(step.value))); break;
        case Op::Object: push(object()); break;
        case Op::Ancestor: push(host.ancestor(object(), whole(step.value))); break;
        case Op::Channel: push(host.channel(object(), step.about<Channel>())); break;
        case Op::Property: push(host.property(object(), step.about<Property>())); break;
        case Op::Fact: push(host.fact(object(), step.about<Fact>())); break;
        case Op::Variable: push(host.variable(host.address(object(), whole(step.value)))); break;
        case Op::VariableAddress: push(host.address(object(), whole(step.value))); break;
        case Op::Distance: push(host.distance(object())); break;
        case Op::Overlaps: push(truth(host.overlaps(object()))); break;
        case Op::Query: {
            const Instruction* last = next; // a copy, so that `next` can stay in a register
            push(query(last, object(), host));
            next = last;
            break;
        }
        case Op::Dimension: break;
        case Op::Negate: top = -top; break;
        case Op::Not: top = truth(host.plain(top) == 0); break;
        case Op::Truth: top = truth(host.plain(top) != 0); break;
        case Op::Abs:
            host.noteMargin(top);
            top = std::signbit(present(top)) ? -top : top;
            break;
        case Op::Load: top = host.variable(whole(host.plain(top))); break;
        case Op::SumList: top = host.sum(whole(host.plain(top)), whole(step.value)); break;
        case Op::Saved: top = truth(host.isSaved(checkedSlot(host.plain(top)))); break;
        case Op::CheckMember: top = static_cast<double>(checkedIndex(host.plain(top), step.value)); break;
        case Op::And:
        case Op::Or:
            if ((present(top) != 0) == (step.op == Op::Or))
                next += whole(step.value);
            else
                pop();
            break;
        case Op::Skip: next += whole(step.value); break;
        case Op::SkipUnless: next += popPlain() == 0 ? whole(step.value) : 0; break;
        case Op::Add: combine(std::plus{}); break;
        case Op::Subtract: combine(std::minus{}); break;
        case Op::Multiply: combine([&](Number a, Number b) { return product(a, b, host); }); break;
        case Op::Divide: combine([&](Number a, Number b) { return a / divisor(host.plain(b)); }); break;
        case Op::Remainder: combinePlain(detail::remainder); break;
        case Op::Min: pick(std::less{}); break;
        case Op::Max: pick(std::greater{}); break;
        case Op::Rand: combinePlain([&](double a, double b) { return between(a, b, host.random()); }); break;
        case Op::Less: compare(std::less{}, 0.0); break;
        case Op::LessOrEqual: compare([](double a, double b) { return a <= b + tolerance; }, tolerance); break;
        case Op::Greater: compare(std::greater{}, 0.0); break;
        case Op::GreaterOrEqual: compare([](double a, double b) { return a >= b - tolerance; }, -tolerance); break;
        case Op::Equal:
            compare([](double a, double b) { return std::abs(a - b) <= tolerance; }, -tolerance, tolerance);
            break;
        case Op::NotEqual:
            compare([](double a, double b) { return std::abs(a - b) > tolerance; }, -tolerance, tolerance);
            break;
        case Op::Shuffle: {
            const double round = popPlain();
            const double size = popPlain();
            top = host.shuffle(Deal(host.plain(top), size, round));
            break;
        }
        case Op::Call: {
            Numbers numbers;
            for (Index i = step.object; i-- > 0;)
                numbers[i] = popPlain();
            if (const std::optional<double> result = call(step, numbers, host))
                push(*result);
            break;
        }
        case Op::Assign: {
            const double value = popPlain();
            const Index address = whole(popPlain());
            host.assign(address, finite(assigned(step.about<Op>(), host.variable(address), value)));
            break;
        }
        case Op::Literal: host.strings().push(host.literal(whole(step.value))); break;
        case Op::Text: host.pushText(object()); break;
        case Op::Locale: host.strings().push(host.locale()); break;
        case Op::LoadString: host.strings().push(host.string(whole(popPlain()))); break;
        case Op::NumberString: appendNumber(host.strings().pushNew(), finite(popPlain()), 3); break;
        case Op::ColorString: appendColor(host.strings().pushNew(), fromNumber<Color>(popPlain())); break;
        case Op::StateString: host.strings().push(host.stateName(whole(popPlain()))); break;
        case Op::Translate: host.translate(); break;
        case Op::Swap: host.strings().swapTop(); break;
        case Op::Join: host.chargeBulk(host.strings().join() / bytesPerInstruction); break;
        case Op::SameStrings: {
            const std::string_view second = host.strings().pop();
            host.chargeBulk(second.size() / bytesPerInstruction);
            push(truth(host.strings().pop() == second));
            break;
        }
        case Op::AssignString: {
            const Index address = whole(popPlain());
            if (step.about<Op>() == Op::Add) {
                host.strings().push(host.string(address));
                host.strings().swapTop();
                host.strings().join();
            }
            const std::string_view text = host.strings().pop();
            host.chargeBulk(text.size() / bytesPerInstruction);
            host.assignString(address, text);
            break;
        }
        }
    }
}

} // namespace sp::expr
