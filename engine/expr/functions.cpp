#include "engine/expr/functions.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/language/colors.hpp"
#include "engine/math/functions.hpp"

namespace sp::expr {
namespace {

bool isWholeWithin(double value, double least, double most) {
    return std::abs(value - std::round(value)) <= tolerance && std::round(value) >= least && std::round(value) <= most;
}

std::int64_t wholeArgument(std::string_view what, double value, double least, double most) {
    if (!isWholeWithin(finite(value), least, most))
        throw Error(std::string(what) + " is " + printable(formatNumber(value), 30) +
                    ", but must be a whole number from " + formatNumber(least) + " to " + formatNumber(most));
    return std::llround(value);
}

Color colorArgument(std::string_view text) {
    const std::optional<Color> color = parseColor(text);
    return color ? *color : throw Error(quote(text) + " is not a colour; " + std::string(howToWriteColors));
}

double squareRoot(double a) {
    if (a < 0)
        fail("it takes the square root of a negative number, so the result is not finite");
    return std::sqrt(a);
}

double logOf(double a) {
    if (a <= 0)
        fail("it takes the log of a number that is not above 0, so the result is not finite");
    return logarithm(finite(a));
}

double tangent(double degrees) {
    const SinCos direction = sinCos(finite(degrees));
    return finite(direction.sin / direction.cos);
}

/// The cosine that goes with a sine, or the other way round.
double otherSide(double ratio) {
    if (!(std::abs(ratio) <= 1 + tolerance))
        fail("asin and acos take a number from -1 to 1, so the result is not finite");
    return std::sqrt(std::max((1 - ratio) * (1 + ratio), 0.0));
}

double substring(const Call& call) {
    const auto count = [](double value) {
        return static_cast<std::size_t>(std::clamp(finite(value) + tolerance, 0.0, double{limits::textCharacters}));
    };
    const std::string_view text = call.strings[0];
    const std::size_t skipped = firstCharacters(text, count(call.numbers[0])).size();
    call.result = firstCharacters(text.substr(skipped), count(call.numbers[1]));
    return 0;
}

double fixedDecimals(const Call& call) {
    const auto digits = static_cast<std::size_t>(wholeArgument("fixed's number of digits", call.numbers[1], 0, 6));
    appendNumber(call.result, finite(call.numbers[0]), static_cast<int>(digits));
    if (digits > 0 && call.result.find('.') == std::string::npos)
        call.result += '.';
    if (digits > 0)
        call.result.resize(call.result.find('.') + 1 + digits, '0');
    return 0;
}

double padded(const Call& call) {
    const auto width = static_cast<std::size_t>(wholeArgument("pad's width", call.numbers[1], 0, 100));
    appendNumber(call.result, finite(call.numbers[0]), 3);
    call.result.insert(call.result.starts_with('-') ? 1 : 0, width - std::min(width, call.result.size()), '0');
    return 0;
}

double mixedColors(const Call& call) {
    appendColor(call.result,
                mix(colorArgument(call.strings[0]), colorArgument(call.strings[1]), finite(call.numbers[0])));
    return 0;
}

double fromChannels(const Call& call, double opacity) {
    const auto channel = [&](std::size_t i) { return toChannel(finite(call.numbers[i])); };
    appendColor(call.result, {channel(0), channel(1), channel(2), toChannel(finite(opacity) * 255)});
    return 0;
}

template <LetterCase Case>
double inCase(const Call& call) {
    appendInCase(call.result, call.strings[0], Case);
    return 0;
}

constexpr auto functionTable = [] {
    using enum Syntax;
    constexpr Type n = Type::Number;
    constexpr Type s = Type::String;
    return std::to_array<Function>({
        {"abs", {n}, n, nullptr, Op::Abs},
        {"floor", {n}, n, [](const Call& c) { return std::floor(c.numbers[0]); }},
        {"ceil", {n}, n, [](const Call& c) { return std::ceil(c.numbers[0]); }},
        {"round", {n}, n, [](const Call& c) { return std::round(c.numbers[0]); }},
        {"sqrt", {n}, n, [](const Call& c) { return squareRoot(c.numbers[0]); }},
        {"pow", {n, n}, n, [](const Call& c) { return finite(power(finite(c.numbers[0]), c.numbers[1])); }},
        {"exp", {n}, n, [](const Call& c) { return exponential(c.numbers[0]); }},
        {"log", {n}, n, [](const Call& c) { return logOf(c.numbers[0]); }},
        {"sin", {n}, n, [](const Call& c) { return sinCos(finite(c.numbers[0])).sin; }},
        {"cos", {n}, n, [](const Call& c) { return sinCos(finite(c.numbers[0])).cos; }},
        {"tan", {n}, n, [](const Call& c) { return tangent(c.numbers[0]); }},
        {"asin", {n}, n, [](const Call& c) { return atan2Degrees(c.numbers[0], otherSide(c.numbers[0])); }},
        {"acos", {n}, n, [](const Call& c) { return atan2Degrees(otherSide(c.numbers[0]), c.numbers[0]); }},
        {"atan2", {n, n}, n, [](const Call& c) { return atan2Degrees(c.numbers[0], c.numbers[1]); }},
        {"min", {n, n}, n, nullptr, Op::Min, Repeated},
        {"max", {n, n}, n, nullptr, Op::Max, Repeated},
        {"clamp", {n, n, n}, n, nullptr, Op::Min, Clamp},
        {"mix",
         {n, n, n},
         n,
         [](const Call& c) { return c.numbers[0] * (1 - c.numbers[2]) + c.numbers[1] * c.numbers[2]; }},
        {"if", {n, n, n}, n, nullptr, Op::SkipUnless, Choice},

        {"rand", {n, n}, n, nullptr, Op::Rand},
        {"shuffle", {n, n}, n, nullptr, Op::Shuffle},
        {"shuffle", {n, n, n}, n, nullptr, Op::Shuffle},

        {"saved", {n}, n, nullptr, Op::Saved},

        {"len", {s}, n, [](const Call& c) { return static_cast<double>(countCharacters(c.strings[0])); }},
        {"sub", {s, n, n}, s, substring},
        {"upper", {s}, s, inCase<LetterCase::Upper>},
        {"lower", {s}, s, inCase<LetterCase::Lower>},
        {"tr", {s}, s, nullptr, Op::Translate},
        {"fixed", {n, n}, s, fixedDecimals},
        {"pad", {n, n}, s, padded},
        {"mix", {s, s, n}, s, mixedColors},
        {"rgb", {n, n, n}, s, [](const Call& c) { return fromChannels(c, 1); }},
        {"rgb", {n, n, n, n}, s, [](const Call& c) { return fromChannels(c, c.numbers[3]); }},

        {"len", {}, n, nullptr, Op::Constant, OfList},
        {"sum", {}, n, nullptr, Op::SumList, OfList},
        {"dist", {}, n, nullptr, Op::Distance, OfObject},
        {"overlaps", {}, n, nullptr, Op::Overlaps, OfObject},
        {"count", {}, n, nullptr, Op::Query, OfGroup, Query::Count},
        {"sum", {}, n, nullptr, Op::Query, OfGroup, Query::Sum},
        {"first", {}, n, nullptr, Op::Query, OfGroup, Query::First},
    });
}();

} // namespace

std::span<const Function> functions() {
    return functionTable;
}

std::size_t workOfMember(std::span<const Instruction> code) {
    constexpr std::size_t ofStarting = 4;
    constexpr std::size_t ofCall = 8;
    constexpr std::size_t ofShuffle = 64;
    std::size_t work = ofStarting;
    for (const Instruction& step : code)
        work += step.op == Op::Shuffle ? ofShuffle : step.op == Op::Call || step.op == Op::Remainder ? ofCall : 1;
    return work;
}

void fail(const char* cause) {
    throw Error(cause);
}

std::uint64_t checkedIndex(double value, double bound) {
    if (value >= 0 && value < bound && value == nearestWhole(value))
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(value));
    if (!isWholeWithin(finite(value), 0, bound - 1))
        throw Error("the index " + formatNumber(value) + " is not a whole number from 0 to " + formatNumber(bound - 1));
    return static_cast<std::uint64_t>(std::llround(value));
}

Index checkedSlot(double value) {
    return static_cast<Index>(wholeArgument("saved's slot", value, 1, limits::saveSlots));
}

Deal::Deal(double k, double n, double roundNumber)
    : size(static_cast<std::uint64_t>(wholeArgument("shuffle's number of items", n, 1, limits::number))),
      round(wholeArgument("shuffle's round", roundNumber, -limits::number, limits::number)) {
    item = static_cast<std::uint64_t>(wholeArgument("shuffle's index", k, 0, static_cast<double>(size - 1)));
}

} // namespace sp::expr
