#pragma once

#include "engine/files/path.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What all the code for Windows shares.
namespace sp::win32 {

/// What is not UTF-8, or not UTF-16, becomes U+FFFD.
std::wstring wide(std::string_view utf8);
std::string narrow(std::wstring_view utf16);

/// Absolute, with backslashes, and marked as long if it would be too long otherwise.
std::wstring systemPath(const files::Path& path);
/// The reverse.
files::Path plainPath(std::wstring_view path);

/// Why the last call failed. Its message is UTF-8, as the program's manifest makes that its code page.
std::error_code lastError();

struct HandleCloser {
    void operator()(void* handle) const;
};
using Handle = std::unique_ptr<void, HandleCloser>;
/// Null for INVALID_HANDLE_VALUE too.
Handle own(void* handle);

/// Opens a file or a folder that exists, and forbids others nothing meanwhile. Null if it fails.
Handle openShared(const files::Path& path, std::uint32_t access, std::uint32_t flags = 0);

} // namespace sp::win32
