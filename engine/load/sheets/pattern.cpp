#include "engine/load/sheets/pattern.hpp"

#include "engine/base/sort.hpp"
#include "engine/base/text.hpp"
#include "engine/files/accents.hpp"
#include "engine/scene/clips.hpp"

#include <algorithm>
#include <utility>

namespace sp::load {
namespace {

/// Takes a run of digits off `text`, less its leading zeros.
std::string_view takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

} // namespace

bool isNaturallyBefore(std::string_view a, std::string_view b) {
    std::string_view left = a;
    std::string_view right = b;
    while (!left.empty() && !right.empty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const std::string_view one = takeNumber(left);
            const std::string_view other = takeNumber(right);
            if (one != other)
                return std::pair(one.size(), one) < std::pair(other.size(), other);
        } else if (left.front() != right.front()) {
            return left < right;
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.empty() && right.empty() ? a < b : left.empty();
}

std::vector<std::string> framesAmong(std::vector<std::string> names, const std::string& pattern) {
    const std::string wanted = files::composed(pattern);
    std::erase_if(names, [&](const std::string& name) {
        const bool isHidden = name.starts_with('.') && !wanted.starts_with('.'); // such as the "._" twins of macOS
        return isHidden || !matchesPattern(files::composed(name), wanted);
    });
    heapSort(names, isNaturallyBefore);
    return names;
}

} // namespace sp::load
