#pragma once

#include "app/ui/audience.hpp"
#include "engine/base/time.hpp"
#include "engine/picture/image.hpp"

#include <optional>

namespace sp::app {

struct WindowOptions {
    std::optional<Time> exitAfter;
    std::optional<Extent> size;
    bool fullscreen = false;
    Audience audience = Audience::Author;
};

} // namespace sp::app
