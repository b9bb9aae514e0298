#pragma once

#include "engine/sim/run/saved_object.hpp"
#include "engine/sim/save/names.hpp"

namespace sp::save {

/// A JSON object that has each of them under its key.
std::string writeObjects(const Names& names, std::span<const SavedObject> objects, Saving which);

/// Those that the scene still has, in file order, as if they had been saved at `now`.
std::vector<SavedObject> readObjects(const Names& names, const Json& in, Saving which, Time now);

} // namespace sp::save
