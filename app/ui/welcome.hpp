#pragma once

#include "app/ui/gui.hpp"

#include <filesystem>
#include <optional>

namespace sp::app {

/// The window with no scene: it invites a drop and offers the bundled scenes.
class Welcome {
public:
    Welcome();

    /// Returns the scene that was chosen, if one was.
    std::optional<std::filesystem::path> draw(ImVec2 room);
    /// Previews are made one a frame, so that the window is up at once.
    [[nodiscard]] bool isLoading() const { return previewed_ < cards_.size(); }
    /// Call outside a frame, as it draws to a target of its own.
    void previewNext();

private:
    struct Card {
        std::filesystem::path file;
        std::string title;
        sf::Texture picture;
    };

    static bool drawCard(const Card& card, float width);

    std::deque<Card> cards_;
    std::size_t previewed_ = 0;
};

} // namespace sp::app
