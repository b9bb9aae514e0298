#pragma once

#include "engine/base/time.hpp"
#include "engine/files/file.hpp"
#include "engine/scene/sheet.hpp"
#include "engine/sound/cue.hpp"
#include "engine/text/font.hpp"

#include <memory>
#include <variant>

namespace sp {

/// A `res`. One whose file could not be read is a placeholder Sheet, whatever it was meant for.
struct Resource {
    std::string id;
    /// A translation has none here, as it is in Scene::translations.
    std::variant<Sheet, std::shared_ptr<const text::Font>, std::shared_ptr<const Sound>, std::monostate> content;
    /// A sound's `vol`. If that is live, it is the value of a shared variable with no name, at `levelAddress`.
    double level = 1;
    Index levelAddress = none;
};

} // namespace sp
