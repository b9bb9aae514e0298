#include "app/ui/gui.hpp"

#include "app/io/output.hpp"
#include "app/ui/widgets.hpp"
#include "engine/files/bundled.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace sp::app {
namespace {

/// The keys of a text field.
constexpr std::array<std::pair<std::string_view, ImGuiKey>, 9> editingKeys = {{
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
}};

#if IMGUI_VERSION_NUM < 18700
void configureInput(ImGuiIO& io) {
    for (const auto& [name, key] : editingKeys)
        io.KeyMap[key] = key;
}
void setPointer(ImGuiIO& io, ImVec2 at) {
    io.MousePos = at;
}
void setButton(ImGuiIO& io, bool isDown) {
    io.MouseDown[0] = isDown;
}
void scroll(ImGuiIO& io, float notches) {
    io.MouseWheel -= notches;
}
void setKey(ImGuiIO& io, ImGuiKey key, bool isDown) {
    io.KeysDown[key] = isDown;
}
void setModifiers(ImGuiIO& io, event::Modifiers modifiers) {
    io.KeyCtrl = modifiers.control;
    io.KeyShift = modifiers.shift;
}
#else
void configureInput(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false; // applyEvents() spreads them over frames, for every version alike
}
void setPointer(ImGuiIO& io, ImVec2 at) {
    io.AddMousePosEvent(at.x, at.y);
}
void setButton(ImGuiIO& io, bool isDown) {
    io.AddMouseButtonEvent(0, isDown);
}
void scroll(ImGuiIO& io, float notches) {
    io.AddMouseWheelEvent(0, -notches);
}
void setKey(ImGuiIO& io, ImGuiKey key, bool isDown) {
    io.AddKeyEvent(key, isDown);
}
void setModifiers(ImGuiIO& io, event::Modifiers modifiers) {
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
}
#endif

/// The plain font first, and then the headings'.
void addFonts(ImGuiIO& io, [[maybe_unused]] float scale) {
    const std::string file = files::defaultFont().path().text();
    // Latin to Arabic, Georgian, more Latin and Greek, punctuation to arrows, minus, and the replacement character.
    static constexpr std::array<ImWchar, 11> ranges = {0x20,   0x6ff,  0x10a0, 0x10ff, 0x1e00, 0x2195,
                                                       0x2212, 0x2212, 0xfffd, 0xfffd, 0};
#if IMGUI_VERSION_NUM < 19200
    const float density = scale;
    io.FontGlobalScale = 1 / scale;
#else // it draws glyphs at the screen's density by itself
    const float density = 1;
#endif
    ImFontConfig sharp;
    sharp.OversampleH = 2;
    io.Fonts->AddFontFromFileTTF(file.c_str(), std::round(15 * density), &sharp, ranges.data());
    io.Fonts->AddFontFromFileTTF(file.c_str(), std::round(24 * density), &sharp);
}

void setKeyNamed(ImGuiIO& io, Key key, event::Modifiers modifiers, bool isDown) {
    setModifiers(io, modifiers);
    for (const auto& [known, meaning] : editingKeys) {
        if (known == name(key))
            setKey(io, meaning, isDown);
    }
}

void releaseEverything(ImGuiIO& io) {
    setButton(io, false);
    setModifiers(io, {});
    for (const auto& [name, key] : editingKeys)
        setKey(io, key, false);
}

} // namespace

Gui::Gui(double scale) : scale_(scale) {
    try {
        files::defaultFont().requireReadable();
    } catch (const files::FileError& error) {
        throw Failure("the font " + quotePath(files::defaultFont().path()) + " is needed, but " + error.what());
    }
    context_ = ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    configureInput(io);
    addFonts(io, static_cast<float>(scale));
    applyStyle(ImGui::GetStyle());
    ImGui_ImplOpenGL3_Init("#version 120");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
}

ImTextureID Gui::idOf(unsigned glTexture) {
    return std::bit_cast<ImTextureID>(std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, unsigned>{glTexture});
}

ImVec2 Gui::inPoints(Vec pixel) const {
    return {static_cast<float>(pixel.x / scale_), static_cast<float>(pixel.y / scale_)};
}

/// Stops after each event that ImGui must see before the next.
void Gui::applyEvents() {
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 hovered = pointer_;
    for (bool isEdge = false; !events_.empty() && !isEdge; events_.pop_front()) {
        const Event& next = events_.front();
        if (const auto* const move = std::get_if<event::PointerMove>(&next)) {
            pointer_ = inPoints(move->at);
        } else if (std::holds_alternative<event::PointerLeave>(next) && !io.MouseDown[0]) {
            pointer_ = {-FLT_MAX, -FLT_MAX};
        } else if (const auto* const click = std::get_if<event::Click>(&next);
                   click != nullptr && click->button == Button::Left) {
            pointer_ = inPoints(click->at);
            if (click->isDown && (pointer_.x != hovered.x || pointer_.y != hovered.y))
                break; // a tab takes a click only if it was hovered a frame before
            setButton(io, click->isDown);
            isEdge = true;
        } else if (const auto* const wheel = std::get_if<event::Scroll>(&next)) {
            scroll(io, static_cast<float>(wheel->notches));
        } else if (const auto* const down = std::get_if<event::KeyDown>(&next)) {
            setKeyNamed(io, down->key, down->modifiers, true);
            isEdge = io.WantTextInput;
        } else if (const auto* const up = std::get_if<event::KeyUp>(&next)) {
            setKeyNamed(io, up->key, up->modifiers, false);
            isEdge = io.WantTextInput;
        } else if (const auto* const typed = std::get_if<event::Text>(&next)) {
            setModifiers(io, {}); // with Ctrl down, as for a paste, ImGui would take no characters
            io.AddInputCharactersUTF8(typed->utf8.c_str());
            isEdge = io.WantTextInput;
        } else if (std::holds_alternative<event::Blur>(next)) {
            releaseEverything(io);
        }
    }
    setPointer(io, pointer_);
}

void Gui::begin(Vec window, Clock::time_point now) {
    ImGuiIO& io = ImGui::GetIO();
    // The sliver keeps the back end, which multiplies by the scale again and rounds down, from losing a pixel.
    io.DisplaySize = inPoints(window + Vec{0.01, 0.01});
    io.DisplayFramebufferScale = {static_cast<float>(scale_), static_cast<float>(scale_)};
    io.DeltaTime =
        std::clamp(static_cast<float>(inMilliseconds(now - std::exchange(lastFrame_, now))) / 1000, 0.001F, 0.1F);
    applyEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::end() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace sp::app
