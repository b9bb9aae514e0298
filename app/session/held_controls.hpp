#pragma once

#include "engine/scene/input.hpp"

#include <optional>
#include <vector>

namespace sp::app {

bool isPress(const Input& input);
bool isRelease(const Input& input);
/// Whether two presses or releases are of one key or button.
bool isSameControl(const Input& a, const Input& b);

/// The keys and buttons that some input has left down.
class HeldControls {
public:
    void note(const Input& input);

    /// Of the key or button of a press or a release.
    [[nodiscard]] bool holds(const Input& input) const;
    /// The events that would let go of each, with the pointer where it last was.
    [[nodiscard]] std::vector<Input> releases() const;

private:
    std::vector<Input> presses_;
    Vec pointer_{};
};

} // namespace sp::app
