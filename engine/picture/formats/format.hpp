#pragma once

#include "engine/files/byte_order.hpp"
#include "engine/picture/decode.hpp"

#include <csetjmp>
#include <string>

namespace sp::picture {

using files::bigEndian;
using files::littleEndian;

/// The reader of one kind of picture file.
struct Format {
    bool (*matches)(std::string_view bytes);
    Header (*readHeader)(std::string_view bytes);
    /// `size` is the header's, which is within the limits.
    void (*decode)(std::string_view bytes, Extent size, const StillSink& sink);
};

extern const Format png, jpeg, gif, webp, bmp, tga;

class Damaged : public files::FileError {
public:
    Damaged() : FileError("the picture is damaged; export it again") {}
};

/// A good file of a kind that the player does not read.
class Unsupported : public files::FileError {
public:
    explicit Unsupported(std::string_view kind, std::string_view advice = "export it as PNG")
        : FileError(std::string(kind) + " is not supported; " + std::string(advice)) {}
};

/// Throws files::LimitError, or Damaged if there is nothing to show.
void requireWithinLimits(Extent size, std::size_t stills);

/// Browsers show a frame whose delay is 10 ms or less for 100 ms, and animations are made to look right in them.
constexpr Time asBrowsersPlay(Time delay) {
    return delay <= 10 * millisecond ? 100 * millisecond : delay;
}

inline const std::uint8_t* dataOf(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// The `length` bytes at `offset`. Throws Damaged if the file ends first.
inline std::string_view field(std::string_view bytes, std::size_t offset, std::size_t length) {
    if (offset > bytes.size() || length > bytes.size() - offset)
        throw Damaged();
    return bytes.substr(offset, length);
}

/// Runs calls of a C library that reports an error by a longjmp to `landing`. False if it did. The jump skips
/// destructors, so `calls` must not create anything that has one.
template <class Calls>
bool runsWithoutJump(std::jmp_buf& landing, Calls calls) {
    if (setjmp(landing) != 0)
        return false;
    calls();
    return true;
}

} // namespace sp::picture
