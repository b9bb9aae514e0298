#pragma once

#include "engine/base/time.hpp"
#include "engine/files/file.hpp"
#include "engine/scene/font.hpp"
#include "engine/scene/sheet.hpp"
#include "engine/sound/cue.hpp"

#include <memory>
#include <variant>

namespace sp {

/// A `res`. One whose file could not be read is a placeholder Sheet, whatever it was meant for.
struct Resource {
    std::string id;
    std::variant<Sheet, std::shared_ptr<const Font>, std::shared_ptr<const Sound>> content;
};

} // namespace sp
