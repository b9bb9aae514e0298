#pragma once

#include "engine/picture/progress.hpp"
#include "engine/scene/diagnostics.hpp"
#include "engine/scene/scene.hpp"

// Loading a scene reads only its pictures' headers, so damage further into a file shows only when it is decoded.
namespace sp::load {

/// A message for each of the scene's pictures that has failed to decode so far.
Diagnostics pictureFaults(const Scene& scene);

/// Decodes all the scenes' pictures, as picture::verify does, and gives a message for each that fails.
Diagnostics checkPictures(std::span<const Scene* const> scenes, const picture::ProgressReport& report);

} // namespace sp::load
