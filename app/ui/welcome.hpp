#pragma once

#include "app/ui/actions.hpp"
#include "app/ui/widgets.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace sp::app {

/// The window with no scene: it invites a drop and offers the bundled scenes.
class Welcome {
public:
    /// It needs a current OpenGL context for as long as it lives.
    Welcome();
    Welcome(const Welcome&) = delete;
    Welcome& operator=(const Welcome&) = delete;
    ~Welcome();

    void draw(ImVec2 room, Actions& actions) const;
    /// Previews are made one a frame, so that the window is up at once.
    [[nodiscard]] bool isLoading() const { return previewed_ < cards_.size(); }
    /// Call outside a frame, as it draws to a target of its own.
    void previewNext();

private:
    struct Card {
        std::filesystem::path file;
        std::string title;
        /// An OpenGL texture, or 0.
        unsigned preview = 0;
        /// Its height over its width.
        float aspect = 1;
    };

    static bool drawCard(const Card& card, float width);

    std::vector<Card> cards_;
    std::size_t previewed_ = 0;
};

} // namespace sp::app
