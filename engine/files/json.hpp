#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

namespace sp::files {

/// The engine's one reader of JSON, for decoded text. It passes over comments. Throws FileError, which gives the line.
/// Json::parse is not called anywhere, as it would add two more copies of the parser to the web's player.
///
/// A JSON object keeps neither the order of its members nor a repeated name. So one that is itself named `inOrder` is
/// given as an array of [name, value] pairs.
nlohmann::json parseJson(std::string_view text, std::string_view inOrder = {});

} // namespace sp::files
