#pragma once

#include <cstdint>

namespace sp::gl {

/// What a framebuffer holds before a frame is drawn into it. A swap of buffers leaves that unknown.
enum class Contents : std::uint8_t { Unknown, LastFrame };

} // namespace sp::gl
