#pragma once

#include <map>
#include <string>

namespace sp {

/// A game's saves and lasting variables as they are kept between runs: the text of each file, by its name.
using StoredTexts = std::map<std::string, std::string, std::less<>>;

} // namespace sp
