#include "engine/expr/string_stack.hpp"

#include "engine/base/limits.hpp"

namespace sp::expr {

void requireStringFits(std::size_t bytes) {
    if (bytes > limits::stringBytes)
        throw Error("a string is longer than the limit of " + std::to_string(limits::stringBytes) + " bytes");
}

StringStack::Place& StringStack::pushPlace() {
    if (size_ == places_.size())
        places_.push_back(std::make_unique<Place>());
    return *places_[size_++];
}

std::string& StringStack::pushNew() {
    Place& place = pushPlace();
    place.borrowed.reset();
    place.own.clear();
    return place.own;
}

std::string& StringStack::edit() {
    Place& place = *places_[size_ - 1];
    if (place.borrowed)
        place.own = *place.borrowed;
    place.borrowed.reset();
    return place.own;
}

std::size_t StringStack::join() {
    const std::string_view second = pop();
    std::string& first = edit();
    requireStringFits(first.size() + second.size());
    return first.append(second).size();
}

} // namespace sp::expr
