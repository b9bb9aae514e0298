#pragma once

#include "engine/files/file.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace sp::app {

/// A picture or a sound that goes without its metadata, and how large it then is.
struct StrippedFile {
    files::File file;
    std::uint64_t size;
};

/// What a file of an export holds: a copy of another file, which is read only when it is needed, or bytes made for it.
using Content = std::variant<files::File, StrippedFile, std::string>;
/// By name within the export, with `/` between folders.
using Contents = std::map<std::string, Content>;

/// Throws Failure.
std::string bytesOf(const Content& content);
std::uint64_t sizeOf(const Content& content);

} // namespace sp::app
