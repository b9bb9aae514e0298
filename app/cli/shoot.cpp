#include "app/cli/shoot.hpp"

#include "app/cli/ffmpeg.hpp"

namespace sp::app {

Image Shoot::frameAt(Time time, std::optional<Size> size) {
    while (game_.now() < time) { // a stop at a time, so that Ctrl+C is answered however far apart the frames are
        Journal journal{.witness = &pointer_};
        game_.advance(game_.nextStop(tickAtOrAfter(time), run_.inputs()), run_.inputs(), &journal);
        stopIfInterrupted();
    }
    Image frame =
        renderer_.capture(game_.world(), time, size ? std::optional(Extent{size->width, size->height}) : std::nullopt);
    if (options_.showsPointer)
        pointer_.draw(game_.world(), time, frame);
    return frame;
}

} // namespace sp::app
