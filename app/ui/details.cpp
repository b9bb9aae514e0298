#include "app/ui/details.hpp"

#include "app/ui/widgets.hpp"
#include "engine/base/text.hpp"
#include "engine/load/numbers.hpp"
#include "engine/scene/object_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace sp::app {
namespace {

/// Of commands, and of one owner's variables. More would take long to draw, and nobody would read them.
constexpr std::size_t mostShown = 300;

template <class Row, class DrawRow>
void drawFirstOf(const std::vector<Row>& rows, DrawRow drawRow) {
    std::ranges::for_each(std::span(rows).first(std::min(rows.size(), mostShown)), drawRow);
    if (rows.size() > mostShown)
        text(fmt::format("and {} more", rows.size() - mostShown), ink::faint);
}

void drawValue(std::string_view name, std::string_view value, std::optional<Color> swatch = std::nullopt) {
    text(name, ink::faint);
    ImGui::SameLine(0, 5);
    if (swatch) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float side = ImGui::GetTextLineHeight();
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + side, corner.y + side},
                                                  IM_COL32(swatch->r, swatch->g, swatch->b, swatch->a), 3);
        ImGui::Dummy({side, side});
        ImGui::SameLine(0, 5);
    }
    wrappedText(value);
}

void drawLiveValue(const std::string& written) {
    if (written.empty())
        return;
    ImGui::Indent();
    wrappedText(written, ink::cool);
    ImGui::Unindent();
}

/// The short ones go three to a line, and each of the others has a line to itself.
void drawProperties(const std::vector<PropertyReport>& properties, bool defaults) {
    const auto isShort = [](const PropertyReport& property) {
        return property.liveValue.empty() && !property.swatch && property.name.size() + property.value.size() <= 11;
    };
    if (ImGui::BeginTable(defaults ? "defaults" : "properties", 3, ImGuiTableFlags_SizingStretchSame)) {
        for (const PropertyReport& property : properties) {
            if (property.isDefault == defaults && isShort(property)) {
                ImGui::TableNextColumn();
                drawValue(property.name, property.value);
            }
        }
        ImGui::EndTable();
    }
    for (const PropertyReport& property : properties) {
        if (property.isDefault == defaults && !isShort(property)) {
            drawValue(property.name, property.value, property.swatch);
            drawLiveValue(property.liveValue);
        }
    }
}

void drawStatus(const CommandReport& report) {
    using enum CommandReport::Status;
    switch (report.status) {
    case Runs: return ImGui::ProgressBar(static_cast<float>(report.progress), {-1, ImGui::GetTextLineHeight()}, "");
    case Flies: return text("flies on", ink::faint);
    case Waits: return wrappedText("waits for " + report.condition, ink::accent);
    case IsQueued: return text("comes after that", ink::faint);
    case Listens: return text("listens", ink::faint);
    case Watches: return wrappedText("not yet: " + report.condition);
    case Holds: return wrappedText("holds: " + report.condition, ink::good);
    case IsNested: return ImGui::NewLine();
    }
}

void drawCommands(const Scene& scene, const std::vector<CommandReport>& reports) {
    Line shown = 0;
    drawFirstOf(reports, [&](const CommandReport& report) {
        const Command& command = scene.commands[report.command];
        const Location where = scene.sources.locate(command.line);
        const float indent = 14 * static_cast<float>(std::min<Index>(report.depth, 8));
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
        text(name(command.tag), report.depth > 0 ? ink::cool : processTags.has(command.tag) ? ink::accent : ink::good);
        ImGui::SameLine(70 + indent);
        drawStatus(report);
        if (std::exchange(shown, command.line) != command.line) {
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
            wrappedText(fmt::format("{}:  {}", where.line, printable(trim(where.text), 120)), ink::faint);
        }
    });
}

/// Its name opens a list of the object's states, to go to.
void drawState(const World& world, ObjectId object, Actions& actions) {
    const Scene& scene = world.scene();
    text(printable(scene.stateName(world.machine(object).state), 60), ink::cool);
    const bool isNameClicked = ImGui::IsItemClicked();
    ImGui::SameLine();
    if (ImGui::SmallButton("go...") || isNameClicked)
        ImGui::OpenPopup("states");
    if (!ImGui::BeginPopup("states"))
        return;
    for (const StateId state : scene.kindOf(object).states) {
        ImGui::PushID(static_cast<int>(state));
        if (ImGui::Selectable("##state"))
            actions.emplace_back(Input{.type = Input::Type::Go,
                                       .text = std::string(scene.stateName(state)),
                                       .object = nameToFind(scene, object)});
        ImGui::PopID();
        ImGui::SameLine();
        text(printable(scene.stateName(state), 60));
    }
    ImGui::EndPopup();
}

/// Nothing if it is no number that an input file can hold.
std::optional<double> typedNumber(std::string_view typed) {
    try {
        const std::optional<double> number = load::parseNumber(typed);
        return number && allows(Domain::Any, *number) ? number : std::nullopt;
    } catch (const expr::Error&) {
        return std::nullopt;
    }
}

} // namespace

void Details::draw(const World& world, ObjectId object, Actions& actions) {
    if (object == none)
        wrappedText("Pick an object in the list, or Ctrl+click it in the scene; again for the one beneath. Ctrl+drag "
                    "or the arrows move it.",
                    ink::faint);
    else
        drawObject(world, object, actions);
    drawVariables(world, none, "Shared variables", actions);
}

void Details::offerAssignment(const World& world, ObjectId owner, const std::string& name, expr::Type type,
                              Index address, Actions& actions) {
    ImGui::PushID(static_cast<int>(address));
    if (ImGui::IsItemClicked()) {
        const Variables& variables = world.state().variables;
        typed_ = type == expr::Type::String ? variables.string(address) : formatNumber(variables.number(address), 6);
        typed_.resize(limits::stringBytes + 1);
        ImGui::OpenPopup("assign");
    }
    if (ImGui::BeginPopup("assign")) {
        text(printable(name, 40) + " =", ink::accent);
        if (ImGui::IsWindowAppearing())
            ImGui::SetKeyboardFocusHere();
        const bool isEntered =
            ImGui::InputText("##value", typed_.data(), typed_.size(),
                             ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        const std::string typed = typed_.substr(0, typed_.find('\0'));
        const std::optional<double> number = typedNumber(typed);
        if (type == expr::Type::Number && !number) {
            text("It holds a number", ink::error);
        } else if (isEntered) {
            Input input{.type = Input::Type::Set,
                        .text = name,
                        .value = typed,
                        .object = owner == none ? "" : nameToFind(world.scene(), owner)};
            if (type == expr::Type::Number)
                input.value = number.value_or(0);
            actions.emplace_back(std::move(input));
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
}

/// A list opens to show all its items.
void Details::drawItems(const World& world, ObjectId owner, const VariableReport& list, Actions& actions) {
    ImGui::PushID(static_cast<int>(list.items.first));
    const bool isOpen =
        ImGui::TreeNodeEx("##list", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    ImGui::PopID();
    ImGui::SameLine(ImGui::GetTreeNodeToLabelSpacing());
    drawValue(printable(list.name, 30), list.value);
    ImGui::Indent();
    drawRows(isOpen ? list.items.count : 0, [&](std::size_t item) {
        const Index address = list.items.first + static_cast<Index>(item);
        ImGui::BeginGroup();
        text(std::to_string(item), ink::faint);
        ImGui::SameLine(56);
        text(itemText(world, list.type, address));
        ImGui::EndGroup();
        offerAssignment(world, owner, fmt::format("{}[{}]", list.name, item), list.type, address, actions);
    });
    ImGui::Unindent();
}

void Details::drawVariables(const World& world, ObjectId owner, std::string_view title, Actions& actions) {
    const std::vector<VariableReport> variables = reportVariables(world, owner);
    if (variables.empty())
        return;
    ImGui::Separator();
    text(title, ink::accent);
    drawFirstOf(variables, [&](const VariableReport& variable) {
        if (variable.items.count > 0)
            return drawItems(world, owner, variable, actions);
        ImGui::BeginGroup();
        drawValue(printable(variable.name, 30), variable.value);
        ImGui::EndGroup();
        if (variable.liveValue.empty())
            offerAssignment(world, owner, variable.name, variable.type, variable.items.first, actions);
        drawLiveValue(variable.liveValue);
    });
}

void Details::drawObject(const World& world, ObjectId object, Actions& actions) {
    const Scene& scene = world.scene();
    const Machine& machine = world.machine(object);
    const Location where = scene.sources.locate(scene.kindOf(object).line);
    text(fmt::format("{}:{}", printable(where.file->path.name(), 40), where.line), ink::faint);
    if (!scene.stateName(machine.state).empty() || scene.kindOf(object).states.count > 1) {
        ImGui::SameLine();
        drawState(world, object, actions);
    }
    if (machine.halted || machine.paused) {
        ImGui::SameLine();
        text(machine.halted ? "halted" : "paused", machine.halted ? ink::error : ink::accent);
    }
    ImGui::SameLine(0, 12);
    drawValue("t", formatNumber(toMilliseconds(world.timeInState(object)), 0));

    const std::vector<PropertyReport> properties = reportProperties(world, object);
    drawProperties(properties, false);
    if (ImGui::TreeNodeEx("Properties left at their defaults", ImGuiTreeNodeFlags_NoTreePushOnOpen))
        drawProperties(properties, true);
    if (const std::vector<CommandReport> commands = reportCommands(world, object); !commands.empty()) {
        ImGui::Separator();
        drawCommands(scene, commands);
    }
    drawVariables(world, object, "Variables", actions);
    for (ObjectId outer = scene.objects[object].parent; outer != none; outer = scene.objects[outer].parent)
        drawVariables(world, outer, "Variables of " + nameOf(scene, outer), actions);
}

} // namespace sp::app
