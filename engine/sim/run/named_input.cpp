#include "engine/sim/run/named_input.hpp"

#include "engine/base/text.hpp"
#include "engine/scene/object_names.hpp"
#include "engine/sim/run/aim.hpp"
#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/pointer.hpp"
#include "engine/sim/run/settle.hpp"
#include "engine/sim/state/space.hpp"

// Everything here throws expr::Error.
namespace sp {
namespace {

/// `cup[2]` for `cup[wish]`.
std::string withIndexesWorkedOut(Context& context, std::string_view name) {
    std::string plain;
    const char* copied = name.data();
    for (const std::string_view index : computedIndexes(name)) {
        const auto found = context.scene.questions.find(index);
        if (found == context.scene.questions.end())
            throw expr::Error("the index " + quote(index) +
                              " has to be a number, as only an input file can compute one");
        try {
            const Question& question = found->second;
            const double value =
                question.expression ? evaluate(context, none, question.expression) : throw expr::Error(question.fault);
            plain.append(copied, index.data()).append(formatNumber(value, 6));
        } catch (const expr::Error& error) {
            context.scratch.strings.shrinkTo(0);
            throw expr::Error("the index " + quote(index) + " has no value: " + error.what());
        }
        copied = index.data() + index.size();
    }
    return plain.append(copied, name.data() + name.size());
}

ObjectId objectNamed(Context& context, const std::string& written) {
    const Scene& scene = context.scene;
    if (const ObjectId object = findObject(scene, written); object != none) // an id may itself have brackets
        return object;
    const std::string name = withIndexesWorkedOut(context, written);
    if (const ObjectId object = findObject(scene, name); object != none)
        return object;
    throw expr::Error("there is no object " + quote(name) + " in " + quote(scene.file.name()) +
                      hintAtObject(scene, name));
}

void assignNamed(Context& context, const Input& input) {
    const ObjectId owner = input.object.empty() ? none : objectNamed(context, input.object);
    const auto [variable, item, address] = slotNamed(context.scene, owner, withIndexesWorkedOut(context, input.text));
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
    const ObjectId object = objectNamed(context, input.object);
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
    const ObjectId object = objectNamed(context, input.object);
    const bool presses = input.type == Press || input.type == ClickOn;
    const Vec at = presses ? pointToPress(context.world, object, input.button) : pointOn(context.world, object);
    usePointer(context,
               {.type = presses ? Press : input.type, .at = at, .button = input.button, .notches = input.notches});
    if (input.type == ClickOn)
        usePointer(context, {.type = Release, .at = at, .button = input.button});
}

/// The target is looked for once the drag has begun, as it may show only then.
void dragTo(Context& context, const Input& input) {
    const ObjectId target = objectNamed(context, input.text);
    const ObjectId object = objectNamed(context, input.object);
    const Vec from = pointToPress(context.world, object, Button::Left);
    const bool drags = hears(context.world, object, {{Tag::Drag}});
    const std::string state = inItsState(context.world, object);
    usePointer(context, {.type = Input::Type::Press, .at = from});
    usePointer(context, {.type = Input::Type::Move, .at = from + Vec{2 * dragThreshold, 0}});
    try {
        // Besides `drag`, a scene can answer the gesture by scrolling, or with a `release` that may follow a `click`.
        if (!drags && context.world.controls.press.phase != Press::Phase::Scrolling &&
            !hears(context.world, object, {{Tag::Release}}))
            throw expr::Error(describe(context.scene, object) + " has no drag or release" + state +
                              ", so it cannot be dragged; to click it, write click on");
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
