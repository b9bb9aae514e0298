#include "app/cli/film.hpp"
#include "app/cli/shoot.hpp"
#include "app/io/output.hpp"
#include "app/io/overwrite.hpp"
#include "app/io/png.hpp"
#include "app/platform/display.hpp"

namespace sp::app {

bool renderToFile(const RenderOptions& options) {
    const std::optional<FilmFormat> film = filmFormatOf(options.output);
    if (!film && files::Path(options.output).extension() != ".png")
        throw UsageError("-o: the name must end in .png, .gif, .mp4 or .webm");
    if (film.has_value() != options.until.has_value())
        throw UsageError(film ? "a film needs --until, to say when it ends"
                              : "a .png is one moment: use --at, not --until");
    if (options.from > 0 && options.from >= options.until)
        throw UsageError("--from: it must be before --until, which is when the film ends");

    const HeadlessRun run(options.run);
    requireExpendable(options.output, *run.library(), run.file());
    requireDisplay();
    if (film)
        return run.finish(renderFilm(run, *film, options));
    render::Renderer renderer;
    Shoot shoot(run, options, renderer);
    savePng(shoot.frameAt(options.at.value_or(0), options.size), options.output);
    return run.finish(shoot.game());
}

} // namespace sp::app
