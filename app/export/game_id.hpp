#pragma once

#include <string>
#include <string_view>

// Two games with one `game` would share their saves. So `new` gives each a name with a random tag: `orchard-5c1e09ab`.
namespace sp::app {

/// A valid `game` that is as like `name` as it can be, with a new tag.
std::string newGameId(std::string_view name);

/// Less its tag, if it has one.
std::string_view nameInGameId(std::string_view id);

} // namespace sp::app
