#include "engine/sim/run/named_input.hpp"

#include "engine/base/text.hpp"
#include "engine/scene/object_names.hpp"
#include "engine/sim/run/aim.hpp"
#include "engine/sim/run/pointer.hpp"
#include "engine/sim/run/reader.hpp"
#include "engine/sim/run/settle.hpp"

// Everything here throws expr::Error.
namespace sp {
namespace {

ObjectId objectNamed(const Scene& scene, const std::string& name) {
    const ObjectId object = findObject(scene, name);
    if (object == none)
        throw expr::Error("there is no object " + quote(name) + " in " + quote(scene.file.name()) +
                          hintAtObject(scene, name));
    return object;
}

void assignNamed(Context& context, const Input& input) {
    const ObjectId owner = input.object.empty() ? none : objectNamed(context.scene, input.object);
    const auto [variable, address] = findSlot(context.scene, owner, input.text);
    if (variable == nullptr)
        throw expr::Error(owner == none ? "this scene has no such shared variable"
                                        : "that object has no such variable");
    if (context.scene.isLive(*variable))
        throw expr::Error("it is live");
    const std::string* const text = std::get_if<std::string>(&input.value);
    if ((text != nullptr) != (variable->type == expr::Type::String))
        throw expr::Error(text != nullptr ? "it holds a number, not a string" : "it holds a string, not a number");

    Reader reader(context, none, context.world.now);
    if (text == nullptr)
        return reader.assign(address, expr::finite(std::get<double>(input.value)));
    expr::requireStringFits(text->size());
    reader.assignString(address, *text);
}

void forceState(Context& context, const Input& input) {
    const ObjectId object = objectNamed(context.scene, input.object);
    const StateId state = context.scene.stateNamed(context.scene.kindOf(object), input.text);
    if (state == none)
        throw expr::Error("that object has no such state");
    context.world.entries.push_back({object, {state, none}});
}

void usePointer(Context& context, const Input& input) {
    context.world.controls.noteInput(context.world.now);
    deliverPointerEvent(context, input);
    updateHover(context);
}

/// Only a press has to reach the object. The pointer's other events happen over its middle, whoever gets them.
void pointAt(Context& context, const Input& input) {
    using enum Input::Type;
    const ObjectId object = objectNamed(context.scene, input.object);
    const bool presses = input.type == Press || input.type == ClickOn;
    const Vec at = presses ? pointToPress(context.world, object, input.button) : pointOn(context.world, object);
    usePointer(context,
               {.type = presses ? Press : input.type, .at = at, .button = input.button, .notches = input.notches});
    if (input.type == ClickOn)
        usePointer(context, {.type = Release, .at = at, .button = input.button});
}

/// The target is looked for once the drag has begun, as it may show only then.
void dragTo(Context& context, const Input& input) {
    const ObjectId target = objectNamed(context.scene, input.text);
    const Vec from = pointToPress(context.world, objectNamed(context.scene, input.object), Button::Left);
    usePointer(context, {.type = Input::Type::Press, .at = from});
    usePointer(context, {.type = Input::Type::Move, .at = from + Vec{2 * dragThreshold, 0}});
    try {
        usePointer(context, {.type = Input::Type::Release, .at = pointOn(context.world, target)});
    } catch (const expr::Error&) {
        usePointer(context, {.type = Input::Type::Release, .at = from});
        throw;
    }
}

} // namespace

void deliverNamedEvent(Context& context, const Input& input) {
    using enum Input::Type;
    try {
        if (input.type == Set)
            assignNamed(context, input);
        else if (input.type == Go)
            forceState(context, input);
        else if (input.type == Drag)
            dragTo(context, input);
        else
            pointAt(context, input);
    } catch (const expr::Error& error) {
        // A page or the inspector may ask for anything, but a test that misses has failed.
        const bool isOfTest = input.type != Set && input.type != Go;
        const Severity severity = isOfTest ? Severity::Error : Severity::Warning;
        const std::string message =
            isOfTest
                ? error.what()
                : quote(input.text) + (input.type == Set ? " cannot be set: " : " cannot be entered: ") + error.what();
        if (input.origin.file)
            context.world.faults.add(severity, input.origin.location(), message);
        else
            context.world.faults.add(severity, context.scene.file, message);
    }
    settle(context);
}

} // namespace sp
