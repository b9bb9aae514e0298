#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace sp::app {

/// The local files in a `text/uri-list`, in order. Other addresses are passed over.
std::vector<std::filesystem::path> filesInUriList(std::string_view list);

} // namespace sp::app
