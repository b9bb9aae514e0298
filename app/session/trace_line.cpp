#include "app/session/trace_line.hpp"

#include "app/io/json.hpp"
#include "engine/base/text.hpp"
#include "engine/language/colors.hpp"

namespace sp::app {
namespace {

constexpr int timeDecimals = 3;
constexpr int propertyDecimals = 4;
constexpr int variableDecimals = 6;

/// The properties that not every line has, and that are a number or a colour.
constexpr PropertySet optionalProperties =
    propertiesWhere([](const PropertyRow& row) { return row.isOperand() && row.type.form != Form::Phrase; }) -
    propertiesIn(Home::Pose) - PropertySet{"w"_property, "h"_property};

/// These change how an object behaves, so a line has them however they were set.
constexpr PropertySet behaviourProperties = {"speed"_property, "modal"_property};

void appendField(std::string& out, std::string_view key, double value) {
    out += key;
    appendNumber(out, value, propertyDecimals);
}

/// Those that are live or tweened at some time, and so cannot be read off the scene's file.
void appendOptionalProperties(std::string& out, const World& world, ObjectId object, const Look& look) {
    const Kind& kind = world.scene().kindOf(object);
    for (const Property property : (kind.bindable | (kind.settable & behaviourProperties)) & optionalProperties) {
        const PropertyRow& row = rowOf(property);
        const double value = row.field.home == Home::Look ? row.field.get(&look) : world.property(object, property);
        out.append(",\"").append(row.name).append("\":");
        if (row.type.form == Form::Color) {
            out += '"';
            appendColor(out, fromNumber<Color>(value));
            out += '"';
        } else {
            appendNumber(out, value, propertyDecimals);
        }
    }
}

void appendVariables(std::string& out, const World& world, ObjectId object) {
    const std::vector<NamedValue> all = world.visibleVariables(object);
    for (const NamedValue& variable : all) {
        out += &variable == all.data() ? R"(,"vars":{)" : ",";
        appendJson(out, variable.name);
        out += ':';
        if (const double* const number = std::get_if<double>(&variable.value))
            appendNumber(out, *number, variableDecimals);
        else
            appendJson(out, std::get<std::string_view>(variable.value));
    }
    out += all.empty() ? "" : "}";
}

} // namespace

void appendTraceLine(std::string& out, std::string_view id, const World& world, ObjectId object, Time time) {
    const Scene& scene = world.scene();
    const Pose pose = world.pose(object, time);
    Look spare;
    const Look& look = world.look(object, time, spare);
    const ResourceId sheet = world.animation(object).sheet;
    const Cell cell = world.cell(object, time);
    out += R"({"t":)";
    appendNumber(out, toMilliseconds(time), timeDecimals);
    out += R"(,"id":)";
    appendJson(out, id);
    out += R"(,"st":)";
    appendJson(out, scene.stateNames[world.machine(object).stateName]);
    appendField(out, R"(,"x":)", pose[Channel::X]);
    appendField(out, R"(,"y":)", pose[Channel::Y]);
    appendField(out, R"(,"w":)", look.size.x);
    appendField(out, R"(,"h":)", look.size.y);
    appendField(out, R"(,"ang":)", pose[Channel::Ang]);
    appendField(out, R"(,"sx":)", pose[Channel::Sx]);
    appendField(out, R"(,"sy":)", pose[Channel::Sy]);
    appendField(out, R"(,"al":)", pose[Channel::Al]);
    out += R"(,"res":)";
    appendJson(out, sheet == none ? std::string_view() : scene.resources[sheet].id);
    appendField(out, R"(,"row":)", cell.row);
    appendField(out, R"(,"col":)", cell.column);
    out += world.machine(object).paused ? R"(,"paused":true)" : R"(,"paused":false)";
    appendOptionalProperties(out, world, object, look);
    if (const Caption* const caption = world.caption(object)) {
        out += R"(,"text":)";
        appendJson(out, caption->text.plain);
    }
    if (scene.variableSlots > 0)
        appendVariables(out, world, object);
    out += "}\n";
}

} // namespace sp::app
