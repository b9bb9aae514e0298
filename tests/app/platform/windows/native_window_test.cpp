// What Wine's display cannot be made to do is sent to the window here, as the messages that Windows would send.
#include "app/shell/window.hpp"

#include <doctest/doctest.h>

#include <array>
#include <string>

#include <windows.h>

using namespace sp;
using namespace sp::app;

namespace {

constexpr Vec sceneSize{200, 100};

struct OpenWindow {
    Window window{sceneSize, std::nullopt, "under test", Window::Pace::Unlimited};
    HWND handle = FindWindowW(nullptr, L"under test");

    void postKey(UINT message, WPARAM virtualKey, unsigned place) const {
        PostMessageW(handle, message, virtualKey, MAKELPARAM(1, place));
    }

    /// The keys and text of the events so far, as "+A -A 'a'".
    std::string typed() {
        std::string all;
        for (const Event& event : window.native().takeEvents()) {
            if (const auto* const down = std::get_if<event::KeyDown>(&event))
                all += (down->isRepeat ? " *" : " +") + std::string(name(down->key));
            else if (const auto* const up = std::get_if<event::KeyUp>(&event))
                all += " -" + std::string(name(up->key));
            else if (const auto* const text = std::get_if<event::Text>(&event))
                all += " '" + text->utf8 + "'";
        }
        return all.erase(0, 1);
    }
};

} // namespace

TEST_CASE("a window keeps its size to the eye on a monitor of another density, and still follows its scene") {
    OpenWindow open;
    Window& window = open.window;
    REQUIRE(window.size() == sceneSize);
    SIZE outer{};
    REQUIRE(SendMessageW(open.handle, WM_GETDPISCALEDSIZE, 144, reinterpret_cast<LPARAM>(&outer)) == TRUE);
    // Wine goes on drawing the border at its own density, so the place that it is given allows for that.
    const RECT place{20, 20, 320 + static_cast<LONG>(window.native().state().frame.width),
                     170 + static_cast<LONG>(window.native().state().frame.height)};
    RECT border{};
    AdjustWindowRectExForDpi(&border, WS_OVERLAPPEDWINDOW, FALSE, 0, 144);
    CHECK(outer.cx - (border.right - border.left) == 300);
    CHECK(outer.cy - (border.bottom - border.top) == 150);
    SendMessageW(open.handle, WM_DPICHANGED, MAKEWPARAM(144, 144), reinterpret_cast<LPARAM>(&place));
    window.native().takeEvents();

    CHECK(window.followScale());
    CHECK(!window.followScale());
    CHECK(window.scale() == 1.5);
    CHECK(window.size() == window.sizeFor(sceneSize));
    window.fit(window.sizeFor(sceneSize * 2));
    window.native().takeEvents();
    CHECK(window.size().x >= 600);
}

TEST_CASE("keys are told from their twins, and none sticks") {
    OpenWindow open;
    open.postKey(WM_KEYDOWN, VK_LEFT, KF_EXTENDED | 0x4b);
    open.postKey(WM_KEYDOWN, VK_LEFT, KF_EXTENDED | KF_REPEAT | 0x4b);
    open.postKey(WM_KEYDOWN, VK_LEFT, 0x4b);
    open.postKey(WM_KEYUP, VK_NUMPAD4, 0x4b);
    open.postKey(WM_KEYDOWN, VK_OEM_4, 0x1a);
    CHECK(open.typed() == "+Left *Left +Numpad4 -Numpad4 +LBracket");
    open.postKey(WM_KEYDOWN, VK_SHIFT, 0x2a);
    open.postKey(WM_KEYDOWN, VK_SHIFT, KF_REPEAT | 0x36);
    open.postKey(WM_KEYUP, VK_SHIFT, 0x36);
    CHECK(open.typed() == "+LShift +RShift -RShift -LShift");
    SendMessageW(open.handle, WM_KILLFOCUS, 0, 0);
    CHECK(open.typed() == "-LBracket -Left");
}

TEST_CASE("text comes in any script, and only while it is wanted") {
    OpenWindow open;
    const auto type = [&] {
        for (const wchar_t unit : std::wstring(L"ж\r中\U0001F600"))
            SendMessageW(open.handle, WM_CHAR, unit, 0);
        return open.typed();
    };
    CHECK(type().empty());
    open.window.native().setTakesText(true);
    CHECK(type() == "'ж' '中' '\U0001F600'");
}

TEST_CASE("the loop goes on while Windows runs one of its own") {
    OpenWindow open;
    const auto isInMenu = [] {
        GUITHREADINFO thread{};
        thread.cbSize = sizeof(thread);
        GetGUIThreadInfo(GetCurrentThreadId(), &thread);
        return (thread.flags & GUI_INMENUMODE) != 0;
    };
    PostMessageW(open.handle, WM_SYSCOMMAND, SC_KEYMENU, ' ');
    for (int turn = 0; turn < 3; ++turn)
        open.window.native().takeEvents();
    CHECK(isInMenu());
    EndMenu();
    for (int turn = 0; turn < 100 && isInMenu(); ++turn)
        open.window.native().takeEvents();
    CHECK(!isInMenu());
}

TEST_CASE("a window fills the screen and comes back, and knows when it is minimised") {
    OpenWindow open;
    Window& window = open.window;
    window.toggleFullscreen();
    CHECK(window.native().state().isFullscreen);
    CHECK(window.size().x == monitorAt(std::nullopt).whole.width);
    window.toggleFullscreen();
    CHECK(window.size() == sceneSize);
    ShowWindow(open.handle, SW_MINIMIZE);
    window.native().takeEvents();
    CHECK(!window.isVisible());
    CHECK(window.size() == sceneSize);
}
