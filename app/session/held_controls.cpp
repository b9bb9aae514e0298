#include "app/session/held_controls.hpp"

#include <algorithm>

namespace sp::app {

bool isPress(const Input& input) {
    return input.type == Input::Type::Press || input.type == Input::Type::KeyDown;
}

bool isRelease(const Input& input) {
    return input.type == Input::Type::Release || input.type == Input::Type::KeyUp;
}

bool isSameControl(const Input& a, const Input& b) {
    return a.isKey() == b.isKey() && (a.isKey() ? a.key == b.key : a.button == b.button);
}

void HeldControls::note(const Input& input) {
    if (input.isOfPointer())
        pointer_ = input.at;
    if (isPress(input) || isRelease(input))
        std::erase_if(presses_, [&](const Input& press) { return isSameControl(press, input); });
    if (isPress(input))
        presses_.push_back(input);
}

bool HeldControls::holds(const Input& input) const {
    return std::ranges::any_of(presses_, [&](const Input& press) { return isSameControl(press, input); });
}

std::vector<Input> HeldControls::releases() const {
    std::vector<Input> releases = presses_;
    for (Input& release : releases) {
        release.at = release.isKey() ? Vec{} : pointer_;
        release.type = release.isKey() ? Input::Type::KeyUp : Input::Type::Release;
    }
    return releases;
}

} // namespace sp::app
