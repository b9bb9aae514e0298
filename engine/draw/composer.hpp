#pragma once

#include "engine/draw/shapes.hpp"
#include "engine/draw/sprites.hpp"
#include "engine/draw/text_painter.hpp"
#include "engine/sim/world.hpp"

namespace sp::draw {

/// Turns worlds into draw lists. It needs no display.
class Composer {
public:
    static constexpr Index usualBroadSide = 256;

    /// `largestPage` is the side of the largest texture that the back end should be asked for. An upright
    /// piece is broad if it has as many of the target's pixels as a square of `broadSide`.
    explicit Composer(Index largestPage, Index broadSide = usualBroadSide)
        : atlas_(list_, largestPage), batcher_(list_, broadSide) {}

    /// The frame at `time`, which lies between the world's last two ticks. The first frame of a scene waits for any of
    /// its pictures that are still being decoded. The list holds until the next call.
    const DrawList& compose(const World& world, Time time, const Letterbox& box);

    /// When the frame last composed is next out of date, by a sprite or a fade.
    [[nodiscard]] Time nextFrameChange() const { return nextFrameChange_; }

private:
    struct Ancestor {
        ObjectId object;
        /// Of its children's pixels.
        Placement placement;
        bool clips = false;
        /// If it is a layer.
        double layerOpacity = 0;
        Blend layerBlend = Blend::Normal;
    };

    /// An object as this frame shows it.
    struct Shown {
        ObjectId object;
        const Look& look;
        const Pose& pose;
        Placement placement;
    };

    void switchTo(std::shared_ptr<const Scene> scene);
    void addObjects(const World& world, Time time);
    /// Ends the clips and layers of those that are not `parent` or its ancestors.
    void leaveAncestorsUpTo(ObjectId parent);
    void addWithExtras(const World& world, Time time, Shown shown);
    void addFigure(const World& world, Time time, const Shown& shown, const Figure& figure);
    void addPicture(const World& world, Time time, const Shown& shown);
    void addBox(const Shown& shown, const RoundedRect& outline, const ShapePaint& paint);
    void addText(const World& world, const Shown& shown);
    void addPlaceholder(std::string_view label, Vec size, const Placement& placement);

    DrawList list_;
    Atlas atlas_;
    Batcher batcher_;
    Shapes shapes_{atlas_, batcher_};
    std::shared_ptr<const Scene> scene_;
    std::optional<Sprites> sprites_;
    TextPainter text_;
    Time nextFrameChange_ = never;
    std::vector<Ancestor> ancestors_;
    text::Layout label_;
};

} // namespace sp::draw
