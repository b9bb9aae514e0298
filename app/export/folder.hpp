#pragma once

#include "app/export/contents.hpp"

#include <filesystem>

namespace sp::app {

/// Writes an export into `folder`, in place of the one before it. Other files there are left alone. Throws Failure, and
/// changes nothing, if that would overwrite a file that no export made, or one that has been edited since.
void writeFolder(const Contents& contents, const std::filesystem::path& folder);

} // namespace sp::app
