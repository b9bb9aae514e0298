#include "app/ui/inspector.hpp"
#include "app/ui/object_report.hpp"
#include "engine/base/text.hpp"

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

/// A list opens to show all its items.
void drawList(const World& world, const VariableReport& list) {
    ImGui::PushID(static_cast<int>(list.items.first));
    const bool isOpen =
        ImGui::TreeNodeEx("##list", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    ImGui::PopID();
    ImGui::SameLine(ImGui::GetTreeNodeToLabelSpacing());
    drawValue(list.name, list.value);
    ImGui::Indent();
    drawRows(isOpen ? list.items.count : 0, [&](std::size_t item) {
        text(std::to_string(item), ink::faint);
        ImGui::SameLine(80);
        text(itemText(world, list.type, list.items.first + static_cast<Index>(item)));
    });
    ImGui::Unindent();
}

} // namespace

void drawVariables(const World& world, ObjectId owner, std::string_view title) {
    const std::vector<VariableReport> variables = reportVariables(world, owner);
    if (variables.empty())
        return;
    ImGui::Separator();
    text(title, ink::accent);
    drawFirstOf(variables, [&](const VariableReport& variable) {
        if (variable.items.count > 0)
            drawList(world, variable);
        else
            drawValue(variable.name, variable.value);
        drawLiveValue(variable.liveValue);
    });
}

void drawDetails(const World& world, ObjectId object) {
    const Scene& scene = world.scene();
    const Machine& machine = world.machine(object);
    const Location where = scene.sources.locate(scene.kindOf(object).line);
    text(fmt::format("{}:{}", printable(where.file->path.name(), 40), where.line), ink::faint);
    if (const std::string_view state = scene.stateName(machine.state); !state.empty()) {
        ImGui::SameLine();
        text(printable(state, 60), ink::cool);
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
    drawVariables(world, object, "Variables");
    for (ObjectId outer = scene.objects[object].parent; outer != none; outer = scene.objects[outer].parent)
        drawVariables(world, outer, "Variables of " + nameOf(scene, outer));
}

} // namespace sp::app
