#include "app/ui/panels.hpp"

#include "app/io/output.hpp"
#include "app/ui/shortcuts.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

namespace sp::app {
namespace {

constexpr float margin = 14;

/// The source line on a dark strip, with the culprit in colour.
void drawSource(const Diagnostic& diagnostic) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    canvas.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, ImGui::GetColorU32(ImGuiCol_ChildBg), 4);
    const auto widthOf = [&](Index characters) {
        const std::string start = printable(diagnostic.source, characters);
        const bool isCut = start != diagnostic.source;
        return ImGui::CalcTextSize(start.data(), start.data() + start.size() - (isCut ? 3 : 0)).x;
    };
    const float from = widthOf(diagnostic.culprit.first);
    const float to = widthOf(diagnostic.culprit.end());
    const float left = corner.x + 8 - std::clamp(to + 24 - size.x, 0.0F, from);
    canvas.PushClipRect({corner.x + 4, corner.y}, {corner.x + size.x - 4, corner.y + size.y}, true);
    canvas.AddText({left, corner.y + 3}, ink::faint, diagnostic.source.c_str());
    canvas.AddRectFilled({left + from, corner.y + size.y - 4}, {left + to, corner.y + size.y - 2}, ink::error);
    canvas.PopClipRect();
    ImGui::Dummy(size);
}

} // namespace

PanelArea drawErrors(const Project& project, const Diagnostics& errors, ImVec2 room, Actions& actions) {
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, {room.x, std::clamp(room.y - 2 * margin, 1.0F, std::max(room.y * 0.65F, 300.0F))});
    ImGui::PushStyleColor(ImGuiCol_Border, ink::error);
    beginPanel("errors", {room.x / 2, margin}, {0.5F, 0}, {std::min(room.x - 2 * margin, 860.0F), 0});
    ImGui::PopStyleColor();
    heading(counted(errors.count(Severity::Error), "error"), ink::error);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 90);
    if (ImGui::Button(project.interests().keys.contains(*keyNamed("F10")) ? "Hide" : "Hide (F10)", {90, 0}))
        actions.emplace_back(Operation::DismissErrors);
    if (!project.hasFailedLoad())
        wrappedText("The rest of the scene plays on.", ink::faint);
    else if (project.session() != nullptr)
        wrappedText("The last good scene plays on until the file is mended and saved.", ink::faint);
    else
        wrappedText("It will play as soon as the file is mended and saved.", ink::faint);

    for (const Diagnostic& diagnostic : errors.kept()) {
        if (diagnostic.severity != Severity::Error)
            continue;
        ImGui::Spacing();
        text(fmt::format("{}, line {}", files::Path(diagnostic.file).name(), diagnostic.line), ink::accent);
        wrappedText(diagnostic.message);
        if (!diagnostic.source.empty())
            drawSource(diagnostic);
    }
    return endPanel();
}

PanelArea drawHelp(const SceneInterests& interests, ImVec2 room) {
    ImGui::SetNextWindowSizeConstraints({0, 0}, room);
    beginPanel("help", {room.x / 2, room.y / 2}, {0.5F, 0.5F}, {0, 0});
    heading("Keys");
    ImGui::Spacing();
    for (const Shortcut& shortcut : shortcuts) {
        const std::optional<Key> alone = keyNamed(shortcut.alone);
        text(alone && !interests.keys.contains(*alone) ? shortcut.alone : "", ink::accent);
        ImGui::SameLine(52);
        text(fmt::format("Ctrl+{}", shortcut.withControl), ink::accent);
        ImGui::SameLine(142);
        text(shortcut.meaning);
    }
    ImGui::Spacing();
    wrappedText("Drop a scene here to play it. Save it, and it reloads.", ink::faint);
    return endPanel();
}

void drawNotice(std::string_view words, std::optional<double> progress, ImVec2 room) {
    beginPanel("notice", {room.x / 2, room.y - margin}, {0.5F, 1}, {0, 0},
               ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(room.x - 3 * margin);
    text(words);
    ImGui::PopTextWrapPos();
    if (progress)
        ImGui::ProgressBar(static_cast<float>(*progress), {ImGui::GetItemRectSize().x, 4}, "");
    ImGui::End();
}

} // namespace sp::app
