#include "engine/sim/run/assignment.hpp"

#include "engine/base/text.hpp"
#include "engine/sim/run/reader.hpp"
#include "engine/sim/run/settle.hpp"

namespace sp {
namespace {

/// Throws expr::Error.
void assignShared(Context& context, const Input& input) {
    const auto [variable, address] = findSharedSlot(context.scene, input.text);
    if (variable == nullptr)
        throw expr::Error("this scene has no such shared variable");
    if (context.scene.arguments[variable->starts.first].sort == Argument::Sort::Live)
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

} // namespace

void deliverAssignment(Context& context, const Input& input) {
    try {
        assignShared(context, input);
    } catch (const expr::Error& error) {
        context.world.faults.add(Severity::Warning, context.scene.file,
                                 quote(input.text) + " cannot be set: " + error.what());
    }
    settle(context);
}

} // namespace sp
