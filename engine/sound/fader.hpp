#pragma once

#include "engine/sound/frame.hpp"

#include <algorithm>

namespace sp::sound {

/// A gain that goes to its target along a straight line, a step with each frame.
class Fader {
public:
    /// A gain that jumps is heard as a click, so no fade is quicker than this.
    static constexpr Time shortest = 10 * millisecond;

    explicit Fader(double gain) : target_(gain) {}

    void fadeTo(double target, Time duration = shortest) {
        const double from = gain();
        target_ = target;
        framesLeft_ = framesIn(std::max(duration, shortest));
        step_ = (target - from) / static_cast<double>(framesLeft_);
    }

    /// As fadeTo, but a fade that is already bound there keeps its pace.
    void follow(double target, Time duration = shortest) {
        if (target != target_)
            fadeTo(target, duration);
    }

    /// The gain for the next frame.
    float next() {
        framesLeft_ -= framesLeft_ > 0 ? 1 : 0;
        return static_cast<float>(gain());
    }

    [[nodiscard]] double gain() const { return target_ - step_ * static_cast<double>(framesLeft_); }
    [[nodiscard]] double target() const { return target_; }
    [[nodiscard]] std::int64_t framesLeft() const { return framesLeft_; }
    /// It has reached 0, and stays there.
    [[nodiscard]] bool isShut() const { return target_ == 0 && framesLeft_ == 0; }

private:
    double target_;
    double step_ = 0;
    std::int64_t framesLeft_ = 0;
};

} // namespace sp::sound
