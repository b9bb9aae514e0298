#include "app/cli/film.hpp"
#include "app/io/output.hpp"
#include "app/io/png.hpp"
#include "app/platform/desktop.hpp"
#include "engine/base/text.hpp"
#include "engine/render/renderer.hpp"

namespace sp::app {

bool renderToFile(const RenderOptions& options) {
    const std::string extension = toLower(options.output.extension().string());
    const bool isFilm = isFilmExtension(extension);
    if (!isFilm && extension != ".png")
        throw UsageError("-o: the name must end in .png, .gif, .mp4 or .webm");
    if (isFilm != options.until.has_value())
        throw UsageError(isFilm ? "a film needs --until, to say how long it is"
                                : "a .png is one moment: use --at, not --until");

    const Run run(options.run);
    requireDisplay();
    if (isFilm)
        return run.report(renderFilm(run, options));
    Game game = run.start();
    const Time time = options.at.value_or(0);
    game.advance(time, run.inputs());
    const std::optional<sf::Vector2u> size =
        options.size ? std::optional(sf::Vector2u(options.size->width, options.size->height)) : std::nullopt;
    savePng(render::Renderer().capture(game.world(), time, size), options.output);
    return run.report(game);
}

} // namespace sp::app
