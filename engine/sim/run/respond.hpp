#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// What an input list is asked to answer.
struct Event {
    Tag list;
    /// For `click`.
    Button button = Button::Left;
    /// For `key`, and for `typing`, to which a key is always Backspace.
    const Input* input = nullptr;
    bool isRepeat = false;
};

/// Runs the first command that concerns the event and passes its guards: of the state's list, from the armed command
/// down, and else of those that hold in every state. Then settles what comes of it. `object` may be none.
void respond(Context& context, ObjectId object, const Event& event);

} // namespace sp
