#pragma once

#include "app/session/clock.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>
#include <imgui.h>

#include <deque>
#include <string_view>

namespace sp::app {

namespace ink {
inline constexpr ImU32 accent = IM_COL32(240, 184, 88, 255);
inline constexpr ImU32 error = IM_COL32(255, 118, 108, 255);
inline constexpr ImU32 good = IM_COL32(110, 214, 160, 255);
inline constexpr ImU32 cool = IM_COL32(112, 180, 255, 255);
inline constexpr ImU32 plain = IM_COL32(228, 230, 238, 255);
inline constexpr ImU32 faint = IM_COL32(146, 152, 172, 255);
} // namespace ink

/// Dear ImGui on SFML.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const sf::Event& event) { events_.push_back(event); }
    /// ImGui samples its input once a frame, so a quick click or key takes two.
    [[nodiscard]] bool hasEvents() const { return !events_.empty(); }

    void begin(sf::Vector2u size);
    void end(sf::RenderTarget& target);

    static ImTextureID idOf(const sf::Texture& texture);

private:
    ImGuiContext* context_;
    sf::Texture font_;
    std::deque<sf::Event> events_;
    Clock::time_point lastFrame_ = Clock::now();
    std::vector<sf::Vertex> vertices_;
};

/// Users' text goes through these, never through a format string or a label, where `%` and `##` mean something.
void text(std::string_view words, ImU32 color = ink::plain);
void wrappedText(std::string_view words, ImU32 color = ink::plain);
void heading(std::string_view words, ImU32 color = ink::plain);

/// Begins a window with no frame whose `anchor` (0 to 1 on each axis) lies at `position`. A size of 0 fits the content.
void beginPanel(const char* name, ImVec2 position, ImVec2 anchor, ImVec2 size, ImGuiWindowFlags flags = 0);

} // namespace sp::app
