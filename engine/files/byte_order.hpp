#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The numbers of up to four bytes in a binary file's header.
namespace sp::files {

inline std::uint32_t bigEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes)
        number = number << 8U | static_cast<std::uint8_t>(byte);
    return number;
}

inline std::uint32_t littleEndian(std::string_view bytes) {
    return bigEndian(std::string(bytes.rbegin(), bytes.rend()));
}

} // namespace sp::files
