#pragma once

#include <imgui.h>

#include <cstddef>
#include <string>
#include <string_view>

// The look that the panels share.
namespace sp::app {

namespace ink {
inline constexpr ImU32 accent = IM_COL32(240, 184, 88, 255);
inline constexpr ImU32 error = IM_COL32(255, 118, 108, 255);
inline constexpr ImU32 good = IM_COL32(110, 214, 160, 255);
inline constexpr ImU32 cool = IM_COL32(112, 180, 255, 255);
inline constexpr ImU32 plain = IM_COL32(228, 230, 238, 255);
inline constexpr ImU32 faint = IM_COL32(146, 152, 172, 255);
} // namespace ink

/// A rectangle of the window, in points.
struct PanelArea {
    ImVec2 corner;
    ImVec2 size;

    [[nodiscard]] bool holds(ImVec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + size.x && point.y < corner.y + size.y;
    }
};

void applyStyle(ImGuiStyle& style);

/// Users' text goes through these, never through a format string or a label, where `%` and `##` mean something.
void text(std::string_view words, ImU32 color = ink::plain);
void wrappedText(std::string_view words, ImU32 color = ink::plain);
void heading(std::string_view words, ImU32 color = ink::plain);

/// Begins a window with no frame whose `anchor` (0 to 1 on each axis) lies at `position`. A size of 0 fits the content.
void beginPanel(const char* name, ImVec2 position, ImVec2 anchor, ImVec2 size, ImGuiWindowFlags flags = 0);
/// Returns what it covers.
PanelArea endPanel();

/// Draws only the rows that can be seen.
template <class DrawRow>
void drawRows(std::size_t count, DrawRow drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            drawRow(static_cast<std::size_t>(row));
    }
}

} // namespace sp::app
