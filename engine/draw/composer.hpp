#pragma once

#include "engine/draw/sprites.hpp"
#include "engine/draw/text_painter.hpp"
#include "engine/sim/world.hpp"

namespace sp::draw {

/// Turns worlds into draw lists. It needs no display.
class Composer {
public:
    /// `largestPage` is the side of the largest texture that the back end should be asked for.
    explicit Composer(Index largestPage) : atlas_(list_, largestPage) {}

    /// The frame at `time`, which lies between the world's last two ticks. The first frame of a scene waits for any of
    /// its pictures that are still being decoded. The list holds until the next call.
    const DrawList& compose(const World& world, Time time, const Letterbox& box);

    /// When a sprite in the frame last composed next shows another frame of its sheet.
    [[nodiscard]] Time nextFrameChange() const { return nextFrameChange_; }

private:
    struct Ancestor {
        ObjectId object;
        Placement placement;
    };

    void switchTo(std::shared_ptr<const Scene> scene);
    void addObjects(const World& world, Time time);
    void addObject(const World& world, ObjectId object, Time time, const Look& look, const Placement& placement);
    void addText(const Caption& caption, const Look& look, const Lettering& lettering, const Placement& placement);
    void addFill(const Transform& transform, Vec size, Color tint);
    void addPlaceholder(std::string_view label, Vec size, const Placement& placement);

    DrawList list_;
    Atlas atlas_;
    Batcher batcher_{list_};
    std::shared_ptr<const Scene> scene_;
    std::optional<Sprites> sprites_;
    TextPainter text_;
    Time nextFrameChange_ = never;
    std::vector<Ancestor> ancestors_;
    text::Layout label_;
};

} // namespace sp::draw
