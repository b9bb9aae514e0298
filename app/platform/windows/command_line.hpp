#pragma once

#include <span>
#include <string>

namespace sp::win32 {

/// The one line from which a program's C library gets back just these arguments.
inline std::string commandLineOf(std::span<const std::string> arguments) {
    std::string line;
    for (const std::string& argument : arguments) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0; // they are escapes only before a quotation mark
        for (const char c : argument) {
            line.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

} // namespace sp::win32
