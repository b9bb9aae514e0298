#pragma once

#include "engine/files/path.hpp"

namespace sp::app {

/// Whether the web's lean player can use a file. It reads UTF-8 text, PNG, JPEG, plain TrueType fonts, and the sounds
/// that every browser decodes.
bool suitsLeanPlayer(const files::Path& name, std::string_view bytes);

} // namespace sp::app
