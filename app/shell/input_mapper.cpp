#include "app/shell/input_mapper.hpp"

#include "app/ui/shortcuts.hpp"
#include "engine/pack/pack.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

namespace sp::app {
namespace {

using Context = InputMapper::Context;

bool isOverScene(Vec pixel, const Context& context) {
    return context.box && context.box->holds(pixel) && !context.isUnderPanel(pixel);
}

/// To hundredths, which is finer than a pointer can aim and short to write.
Vec inScene(Vec pixel, const draw::Letterbox& box) {
    const Vec point = box.toScene(pixel);
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

Input moveTo(Vec point) {
    return {.type = Input::Type::Move, .at = point};
}

/// Enter, Backspace and the like are keys and not text. Pasted lines are joined by spaces.
std::string asOneLine(std::string_view text) {
    std::string line;
    bool isBreak = false;
    for (const char c : text) {
        if (c == '\n' || c == '\r' || c == '\t')
            isBreak = !line.empty();
        else if (static_cast<unsigned char>(c) >= ' ' && c != '\x7f')
            line.append(std::exchange(isBreak, false) ? " " : "") += c;
    }
    return line;
}

bool isModifier(Key key) {
    return key >= keyNamed("LControl") && key <= keyNamed("RSystem");
}

bool isPaste(const event::KeyDown& event, const Context& context) {
    const std::string_view key = name(event.key);
    return (event.modifiers.control ? key == "V" : event.modifiers.shift && key == "Insert") &&
           (context.panelHasKeyboard || context.interests.takesText);
}

std::optional<Operation> shortcutFor(const event::KeyDown& event, const Context& context) {
    if (!event.modifiers.control && context.interests.keys.contains(event.key))
        return std::nullopt;
    for (const Shortcut& shortcut : shortcuts) {
        if (name(event.key) == (event.modifiers.control ? shortcut.withControl : shortcut.alone))
            return shortcut.operation;
    }
    return std::nullopt;
}

std::optional<Operation> operationFor(const event::KeyDown& event, const Context& context, Audience audience) {
    if (isPaste(event, context))
        return Operation::Paste;
    if (audience != Audience::Visitor && event.modifiers.alt && event.key == keyNamed("Enter"))
        return Operation::Fullscreen;
    const std::optional<Operation> shortcut = audience == Audience::Author ? shortcutFor(event, context) : std::nullopt;
    return shortcut == Operation::UndoMove && context.panelHasKeyboard ? std::nullopt : shortcut;
}

/// An arrow nudges the picked object, unless the scene listens for it and Alt is not held.
std::optional<Vec> nudgeFor(const event::KeyDown& event, const Context& context) {
    const std::string_view key = name(event.key);
    const Vec way{key == "Left" ? -1.0 : key == "Right" ? 1.0 : 0.0, key == "Up" ? -1.0 : key == "Down" ? 1.0 : 0.0};
    const bool isFree = event.modifiers.alt || !context.interests.keys.contains(event.key);
    if (way == Vec{} || !isFree || !context.hasPickedObject || context.panelHasKeyboard)
        return std::nullopt;
    return way * (event.modifiers.shift ? 10 : 1);
}

/// A modifier on its way to a shortcut, or a shortcut that means nothing here, must not take over from a replay.
bool isForScene(const event::KeyDown& event, const Context& context, Audience audience) {
    if (!context.box || context.panelHasKeyboard || event.isRepeat)
        return false;
    if (isModifier(event.key))
        return audience == Audience::Visitor || context.interests.keys.contains(event.key);
    return audience != Audience::Author || !event.modifiers.control || context.interests.takesControl();
}

} // namespace

Actions InputMapper::map(const Event& event, const Context& context) {
    return std::visit([&, this](const auto& particular) { return this->on(particular, context); }, event);
}

Actions InputMapper::on(const event::Blur& /*event*/, const Context& context) {
    Actions actions;
    if (std::exchange(grabbedAt_, std::nullopt) || !std::exchange(nudgingKeys_, {}).empty())
        actions.emplace_back(Operation::LetGo);
    for (const Key key : std::exchange(sceneKeys_, {}))
        actions.emplace_back(Input{.type = Input::Type::KeyUp, .key = key});
    for (const Button button : std::set(sceneButtons_))
        std::ranges::move(on(event::Click{pointer_.value_or(Vec{}), button, false}, context),
                          std::back_inserter(actions));
    return actions;
}

Actions InputMapper::on(const event::PointerMove& event, const Context& context) {
    pointer_ = event.at;
    return pointerMoved(context);
}

Actions InputMapper::on(const event::PointerLeave& /*event*/, const Context& context) {
    if (!sceneButtons_.empty()) // a drag goes on outside the window
        return {};
    pointer_.reset();
    return pointerMoved(context);
}

Actions InputMapper::pointerMoved(const Context& context) {
    if (!context.box)
        return {};
    const draw::Letterbox& box = *context.box;
    if (grabbedAt_)
        return pointer_ ? Actions{action::Pull{*grabbedAt_, box.toScene(*pointer_)}} : Actions{};
    if (pointer_ && (!sceneButtons_.empty() || isOverScene(*pointer_, context))) {
        sent_ = inScene(*pointer_, box);
        return {moveTo(*sent_)};
    }
    // The scene has no word for a pointer that is away, so it is told of one just past its edge.
    const std::optional<Vec> last = sent_ ? std::exchange(sent_, std::nullopt) : context.scenePointer;
    if (!last || !box.holds(box.toPixel(*last)))
        return {};
    return {moveTo(box.justOutside(*last))};
}

Actions InputMapper::on(const event::Click& event, const Context& context) {
    pointer_ = event.at;
    if (!event.isDown && event.button == Button::Left && std::exchange(grabbedAt_, std::nullopt))
        return {Operation::LetGo};
    if (event.isDown ? !isOverScene(event.at, context) : sceneButtons_.erase(event.button) == 0 || !context.box)
        return {};
    if (event.isDown && event.button == Button::Left && event.modifiers.control && context.isInspecting)
        return {action::Pick{grabbedAt_.emplace(context.box->toScene(event.at))}};
    if (event.isDown)
        sceneButtons_.insert(event.button);
    sent_ = inScene(event.at, *context.box);
    return {
        Input{.type = event.isDown ? Input::Type::Press : Input::Type::Release, .at = *sent_, .button = event.button}};
}

Actions InputMapper::on(const event::Scroll& event, const Context& context) {
    if (!context.interests.takesWheel || !isOverScene(event.at, context))
        return {};
    return {Input{.type = Input::Type::Wheel, .at = inScene(event.at, *context.box), .notches = event.notches}};
}

Actions InputMapper::on(const event::KeyDown& event, const Context& context) {
    if (const std::optional<Operation> operation = operationFor(event, context, audience_)) {
        const bool repeats = operation == Operation::Step || operation == Operation::StepBack;
        return event.isRepeat && !repeats ? Actions{} : Actions{*operation};
    }
    if (const std::optional<Vec> nudge = nudgeFor(event, context)) {
        nudgingKeys_.insert(event.key);
        return {action::Nudge{*nudge}};
    }
    if (!isForScene(event, context, audience_) || !sceneKeys_.insert(event.key).second)
        return {};
    return {Input{.type = Input::Type::KeyDown, .key = event.key}};
}

Actions InputMapper::on(const event::KeyUp& event, const Context& /*context*/) {
    if (nudgingKeys_.erase(event.key) > 0 && nudgingKeys_.empty())
        return {Operation::LetGo};
    if (sceneKeys_.erase(event.key) == 0)
        return {};
    return {Input{.type = Input::Type::KeyUp, .key = event.key}};
}

Actions InputMapper::on(const event::Text& event, const Context& context) {
    std::string line = asOneLine(event.utf8);
    if (!context.interests.takesText || context.panelHasKeyboard || line.empty())
        return {};
    return {Input{.type = Input::Type::Text, .text = std::move(line)}};
}

Actions InputMapper::on(const event::Drop& event, const Context& /*context*/) const {
    if (audience_ != Audience::Author)
        return {};
    if (event.files.empty())
        return {Operation::RefuseDrop};
    const auto scene = std::ranges::find_if(
        event.files, [](const files::Path& file) { return file.extension() == ".xml" || pack::isPack(file); });
    return {action::Open{scene != event.files.end() ? *scene : event.files.front()}};
}

} // namespace sp::app
