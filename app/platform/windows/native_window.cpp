#include "app/platform/native_window.hpp"

#include "app/platform/windows/frame.hpp"
#include "app/platform/windows/keyboard.hpp"
#include "app/platform/windows/message_pump.hpp"
#include "app/platform/windows/wait_handle.hpp"

#include <optional>
#include <string>
#include <utility>

#include <imm.h>
#include <shellapi.h>
#include <timeapi.h>
#include <windowsx.h>

namespace sp::app {
namespace {

/// Under this name a window keeps what handles its messages. SFML has taken the usual place for that.
constexpr const wchar_t* ownerProperty = L"scene-player";

/// Windows passes pointers and handles as numbers.
template <class Pointer, class Number>
Pointer as(Number number) {
    return reinterpret_cast<Pointer>(number); // NOLINT(performance-no-int-to-ptr)
}

Vec pointIn(LPARAM details) {
    return {static_cast<double>(GET_X_LPARAM(details)), static_cast<double>(GET_Y_LPARAM(details))};
}

event::Drop takeFiles(HDROP dropped) {
    event::Drop drop;
    constexpr UINT howMany = 0xffffffff;
    for (UINT i = 0, count = DragQueryFileW(dropped, howMany, nullptr, 0); i < count; ++i) {
        std::wstring name(DragQueryFileW(dropped, i, nullptr, 0), L'\0');
        DragQueryFileW(dropped, i, name.data(), static_cast<UINT>(name.size() + 1));
        drop.files.emplace_back(std::move(name));
    }
    DragFinish(dropped);
    return drop;
}

/// The program's own, from its resources, which has a drawing for each size.
void showIcon(HWND window) {
    for (const auto& [kind, side] : {std::pair<WPARAM, int>(ICON_SMALL, SM_CXSMICON), {ICON_BIG, SM_CXICON}}) {
        const int pixels = GetSystemMetrics(side);
        HANDLE icon = LoadImageW(GetModuleHandleW(nullptr), L"PROGRAM", IMAGE_ICON, pixels, pixels, 0);
        SendMessageW(window, WM_SETICON, kind, reinterpret_cast<LPARAM>(icon));
    }
}

} // namespace

/// It takes the place of SFML's window procedure, which would queue events that nobody reads.
class NativeWindow::Implementation {
public:
    explicit Implementation(HWND window) : frame(window), window_(window) {
        SetPropW(window, ownerProperty, this);
        previous_ = SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&procedure));
        DragAcceptFiles(window, TRUE);
        ImmAssociateContextEx(window, nullptr, 0);
        showIcon(window);
        timeBeginPeriod(1); // a sleep is otherwise up to 16 ms late, which would miss frames
        frame.update(state);
    }
    Implementation(const Implementation&) = delete;
    Implementation& operator=(const Implementation&) = delete;
    ~Implementation() {
        timeEndPeriod(1);
        SetWindowLongPtrW(window_, GWLP_WNDPROC, previous_);
        RemovePropW(window_, ownerProperty);
    }

    std::vector<Event> takeEvents() {
        pump_.run();
        frame.update(state);
        return std::exchange(events_, {});
    }

    /// These are from messages that Windows has sent during a call to it.
    [[nodiscard]] bool hasEvents() const { return !events_.empty(); }

    void setTakesText(bool takesText) {
        if (std::exchange(takesText_, takesText) != takesText)
            ImmAssociateContextEx(window_, nullptr, takesText ? IACE_DEFAULT : 0);
    }

    void setCursor(Cursor cursor) {
        if (std::exchange(cursor_, cursor) != cursor && hasPointer_)
            showCursor();
    }

    win32::Frame frame;
    WindowState state;

private:
    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM word, LPARAM details) {
        auto& self = *static_cast<Implementation*>(GetPropW(window, ownerProperty));
        if (self.takeKey(message, word, details) || self.takePointer(message, word, details))
            return 0;
        const std::optional<LRESULT> answer = self.answer(message, word, details);
        return answer ? *answer : DefWindowProcW(window, message, word, details);
    }

    /// Whether Windows has no more to do with it.
    bool takeKey(UINT message, WPARAM word, LPARAM details) {
        switch (message) {
        case WM_KEYDOWN:
        case WM_SYSKEYDOWN: keyboard_.press(word, details, events_); return false; // Alt+F4 is Windows' to act on
        case WM_KEYUP:
        case WM_SYSKEYUP: keyboard_.release(word, details, events_); return false;
        case WM_CHAR:
            if (takesText_)
                keyboard_.type(static_cast<wchar_t>(word), events_);
            return true;
        case WM_KILLFOCUS:
            keyboard_.releaseAll(events_);
            events_.emplace_back(event::Blur{});
            return false;
        default: return false;
        }
    }

    bool takePointer(UINT message, WPARAM word, LPARAM details) {
        switch (message) {
        case WM_LBUTTONDOWN:
        case WM_LBUTTONUP: click(Button::Left, message == WM_LBUTTONDOWN, word, details); return true;
        case WM_MBUTTONDOWN:
        case WM_MBUTTONUP: click(Button::Middle, message == WM_MBUTTONDOWN, word, details); return true;
        case WM_RBUTTONDOWN:
        case WM_RBUTTONUP: click(Button::Right, message == WM_RBUTTONDOWN, word, details); return true;
        case WM_MOUSEWHEEL: scroll(word, details); return true;
        case WM_MOUSEMOVE:
            if (!std::exchange(hasPointer_, true)) {
                TRACKMOUSEEVENT request{sizeof(request), TME_LEAVE, window_, 0};
                TrackMouseEvent(&request);
            }
            events_.emplace_back(event::PointerMove{pointIn(details)});
            return true;
        case WM_MOUSELEAVE:
            hasPointer_ = false;
            events_.emplace_back(event::PointerLeave{});
            return true;
        default: return false;
        }
    }

    /// Nothing where Windows' own answer serves.
    std::optional<LRESULT> answer(UINT message, WPARAM word, LPARAM details) {
        switch (message) {
        case WM_CLOSE: events_.emplace_back(event::Close{}); return 0;
        case WM_ENDSESSION: // Windows ends the process once this returns, and a game saves as it closes
            if (word != FALSE) {
                events_.emplace_back(event::Close{});
                pump_.pause();
            }
            return 0;
        case WM_PAINT:
        case WM_SIZE: events_.emplace_back(event::Repaint{}); return std::nullopt;
        case WM_ERASEBKGND: return TRUE;
        case WM_DROPFILES: events_.emplace_back(takeFiles(as<HDROP>(word))); return 0;
        case WM_SETCURSOR:
            if (LOWORD(details) != HTCLIENT)
                return std::nullopt;
            showCursor();
            return TRUE;
        case WM_GETDPISCALEDSIZE: *as<SIZE*>(details) = frame.sizeAt(static_cast<UINT>(word)); return TRUE;
        case WM_DPICHANGED: frame.rescale(LOWORD(word), *as<const RECT*>(details)); return 0;
        case WM_GETMINMAXINFO: // --size may ask for more than the desktop has
            as<MINMAXINFO*>(details)->ptMaxTrackSize = {SHRT_MAX, SHRT_MAX};
            return 0;
        case WM_SYSCOMMAND:
            if ((word & 0xfff0U) == SC_KEYMENU && details != ' ') // Alt and F10 would enter a menu that is not there
                return 0;
            [[fallthrough]];
        case WM_NCLBUTTONDOWN:
        case WM_NCRBUTTONDOWN: return playThrough(message, word, details);
        case WM_TIMER: pump_.pause(); return 0;
        default: return std::nullopt;
        }
    }

    /// For a message that may start a loop of Windows' own. A timer's messages still come through that.
    LRESULT playThrough(UINT message, WPARAM word, LPARAM details) const {
        SetTimer(window_, message, USER_TIMER_MINIMUM, nullptr);
        const LRESULT result = DefWindowProcW(window_, message, word, details);
        KillTimer(window_, message);
        return result;
    }

    void click(Button button, bool isDown, WPARAM held, LPARAM details) {
        events_.emplace_back(event::Click{pointIn(details), button, isDown, win32::modifiersNow()});
        if ((held & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON)) != 0) // a drag goes on outside the window
            SetCapture(window_);
        else
            ReleaseCapture();
    }

    void scroll(WPARAM word, LPARAM details) {
        POINT at{GET_X_LPARAM(details), GET_Y_LPARAM(details)};
        ScreenToClient(window_, &at);
        events_.emplace_back(event::Scroll{{static_cast<double>(at.x), static_cast<double>(at.y)},
                                           -static_cast<double>(GET_WHEEL_DELTA_WPARAM(word)) / WHEEL_DELTA});
    }

    void showCursor() const {
        SetCursor(cursor_ == Cursor::Hidden ? nullptr
                                            : LoadCursor(nullptr, cursor_ == Cursor::Hand ? IDC_HAND : IDC_ARROW));
    }

    HWND window_;
    LONG_PTR previous_ = 0;
    win32::MessagePump pump_;
    win32::Keyboard keyboard_;
    std::vector<Event> events_;
    Cursor cursor_ = Cursor::Arrow;
    bool hasPointer_ = false;
    bool takesText_ = false;
};

NativeWindow::NativeWindow(std::uintptr_t handle)
    : implementation_(std::make_unique<Implementation>(as<HWND>(handle))) {}

NativeWindow::~NativeWindow() = default;

std::vector<Event> NativeWindow::takeEvents() {
    return implementation_->takeEvents();
}

bool NativeWindow::hasEvents() const {
    return implementation_->hasEvents();
}

WaitHandle NativeWindow::handle() const {
    return win32::messageQueue;
}

const WindowState& NativeWindow::state() const {
    return implementation_->state;
}

void NativeWindow::setTakesText(bool takesText) {
    implementation_->setTakesText(takesText);
}

void NativeWindow::setCursor(Cursor cursor) {
    implementation_->setCursor(cursor);
}

void NativeWindow::resize(Extent size) {
    implementation_->frame.resize(size);
}

bool NativeWindow::askToToggleFullscreen() {
    implementation_->frame.toggleFullscreen();
    implementation_->frame.update(implementation_->state);
    return true;
}

/// No driver here promises to keep the back buffer.
bool NativeWindow::presentPart(const PixelRect& /*part*/) {
    return false;
}

} // namespace sp::app
