#include "app/ui/gui.hpp"

#include "app/io/output.hpp"
#include "engine/files/bundled.hpp"

#include <SFML/OpenGL.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace sp::app {
namespace {

using Keyboard = sf::Keyboard;

/// The keys of a text field.
constexpr std::array<std::pair<Keyboard::Key, ImGuiKey>, 9> editingKeys = {{
    {Keyboard::Left, ImGuiKey_LeftArrow},
    {Keyboard::Right, ImGuiKey_RightArrow},
    {Keyboard::Home, ImGuiKey_Home},
    {Keyboard::End, ImGuiKey_End},
    {Keyboard::Delete, ImGuiKey_Delete},
    {Keyboard::Backspace, ImGuiKey_Backspace},
    {Keyboard::Enter, ImGuiKey_Enter},
    {Keyboard::Escape, ImGuiKey_Escape},
    {Keyboard::A, ImGuiKey_A},
}};

void setKey(ImGuiIO& io, const sf::Event::KeyEvent& key, bool isDown) {
    for (const auto& [code, meaning] : editingKeys) {
        if (code != key.code)
            continue;
#if IMGUI_VERSION_NUM < 18700
        io.KeyMap[meaning] = code;
        io.KeysDown[code] = isDown;
        io.KeyCtrl = key.control;
        io.KeyShift = key.shift;
#else
        io.AddKeyEvent(ImGuiMod_Ctrl, key.control);
        io.AddKeyEvent(ImGuiMod_Shift, key.shift);
        io.AddKeyEvent(meaning, isDown);
#endif
    }
}

/// True if ImGui must see this event before the next.
bool apply(ImGuiIO& io, const sf::Event& event) {
    switch (event.type) {
    case sf::Event::MouseMoved:
        io.MousePos = {static_cast<float>(event.mouseMove.x), static_cast<float>(event.mouseMove.y)};
        return false;
    case sf::Event::MouseLeft: io.MousePos = io.MouseDown[0] ? io.MousePos : ImVec2(-FLT_MAX, -FLT_MAX); return false;
    case sf::Event::MouseWheelScrolled: io.MouseWheel += event.mouseWheelScroll.delta; return false;
    case sf::Event::TextEntered: io.AddInputCharacter(event.text.unicode); return false;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        io.MousePos = {static_cast<float>(event.mouseButton.x), static_cast<float>(event.mouseButton.y)};
        io.MouseDown[0] = event.mouseButton.button == sf::Mouse::Left && event.type == sf::Event::MouseButtonPressed;
        return true;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased: setKey(io, event.key, event.type == sf::Event::KeyPressed); return io.WantTextInput;
    default: return false;
    }
}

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

} // namespace

Gui::Gui() {
    try {
        files::defaultFont().requireReadable();
    } catch (const files::FileError& error) {
        throw Failure("the font " + quotePath(files::defaultFont().path().text()) + " is needed, but " + error.what());
    }
    context_ = ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    applyStyle(ImGui::GetStyle());

    // Latin to Arabic, Georgian, more Latin and Greek, punctuation to arrows, minus, and the replacement character.
    static constexpr std::array<ImWchar, 11> ranges = {0x20,   0x6ff,  0x10a0, 0x10ff, 0x1e00, 0x2195,
                                                       0x2212, 0x2212, 0xfffd, 0xfffd, 0};
    const std::string file = files::defaultFont().path().text();
    ImFontConfig sharp;
    sharp.OversampleH = 2;
    io.Fonts->AddFontFromFileTTF(file.c_str(), 15, &sharp, ranges.data());
    io.Fonts->AddFontFromFileTTF(file.c_str(), 24, &sharp);
    unsigned char* pixels = nullptr;
    sf::Vector2i size;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
    font_.create(static_cast<unsigned>(size.x), static_cast<unsigned>(size.y));
    font_.update(pixels);
    font_.setSmooth(true);
    io.Fonts->SetTexID(idOf(font_));
    io.Fonts->ClearTexData();
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

ImTextureID Gui::idOf(const sf::Texture& texture) {
    return std::bit_cast<ImTextureID>(&texture);
}

void Gui::begin(sf::Vector2u size) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    io.DeltaTime = std::clamp(static_cast<float>(millisecondsSince(lastFrame_)) / 1000, 0.001F, 0.1F);
    lastFrame_ = Clock::now();
    for (bool isEdge = false; !events_.empty() && !isEdge; events_.pop_front())
        isEdge = apply(io, events_.front());
    ImGui::NewFrame();
}

void Gui::end(sf::RenderTarget& target) {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    target.setView(sf::View(sf::FloatRect(0, 0, data.DisplaySize.x, data.DisplaySize.y)));
    target.resetGLStates();
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const auto* const texture = std::bit_cast<const sf::Texture*>(command.GetTexID());
            const sf::Vector2f texels(texture->getSize());
            vertices_.clear();
            for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + index];
                const auto [r, g, b, a] = std::bit_cast<std::array<sf::Uint8, 4>>(vertex.col);
                vertices_.emplace_back(sf::Vector2f(vertex.pos.x, vertex.pos.y), sf::Color(r, g, b, a),
                                       sf::Vector2f(vertex.uv.x * texels.x, vertex.uv.y * texels.y));
            }
            const ImVec4 clip = command.ClipRect;
            glScissor(static_cast<GLint>(clip.x), static_cast<GLint>(data.DisplaySize.y - clip.w),
                      std::max(static_cast<GLint>(clip.z - clip.x), 0),
                      std::max(static_cast<GLint>(clip.w - clip.y), 0));
            target.draw(vertices_.data(), vertices_.size(), sf::Triangles, texture);
        }
    }
    glDisable(GL_SCISSOR_TEST);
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

} // namespace sp::app
