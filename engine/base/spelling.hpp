#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sp {

/// `; did you mean "x"?` and why, if `text` has letters of another script that look Latin. Else nothing.
std::string hintAtLookAlikes(std::string_view text);

/// Finds the name that a misspelt one was meant to be.
class Suggestion {
public:
    explicit Suggestion(std::string_view misspelt);

    /// `candidate` must outlive this object.
    void consider(std::string_view candidate);

    template <class Names>
    Suggestion& considerAll(const Names& candidates) {
        for (const std::string_view candidate : candidates)
            consider(candidate);
        return *this;
    }

    /// `; did you mean "x"?` to end a message with, or nothing if no name is close.
    [[nodiscard]] std::string hint() const;

private:
    std::u32string typed_;
    std::string_view best_;
    std::size_t bestDistance_;
};

} // namespace sp
