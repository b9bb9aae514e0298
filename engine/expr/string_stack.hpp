#pragma once

#include "engine/expr/code.hpp"

#include <memory>
#include <string>
#include <vector>

namespace sp::expr {

/// Throws Error if a string of this many bytes is past the limit.
void requireStringFits(std::size_t bytes);

/// The strings that expressions are working on. Each place keeps its memory, so a warm stack never allocates.
class StringStack {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Drops what an evaluation that failed has left behind.
    void shrinkTo(std::size_t size) { size_ = size; }

    /// `text` must stay as it is until it is popped.
    void push(std::string_view text) { pushPlace().borrowed = text; }
    /// Pushes an empty string to be filled in.
    std::string& pushNew();
    /// The top string, to be changed in place.
    std::string& edit();

    /// An empty string that is not on the stack, to build a result in while the arguments are still needed.
    std::string& spare() {
        spare_.clear();
        return spare_;
    }

    [[nodiscard]] std::string_view top() const { return places_[size_ - 1]->text(); }
    /// The result is good until the next push.
    std::string_view pop() {
        SP_ASSERT(size_ > 0);
        return places_[--size_]->text();
    }
    void swapTop() { std::swap(places_[size_ - 1], places_[size_ - 2]); }
    /// Appends the top string to the one below it. Returns the length of the result.
    std::size_t join();

private:
    struct Place {
        /// Nothing if the string is in `own`.
        std::optional<std::string_view> borrowed;
        std::string own;

        [[nodiscard]] std::string_view text() const { return borrowed.value_or(own); }
    };

    Place& pushPlace();

    std::vector<std::unique_ptr<Place>> places_;
    std::size_t size_ = 0;
    std::string spare_;
};

} // namespace sp::expr
