#include "engine/language/domain.hpp"

#include "engine/base/text.hpp"

#include <cmath>

namespace sp {

std::string complaint(Domain domain, double value) {
    const Bounds range = bounds(domain);
    if (domain == Domain::Flag)
        return "must be 0 or 1";
    if (range.most < limits::number)
        return std::string("must be ") + (range.whole ? "a whole number " : "") + "from " + formatNumber(range.least) +
               " to " + formatNumber(range.most);
    if (!(std::abs(value) <= limits::number))
        return "is past the limit of 1e12 for a number";
    return domain == Domain::NotZero ? "must not be 0" : "must be " + formatNumber(range.least) + " or more";
}

} // namespace sp
