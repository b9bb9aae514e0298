#pragma once

#include "app/export/web_fonts.hpp"

#include <nlohmann/json.hpp>

#include <functional>

namespace sp::app {

/// Publishes a game's files for the web, and lists them with its rooms, for app/web/page/rooms.ts to read.
class WebManifest {
public:
    /// Gives the URL at which the page will find a file. `bytes` are those of `content`.
    using Publish = std::function<std::string(const std::string& name, const Content& content, std::string_view bytes)>;

    /// Publishes all but the fonts, which are the only files that depend on the page.
    WebManifest(const GatheredGame& game, Publish publish);

    /// Publishes the fonts too, and the smaller player of `runtime` if that can use every file.
    [[nodiscard]] nlohmann::json forPage(Page page, const Contents& runtime) const;

private:
    [[nodiscard]] nlohmann::json entryFor(const std::string& name, const Content& content,
                                          std::string_view bytes) const;

    const GatheredGame& game_;
    Publish publish_;
    nlohmann::json common_;
    std::map<std::string, files::File> fonts_;
    bool suitsLeanPlayer_ = true;
};

} // namespace sp::app
