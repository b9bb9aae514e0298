#include "app/ui/object_report.hpp"

#include "engine/base/text.hpp"
#include "engine/language/colors.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::app {
namespace {

constexpr std::size_t longestValue = 200;
constexpr const char* nothing = "none";

/// As a string is written in an expression.
std::string inQuotes(std::string_view text) {
    return '\'' + printable(text, longestValue) + '\'';
}

std::string resourceName(const Scene& scene, ResourceId id) {
    return id == none ? nothing : printable(scene.resources[id].id, longestValue);
}

/// The picture's properties are kept together, and so are not among those that the world gives as numbers.
std::string pictureProperty(const World& world, ObjectId object, Property property) {
    const Animation& animation = world.animation(object);
    if (animation.sheet == none)
        return nothing;
    const Sheet& sheet = world.scene().sheet(animation.sheet);
    const AnimationChange settings = animation.settings();
    const Cell cell = world.cell(object, world.now());
    switch (ordinal(property)) {
    case ordinal("res"_property): return resourceName(world.scene(), animation.sheet);
    case ordinal("frame"_property):
        return sheet.clips && !sheet.clips->nameOf(cell.column).empty()
                   ? printable(sheet.clips->nameOf(cell.column), longestValue)
                   : fmt::format("row {}, column {}", cell.row, cell.column);
    case ordinal("r"_property): return std::to_string(settings.row.value_or(0));
    case ordinal("r2"_property): return std::to_string(settings.lastRow.value_or(0));
    case ordinal("c1"_property): return std::to_string(settings.firstColumn.value_or(0));
    case ordinal("c2"_property): return std::to_string(settings.lastColumn.value_or(0));
    case ordinal("ft"_property):
        return settings.frameTime ? formatNumber(toMilliseconds(*settings.frameTime)) : "the file's";
    default: SP_ASSERT(property == "loop"_property); return settings.loops.value_or(true) ? "1" : "0";
    }
}

void describe(PropertyReport& report, const World& world, ObjectId object, Property property) {
    const ValueType& type = rowOf(property).type;
    const double value = world.property(object, property);
    if (type.form == Form::Color) {
        appendColor(report.value, report.swatch.emplace(fromNumber<Color>(value)));
    } else if (type.form == Form::Choice) {
        report.value = type.choices[fromNumber<Index>(value)];
    } else if (type.form == Form::Font) {
        report.value = resourceName(world.scene(), fromNumber<ResourceId>(value));
    } else if (type.form == Form::Easing) {
        const auto easing = fromNumber<Index>(value);
        report.value = easing == none ? "linear" : world.scene().easings[easing].name();
    } else if (type.form == Form::Phrase) {
        const Caption* const caption = world.caption(object);
        report.value = caption == nullptr ? nothing : inQuotes(caption->text.plain);
    } else {
        report.value = formatNumber(value, 2);
    }
}

std::string listText(const World& world, expr::Type type, Range addresses) {
    constexpr Index mostShown = 8;
    std::string text = fmt::format("[{}]", addresses.count);
    for (const Index address : Range{addresses.first, std::min(addresses.count, mostShown)})
        text += (address == addresses.first ? " " : ", ") + itemText(world, type, address);
    return addresses.count > mostShown ? text + ", ..." : text;
}

void addWithNested(std::vector<CommandReport>& reports, const Scene& scene, CommandReport report) {
    using enum CommandReport::Status;
    const Clauses& clauses = scene.clausesOf(scene.commands[report.command]);
    if ((report.status == Waits || report.status == Watches || report.status == Holds) && clauses.conditionText != none)
        report.condition = printable(scene.conditionTexts[clauses.conditionText], longestValue);
    const Index depth = report.depth;
    reports.push_back(std::move(report));
    for (const CommandId nested : clauses.nested)
        addWithNested(reports, scene, {.command = nested, .status = IsNested, .depth = depth + 1});
}

} // namespace

std::string nameOf(const Scene& scene, ObjectId object) {
    const Kind& kind = scene.kindOf(object);
    const std::string id =
        kind.id.empty() ? fmt::format("(line {})", scene.sources.locate(kind.line).line) : scene.idOf(object);
    return printable(kind.label.empty() ? id : id + "  " + kind.label, 100);
}

std::vector<PropertyReport> reportProperties(const World& world, ObjectId object) {
    constexpr PropertySet placing =
        propertiesIn(Home::Pose) | PropertySet{"w"_property, "h"_property, "px"_property, "py"_property, "z"_property};
    PropertySet telling = placing | world.scene().kindOf(object).settable;
    if (world.animation(object).sheet != none)
        telling.add("frame"_property);

    std::vector<PropertyReport> reports;
    for (const Property property : allProperties) {
        PropertyReport report{.name = name(property), .value = {}, .isDefault = !telling.has(property)};
        if (rowOf(property).field.home == Home::Animation)
            report.value = pictureProperty(world, object, property);
        else
            describe(report, world, object, property);
        if (const LiveValue* const live = world.liveValue(object, property))
            report.liveValue = printable(live->text, longestValue);
        reports.push_back(std::move(report));
    }
    return reports;
}

std::string itemText(const World& world, expr::Type type, Index address) {
    const Variables& variables = world.state().variables;
    return type == expr::Type::String ? inQuotes(variables.string(address))
                                      : formatNumber(variables.number(address), 2);
}

std::vector<VariableReport> reportVariables(const World& world, ObjectId object) {
    const Scene& scene = world.scene();
    std::vector<VariableReport> reports;
    forEachVariable(scene, object, [&](const Variable& variable, Range addresses) {
        if (variable.name.empty()) // one of the engine's own
            return;
        const Argument& start = scene.arguments[variable.starts.first];
        reports.push_back({
            .name = variable.name,
            .value = variable.isList ? listText(world, variable.type, addresses)
                                     : itemText(world, variable.type, addresses.first),
            .liveValue =
                start.sort == Argument::Sort::Live ? printable(scene.liveValues[start.code].text, longestValue) : "",
            .items = {addresses.first, variable.isList ? addresses.count : 0},
            .type = variable.type,
        });
    });
    return reports;
}

std::vector<CommandReport> reportCommands(const World& world, ObjectId object) {
    using enum CommandReport::Status;
    const Scene& scene = world.scene();
    const Machine& machine = world.machine(object);
    std::vector<CommandReport> reports;
    if (machine.state == none || machine.halted)
        return reports;
    for (const Activity& activity : world.activities(object)) {
        const CommandReport::Status status = activity.isWaiting ? Waits : activity.progress ? Runs : Flies;
        addWithNested(reports, scene, {activity.command, status, activity.progress.value_or(0)});
        for (const CommandId next :
             RangeOf<CommandId>{activity.command.plus(1), scene.commands[activity.command].rest - 1})
            addWithNested(reports, scene, {next, IsQueued});
    }
    std::vector<StateId> states = {machine.state};
    if (const StateId common = scene.kindOf(object).common; common != none)
        states.push_back(common);
    for (const StateId state : states) {
        for (const Tag list : scene.states[state].lists& inputTags) {
            const CommandId first = state == machine.state ? world.armed(object, list) : scene.headOf(state, list);
            for (const CommandId command : RangeOf<CommandId>{first, scene.commands[first].rest})
                addWithNested(reports, scene, {command, Listens});
        }
    }
    for (const StateId state : states) {
        for (const CommandId when : scene.states[state].whens)
            addWithNested(reports, scene, {when, world.whenHolds(object, when) ? Holds : Watches});
    }
    return reports;
}

} // namespace sp::app
