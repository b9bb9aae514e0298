#pragma once

#include "app/io/size.hpp"
#include "app/ui/audience.hpp"
#include "engine/base/time.hpp"

#include <optional>

namespace sp::app {

struct WindowOptions {
    std::optional<Time> exitAfter;
    std::optional<Size> size;
    bool fullscreen = false;
    Audience audience = Audience::Author;
};

} // namespace sp::app
