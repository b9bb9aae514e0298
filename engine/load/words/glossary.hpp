#pragma once

#include "engine/scene/translation.hpp"

namespace sp::load {

/// What is wrong within the file is among the result's faults. Throws files::FileError if it cannot be read at all.
std::shared_ptr<const Glossary> readGlossary(const files::File& file);

} // namespace sp::load
