#pragma once

#include <string>
#include <string_view>

namespace sp::load {

/// `&lt;` and `&#60;` become their characters. An `&` that starts no reference is itself, which tinyxml2 garbles.
/// Throws expr::Error.
std::string resolveReferences(std::string_view written);
/// An attribute's value as XML means it: the same, and a line break is a space.
std::string unescape(std::string_view written);

/// Whether XML allows all its characters, which is not so of most control characters, even as references.
bool fitsInXml(std::string_view text);
/// Text that fits in XML, as it is written between tags or double quotes.
std::string escape(std::string_view text);

} // namespace sp::load
