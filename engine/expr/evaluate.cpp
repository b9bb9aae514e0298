#include "engine/expr/evaluate.hpp"

#include "engine/base/text.hpp"
#include "engine/math/geometry.hpp"

namespace sp::expr {
namespace {

struct NoWorld {
    [[noreturn]] static void refuse() { throw Error("it must be made of numbers alone"); }

    static void charge(std::size_t /*instructions*/) {}
    static Index self() { refuse(); }
    static Index ancestor(Index /*levels*/) { refuse(); }
    static double field(Index /*object*/, Field /*field*/) { refuse(); }
    static Index address(Index /*object*/, Index /*slot*/) { refuse(); }
    static double variable(Index /*address*/) { refuse(); }
    static void assign(Index /*address*/, double /*value*/) { refuse(); }
    static Vec mouse() { refuse(); }
    static double distance(Index /*object*/) { refuse(); }
    static bool overlaps(Index /*object*/) { refuse(); }
    static double random() { refuse(); }
    static double shuffle(std::uint64_t /*item*/, std::uint64_t /*size*/) { refuse(); }
};

} // namespace

void detail::fail(const char* cause) {
    throw Error(cause);
}

std::uint64_t detail::checkedIndex(double value, double bound) {
    const double whole = std::round(finite(value));
    bound = std::min(finite(bound), limits::number);
    if (std::abs(value - whole) > tolerance || whole < 0 || whole >= bound)
        throw Error("the index " + formatNumber(value) + " is not a whole number from 0 to " + formatNumber(bound - 1));
    return static_cast<std::uint64_t>(whole);
}

double evaluateConstant(const Instruction* start) {
    NoWorld host;
    return evaluate(start, host);
}

} // namespace sp::expr
