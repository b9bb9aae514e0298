#include "app/cli/shoot.hpp"

#include "app/cli/ffmpeg.hpp"

namespace sp::app {

Image Shoot::frameAt(Time time, std::optional<Extent> size) {
    while (game_.now() < time) {
        Journal journal{.witness = &pointer_};
        run_.stepTowards(time, game_, &journal);
        stopIfInterrupted(); // however far apart the frames are
    }
    Image frame = renderer_.capture(game_.world(), time, size);
    if (options_.showsPointer)
        pointer_.draw(game_.world(), time, frame);
    return frame;
}

} // namespace sp::app
