#include "app/ui/time_bar.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::app {
namespace {

void textIfItFits(const std::string& words, ImU32 color) {
    if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetContentRegionAvail().x)
        return;
    text(words, color);
    ImGui::SameLine(0, 16);
}

void drawTrack(const Session& session, Actions& actions) {
    const Timeline& timeline = session.timeline();
    const Time now = session.transport().position();
    const auto length = static_cast<double>(std::max({timeline.length(), now, tickLength}));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
    ImGui::InvisibleButton("track", {width, 20});
    if (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) {
        const double share = std::clamp((ImGui::GetIO().MousePos.x - corner.x) / width, 0.0F, 1.0F);
        const Time picked = static_cast<Time>(share * length) / tickLength * tickLength;
        actions.emplace_back(action::Scrub{picked});
    }

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto at = [&](Time time) {
        return corner.x + width * static_cast<float>(static_cast<double>(time) / length);
    };
    const float middle = corner.y + 10;
    canvas.AddRectFilled({corner.x, middle - 3}, {corner.x + width, middle + 3}, ImGui::GetColorU32(ImGuiCol_FrameBg),
                         3);
    canvas.AddRectFilled({corner.x, middle - 3}, {at(session.transport().time), middle + 3}, ink::accent, 3);
    float marked = -1;
    for (const Input& input : timeline.run().inputs) {
        if (isPress(input) && static_cast<double>(input.time) <= length && at(input.time) >= marked + 2) {
            marked = at(input.time);
            canvas.AddRectFilled({marked - 1, middle - 9}, {marked + 1, middle - 4}, ink::cool);
        }
    }
    canvas.AddCircleFilled({at(now), middle}, 7, ink::plain);
}

} // namespace

void drawTimeBar(const Session& session, ImVec2 room, Actions& actions) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    beginPanel("time", {0, room.y}, {0, 0}, {room.x, timeBarHeight},
               ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    drawTrack(session, actions);
    const auto button = [&](const char* label, Operation operation, float width = 0) {
        if (ImGui::Button(label, {width, 0}))
            actions.emplace_back(operation);
        ImGui::SameLine(0, 4);
    };
    button(session.transport().isPaused ? "Play" : "Pause", Operation::Pause, 58);
    button("\u2190", Operation::StepBack);
    button("\u2192", Operation::Step);
    const bool isWide = room.x >= 480;
    if (isWide)
        button("Restart", Operation::Restart);
    ImGui::SameLine(0, 14);
    text(clockText(session.transport().time), ink::accent);
    ImGui::SameLine(0, 4);
    text("/ " + clockText(session.timeline().length()), ink::faint);
    ImGui::SameLine(0, 14);
    if (isWide) {
        button("\u2212", Operation::Slower);
        button("+", Operation::Faster);
    }
    textIfItFits(" \u00d7" + formatNumber(session.transport().speed, 4), ink::plain);
    if (session.timeline().isReplaying())
        textIfItFits("Replaying; a click takes over", ink::cool);
    if (session.isRecording())
        textIfItFits("Recording", ink::error);
    textIfItFits(fmt::format("seed {}", session.timeline().run().seed), ink::faint);
    ImGui::End();
}

} // namespace sp::app
