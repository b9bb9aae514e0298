#include "app/platform/user.hpp"

#include <cstdlib>

namespace sp::app {

/// In the order in which other programs choose the language of their messages. SDL's own call passes over LC_ALL.
std::string userLanguage() {
    for (const char* const variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* const value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing sets any
        if (const std::string list = value != nullptr ? value : ""; !list.empty())
            return list.substr(0, list.find(':'));
    }
    return {};
}

} // namespace sp::app
