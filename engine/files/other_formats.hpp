#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The formats that people bring and the player does not read. A reader that fails asks here, so that a good file is
// never called damaged.
namespace sp::files {

struct OtherFormat {
    /// Its signature, and where in a file that lies.
    std::size_t offset;
    std::string_view bytes;
    std::string_view name;
    /// What to do, whatever the file was wanted for. If it is empty, that is for the reader to say.
    std::string_view advice{};

    [[nodiscard]] bool isVideo() const { return name.ends_with("video"); }
    [[nodiscard]] std::string refusal(std::string_view readersAdvice) const {
        return std::string("it is ")
            .append(name)
            .append(", which is not supported; ")
            .append(advice.empty() ? readersAdvice : advice);
    }
};

/// How much of a file's start recognise() looks at.
inline constexpr std::size_t signatureBytes = 4096;

/// Null if it is none that is known.
const OtherFormat* recognise(std::string_view bytes);

} // namespace sp::files
