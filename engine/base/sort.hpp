#pragma once

#include <algorithm>
#include <functional>

namespace sp {

/// For what is short, or is not sorted at every tick. It is half as fast as std::sort, in a tenth of the code, and the
/// web's player has to be downloaded.
template <class Range, class Less = std::less<>, class Key = std::identity>
void heapSort(Range&& range, Less less = {}, Key key = {}) {
    std::ranges::make_heap(range, less, key);
    std::ranges::sort_heap(range, less, key);
}

} // namespace sp
