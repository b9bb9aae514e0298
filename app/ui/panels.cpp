#include "app/ui/panels.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace {

constexpr float margin = 14;

sf::FloatRect endPanel() {
    const sf::FloatRect covered(ImGui::GetWindowPos().x, ImGui::GetWindowPos().y, ImGui::GetWindowWidth(),
                                ImGui::GetWindowHeight());
    ImGui::End();
    return covered;
}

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

void textIfItFits(const std::string& words, ImU32 color) {
    if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetContentRegionAvail().x)
        return;
    text(words, color);
    ImGui::SameLine(0, 16);
}

void drawTrack(Playback& playback) {
    const Timeline& timeline = playback.timeline();
    const Time now = playback.destination().value_or(playback.time());
    const auto length = static_cast<double>(std::max({timeline.length(), now, tickLength}));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
    ImGui::InvisibleButton("track", {width, 20});
    if (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) {
        const double share = std::clamp((ImGui::GetIO().MousePos.x - corner.x) / width, 0.0F, 1.0F);
        const Time picked = static_cast<Time>(share * length) / tickLength * tickLength;
        playback.setPaused(true);
        if (picked != now)
            playback.seek(picked);
    }

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto at = [&](Time time) {
        return corner.x + width * static_cast<float>(static_cast<double>(time) / length);
    };
    const float middle = corner.y + 10;
    canvas.AddRectFilled({corner.x, middle - 3}, {corner.x + width, middle + 3}, ImGui::GetColorU32(ImGuiCol_FrameBg),
                         3);
    canvas.AddRectFilled({corner.x, middle - 3}, {at(playback.time()), middle + 3}, ink::accent, 3);
    float marked = -1;
    for (const Input& input : timeline.inputs()) {
        const bool isPress = input.type == Input::Type::Press || input.type == Input::Type::KeyDown;
        if (isPress && static_cast<double>(input.time) <= length && at(input.time) >= marked + 2) {
            marked = at(input.time);
            canvas.AddRectFilled({marked - 1, middle - 9}, {marked + 1, middle - 4}, ink::cool);
        }
    }
    canvas.AddCircleFilled({at(now), middle}, 7, ink::plain);
}

} // namespace

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string clockText(Time time) {
    const Time hundredths = tickAtOrAfter(std::max<Time>(time, 0)) / tickLength;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

sf::FloatRect drawErrors(const Workspace& workspace, const Diagnostics& errors, ImVec2 room,
                         std::vector<Action>& actions) {
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, {room.x, std::clamp(room.y - 2 * margin, 1.0F, std::max(room.y * 0.65F, 300.0F))});
    ImGui::PushStyleColor(ImGuiCol_Border, ink::error);
    beginPanel("errors", {room.x / 2, margin}, {0.5F, 0}, {std::min(room.x - 2 * margin, 860.0F), 0});
    ImGui::PopStyleColor();
    heading(counted(errors.count(Severity::Error), "error"), ink::error);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 90);
    if (ImGui::Button("Hide (F10)", {90, 0}))
        actions.push_back(Action::DismissErrors);
    if (!workspace.hasFailedLoad())
        wrappedText("The rest of the scene plays on.", ink::faint);
    else if (workspace.playback() != nullptr)
        wrappedText("The last good scene plays on until the file is mended and saved.", ink::faint);
    else
        wrappedText("It will play as soon as the file is mended and saved.", ink::faint);

    for (const Diagnostic& diagnostic : errors.kept()) {
        if (diagnostic.severity != Severity::Error)
            continue;
        ImGui::Spacing();
        text(fmt::format("{}, line {}", std::filesystem::path(diagnostic.file).filename().string(), diagnostic.line),
             ink::accent);
        wrappedText(diagnostic.message);
        if (!diagnostic.source.empty())
            drawSource(diagnostic);
    }
    return endPanel();
}

sf::FloatRect drawHelp(ImVec2 room) {
    ImGui::SetNextWindowSizeConstraints({0, 0}, room);
    beginPanel("help", {room.x / 2, room.y / 2}, {0.5F, 0.5F}, {0, 0});
    heading("Keys");
    ImGui::Spacing();
    for (const Shortcut& shortcut : shortcuts) {
        text(shortcut.alone == sf::Keyboard::Unknown ? "" : name(static_cast<Key>(shortcut.alone)), ink::accent);
        ImGui::SameLine(52);
        text(fmt::format("Ctrl+{}", name(static_cast<Key>(shortcut.withControl))), ink::accent);
        ImGui::SameLine(142);
        text(shortcut.meaning);
    }
    ImGui::Spacing();
    wrappedText("Drop a scene here to play it. Save it, and it reloads.", ink::faint);
    return endPanel();
}

void drawTimeBar(Playback& playback, ImVec2 room, std::vector<Action>& actions) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    beginPanel("time", {0, room.y}, {0, 0}, {room.x, timeBarHeight},
               ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    drawTrack(playback);
    const auto button = [&](const char* label, Action action, float width = 0) {
        if (ImGui::Button(label, {width, 0}))
            actions.push_back(action);
        ImGui::SameLine(0, 4);
    };
    button(playback.isPaused() ? "Play" : "Pause", Action::Pause, 58);
    button("\u2190", Action::StepBack);
    button("\u2192", Action::Step);
    const bool isWide = room.x >= 480;
    if (isWide)
        button("Restart", Action::Restart);
    ImGui::SameLine(0, 14);
    text(clockText(playback.time()), ink::accent);
    ImGui::SameLine(0, 4);
    text("/ " + clockText(playback.timeline().length()), ink::faint);
    ImGui::SameLine(0, 14);
    if (isWide) {
        button("\u2212", Action::Slower);
        button("+", Action::Faster);
    }
    textIfItFits(" \u00d7" + formatNumber(playback.speed(), 4), ink::plain);
    if (playback.timeline().isReplaying())
        textIfItFits("Replaying; a click takes over", ink::cool);
    if (playback.isRecording())
        textIfItFits("Recording", ink::error);
    textIfItFits(fmt::format("seed {}", playback.seed()), ink::faint);
    ImGui::End();
}

void drawNotice(std::string_view words, ImVec2 room) {
    beginPanel("notice", {room.x / 2, room.y - margin}, {0.5F, 1}, {0, 0},
               ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(room.x - 3 * margin);
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

} // namespace sp::app
