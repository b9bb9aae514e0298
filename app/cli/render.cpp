#include "app/cli/film.hpp"
#include "app/io/output.hpp"
#include "app/io/overwrite.hpp"
#include "app/io/png.hpp"
#include "app/platform/display.hpp"
#include "engine/render/renderer.hpp"

namespace sp::app {

bool renderToFile(const RenderOptions& options) {
    const std::optional<FilmFormat> film = filmFormatOf(options.output);
    if (!film && files::Path(options.output).extension() != ".png")
        throw UsageError("-o: the name must end in .png, .gif, .mp4 or .webm");
    if (film.has_value() != options.until.has_value())
        throw UsageError(film ? "a film needs --until, to say how long it is"
                              : "a .png is one moment: use --at, not --until");

    const HeadlessRun run(options.run);
    requireExpendable(options.output, *run.library(), run.file());
    requireDisplay();
    if (film)
        return run.finish(renderFilm(run, *film, options));
    Game game = run.start();
    const Time time = options.at.value_or(0);
    game.advance(time, run.inputs());
    const std::optional<Extent> size =
        options.size ? std::optional(Extent{options.size->width, options.size->height}) : std::nullopt;
    savePng(render::Renderer().capture(game.world(), time, size), options.output);
    return run.finish(game);
}

} // namespace sp::app
