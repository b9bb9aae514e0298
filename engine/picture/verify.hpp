#pragma once

#include "engine/picture/picture.hpp"
#include "engine/picture/progress.hpp"

namespace sp::picture {

/// Decodes each picture's file once, on all cores, and keeps no pixels. Gives the fault of each picture that has one,
/// in the same order. `report` is called after each file, on any thread but on one at a time.
std::vector<std::optional<Fault>> verify(std::span<const SharedPicture> pictures, const ProgressReport& report);

} // namespace sp::picture
