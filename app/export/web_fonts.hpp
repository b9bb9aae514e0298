#pragma once

#include "app/export/gather.hpp"

#include <optional>

namespace sp::app {

/// Whose page a game plays in. In the author's own, a script can `set` a shared string to anything.
enum class Page : bool { Exported, Authors };

/// Every character that the game's texts can come to show. Nothing if that cannot be known, as when it takes typing.
std::optional<std::set<char32_t>> charactersOf(const GatheredGame& game, Page page);

/// The font as a plain file, with only what it needs to set those characters just as before. Throws FileError.
std::string fontForWeb(const files::File& font, const std::optional<std::set<char32_t>>& characters);

/// Whether a plain font has any of these tables.
bool hasAnyTable(std::string_view font, std::initializer_list<const char*> tables);

} // namespace sp::app
