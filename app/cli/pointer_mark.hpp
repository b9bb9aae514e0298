#pragma once

#include "engine/picture/image.hpp"
#include "engine/sim/world.hpp"

namespace sp::app {

/// Draws the pointer over a frame, and a ring that spreads from each press that it has witnessed.
class PointerMark final : public Witness {
public:
    void notePress(const WorldState& world, ObjectId taker) override;
    void draw(const World& world, Time time, Image& frame) const;

private:
    struct Press {
        Time time;
        Vec at;
    };

    /// Those whose rings may still show.
    std::vector<Press> presses_;
};

} // namespace sp::app
