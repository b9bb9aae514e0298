#include "app/ui/widgets.hpp"

#include <algorithm>
#include <initializer_list>

namespace sp::app {

void applyStyle(ImGuiStyle& style) {
    style.WindowPadding = {14, 12};
    style.FramePadding = {9, 4};
    style.ItemSpacing = {8, 5};
    style.WindowRounding = 8;
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.ScrollbarSize = 11;
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 color) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint({ImGuiCol_Text}, ink::plain);
    paint({ImGuiCol_TextDisabled}, ink::faint);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, IM_COL32(23, 25, 35, 250));
    paint({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg}, IM_COL32(14, 15, 22, 255));
    paint({ImGuiCol_Border, ImGuiCol_Separator}, IM_COL32(60, 64, 84, 255));
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab}, IM_COL32(44, 48, 66, 255));
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered},
          IM_COL32(64, 70, 96, 255));
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive},
          IM_COL32(80, 88, 122, 255));
    paint({ImGuiCol_CheckMark, ImGuiCol_PlotHistogram}, ink::accent);
}

void text(std::string_view words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopStyleColor();
}

void wrappedText(std::string_view words, ImU32 color) {
    ImGui::PushTextWrapPos();
    text(words, color);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view words, ImU32 color) {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
    text(words, color);
    ImGui::PopFont();
}

void beginPanel(const char* name, ImVec2 position, ImVec2 anchor, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(position, ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

PanelArea endPanel() {
    const PanelArea covered{ImGui::GetWindowPos(), ImGui::GetWindowSize()};
    ImGui::End();
    return covered;
}

} // namespace sp::app
