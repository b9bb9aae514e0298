#pragma once

#include <filesystem>
#include <string>

// What the system says of the person who is using it.
namespace sp::app {

/// The player's own folder among the user's data, which this makes. Empty if it cannot.
std::filesystem::path userDataFolder();

/// As the system writes it, such as `ru_RU.UTF-8`. Empty if it has none.
std::string userLanguage();

} // namespace sp::app
