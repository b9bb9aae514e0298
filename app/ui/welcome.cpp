#include "app/ui/welcome.hpp"

#include "app/platform/bundled.hpp"
#include "app/ui/gui.hpp"
#include "engine/base/text.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/load/library.hpp"
#include "engine/sim/game.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>

namespace sp::app {
namespace {

GLuint upload(const Image& image) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(image.width()), static_cast<GLsizei>(image.height()),
                 0, GL_RGBA, GL_UNSIGNED_BYTE, image.bytes());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

void centre(float width) {
    ImGui::SetCursorPosX((ImGui::GetWindowWidth() - width) / 2);
}

void drawInvitation(float height) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const ImVec2 high{low.x + ImGui::GetContentRegionAvail().x, low.y + height};
    canvas.AddRectFilled(low, high, IM_COL32(32, 35, 50, 255), 12);
    canvas.AddRect(low, high, ink::accent, 12, 0, 1.5F);

    const ImVec2 tip{(low.x + high.x) / 2, (low.y + high.y) / 2 - 16};
    canvas.AddRectFilled({tip.x - 4, tip.y - 38}, {tip.x + 4, tip.y - 14}, ink::accent, 2);
    canvas.AddTriangleFilled({tip.x - 14, tip.y - 18}, {tip.x + 14, tip.y - 18}, tip, ink::accent);
    const char* const invitation = "Drop a scene here";
    const char* const more = "Any .xml scene plays at once, and reloads when you save it. F1 shows the keys.";
    ImGui::SetCursorScreenPos({low.x, tip.y + 12});
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
    centre(ImGui::CalcTextSize(invitation).x);
    text(invitation);
    ImGui::PopFont();
    if (ImGui::CalcTextSize(more).x < high.x - low.x) {
        centre(ImGui::CalcTextSize(more).x);
        text(more, ink::faint);
    }
    ImGui::SetCursorScreenPos({low.x, high.y + 20});
}

} // namespace

Welcome::Welcome() {
    for (const std::filesystem::path& file : bundledScenes())
        cards_.push_back({file, file.stem().string()});
}

Welcome::~Welcome() {
    for (const Card& card : cards_)
        glDeleteTextures(1, &card.preview);
}

void Welcome::previewNext() {
    constexpr Time moment = 1500 * millisecond;
    Card& card = cards_[previewed_++];
    const auto library = std::make_shared<load::Library>();
    const std::shared_ptr<const Scene> scene = library->load(card.file).scene;
    if (!scene)
        return;
    Game game(scene, 1, load::finderFor(library));
    game.advance(moment);
    card.title = printable(scene->title, 60);
    constexpr Index width = 512;
    const Image image = gl::Renderer().capture(
        game.world(), moment, Extent{width, std::clamp(width * scene->height / scene->width, Index{1}, 4 * width)});
    card.aspect = static_cast<float>(image.height()) / width;
    card.preview = upload(image);
}

void Welcome::draw(ImVec2 room, Actions& actions) const {
    constexpr float gap = 14;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {28, 28});
    beginPanel("welcome", {0, 0}, {0, 0}, room, ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    drawInvitation(std::max(room.y * 0.28F, 130.0F));
    text("Or play one of these", ink::faint);
    ImGui::Spacing();

    const float width = ImGui::GetContentRegionAvail().x;
    const auto columns = static_cast<std::size_t>(std::clamp((width + gap) / 120, 1.0F, 7.0F));
    const float cardWidth = std::max((width + gap) / static_cast<float>(columns) - gap, 1.0F);
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        if (i % columns != 0)
            ImGui::SameLine(0, gap);
        if (drawCard(cards_[i], std::floor(cardWidth)))
            actions.emplace_back(action::Open{cards_[i].file});
    }
    ImGui::End();
}

bool Welcome::drawCard(const Card& card, float width) {
    const float height = std::floor(width * 0.75F);
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const ImVec2 high{low.x + width, low.y + height};
    const bool isChosen = ImGui::InvisibleButton(card.file.string().c_str(), {width, height + 40});
    const bool isHovered = ImGui::IsItemHovered();

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg), 6);
    if (card.preview != 0) {
        const float shown = std::min(card.aspect / 0.75F, 1.0F); // a wide scene keeps its left, where titles are
        canvas.AddImageRounded(Gui::idOf(card.preview), low, high, {0, 0}, {shown, 1}, IM_COL32_WHITE, 6);
    }
    canvas.AddRect(low, high, isHovered ? ink::accent : ImGui::GetColorU32(ImGuiCol_Border), 6, 0, isHovered ? 2 : 1);
    canvas.AddText(nullptr, 0, {low.x + 2, high.y + 5}, isHovered ? ink::accent : ink::plain, card.title.c_str(),
                   nullptr, width);
    return isChosen;
}

} // namespace sp::app
