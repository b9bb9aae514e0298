#include "app/ui/inspector.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace {

/// In as many columns as the longest name leaves room for.
void drawGrid(const char* id, std::span<const NamedValue> values) {
    constexpr float roomForNumber = 64;
    float widest = 0;
    for (const NamedValue& value : values)
        widest = std::max(widest, ImGui::CalcTextSize(printable(value.name, 30).c_str()).x);
    const int columns = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / (widest + roomForNumber)), 1, 3);
    if (!ImGui::BeginTable(id, columns, ImGuiTableFlags_SizingStretchSame))
        return;
    for (const NamedValue& value : values) {
        ImGui::TableNextColumn();
        text(printable(value.name, 30), ink::faint);
        ImGui::SameLine(0, 5);
        const double* const number = std::get_if<double>(&value.value);
        text(number != nullptr ? formatNumber(*number, 2) : quote(std::get<std::string_view>(value.value)));
    }
    ImGui::EndTable();
}

void drawProperties(const World& world, ObjectId object) {
    using enum Channel;
    const Pose pose = world.pose(object, world.now());
    const Look& look = world.look(object);
    const std::array<NamedValue, 12> values = {{{"x", pose[X]},
                                                {"y", pose[Y]},
                                                {"ang", pose[Ang]},
                                                {"w", look.size.x},
                                                {"h", look.size.y},
                                                {"al", pose[Al]},
                                                {"sx", pose[Sx]},
                                                {"sy", pose[Sy]},
                                                {"z", look.z},
                                                {"px", look.pivot.x},
                                                {"py", look.pivot.y},
                                                {"t", toMilliseconds(world.timeInState(object))}}};
    drawGrid("properties", values);
    if (const ResourceId sheet = world.animation(object).sheet; sheet != none)
        wrappedText(fmt::format("res {}, row {}, column {}", quote(world.scene().resources[sheet].id),
                                world.cell(object, world.now()).row, world.cell(object, world.now()).column),
                    ink::faint);
    if (const Caption* const caption = world.caption(object))
        wrappedText("text " + quote(caption->text), ink::faint);
}

void drawLine(const Scene& scene, Line line, ImU32 color) {
    const Location where = scene.sources.locate(line);
    wrappedText(fmt::format("{}:  {}", where.line, printable(trim(where.text), 120)), color);
}

void drawActivity(const Scene& scene, const Activity& activity) {
    const Command& command = scene.commands[activity.command];
    text(name(command.tag), ink::accent);
    ImGui::SameLine(70);
    if (activity.isWaiting)
        text("waits for", ink::accent);
    else if (activity.progress)
        ImGui::ProgressBar(static_cast<float>(*activity.progress), {-1, ImGui::GetTextLineHeight()}, "");
    else
        text("flies on", ink::faint);
    if (activity.isWaiting) {
        const Clauses& clauses = scene.clausesOf(command);
        wrappedText(printable(scene.conditionTexts[clauses.conditionText], 300));
    }
    drawLine(scene, command.line, ink::faint);
}

} // namespace

void drawDetails(const World& world, ObjectId object) {
    const Scene& scene = world.scene();
    const Machine& machine = world.machine(object);
    const Location where = scene.sources.locate(scene.kindOf(object).line);
    text(machine.state == none ? "A still picture" : "In state", ink::faint);
    ImGui::SameLine();
    text(printable(scene.stateName(machine.state), 60), ink::cool);
    if (machine.halted || machine.paused) {
        ImGui::SameLine();
        text(machine.halted ? "halted" : "paused", machine.halted ? ink::error : ink::accent);
    }
    ImGui::SameLine();
    text(fmt::format("  {}:{}", printable(where.file->path.name(), 40), where.line), ink::faint);
    drawProperties(world, object);
    if (!world.activities(object).empty() || world.listens(object, inputTags))
        ImGui::Separator();
    for (const Activity& activity : world.activities(object))
        drawActivity(scene, activity);
    for (const Tag list : inputTags) {
        if (!world.listens(object, {list}))
            continue;
        text(name(list), ink::good);
        ImGui::SameLine(70);
        text("listens", ink::faint);
        drawLine(scene, scene.commands[world.armed(object, list)].line, ink::faint);
    }
    if (const std::vector<NamedValue> variables = world.visibleVariables(object); !variables.empty()) {
        ImGui::Separator();
        constexpr std::size_t mostShown = 300; // one list may have 100,000 items
        drawGrid("variables", std::span(variables).first(std::min(variables.size(), mostShown)));
        if (variables.size() > mostShown)
            text(fmt::format("and {} more", variables.size() - mostShown), ink::faint);
    }
}

} // namespace sp::app
