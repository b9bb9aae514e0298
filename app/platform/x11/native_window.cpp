#include "app/platform/native_window.hpp"

#include "app/platform/display.hpp"
#include "app/platform/x11/drop_target.hpp"
#include "app/platform/x11/input_method.hpp"
#include "app/platform/x11/keyboard.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include <GL/glx.h>
#include <X11/cursorfont.h>
#include <X11/extensions/XInput2.h>

namespace sp::app {
namespace {

template <class PointerEvent>
Vec pointOf(const PointerEvent& event) {
    return {static_cast<double>(event.x), static_cast<double>(event.y)};
}

/// SFML 3 asks for every move of the mouse, anywhere on the desktop, which would wake a player at rest.
void ignoreRawMotion(Display* display) {
    XIEventMask nothing{XIAllDevices, 0, nullptr};
    XISelectEvents(display, DefaultRootWindow(display), &nothing, 1);
}

/// Null but for Mesa's software rasteriser. On a graphics card a swap costs nothing, and only a swap waits for vsync.
PFNGLXCOPYSUBBUFFERMESAPROC findCopySubBuffer(Display* display) {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view extensions = glXQueryExtensionsString(display, DefaultScreen(display));
    if (!renderer.starts_with("llvmpipe") || extensions.find("GLX_MESA_copy_sub_buffer") == std::string_view::npos)
        return nullptr;
    return reinterpret_cast<PFNGLXCOPYSUBBUFFERMESAPROC>(
        glXGetProcAddress(reinterpret_cast<const GLubyte*>("glXCopySubBufferMESA")));
}

/// By an event that is still to be taken.
bool mayHaveBeenResized(Display* display, Window window) {
    XEvent event;
    if (XCheckTypedWindowEvent(display, window, ConfigureNotify, &event) == False)
        return false;
    XPutBackEvent(display, &event);
    return true;
}

::Cursor makeCursor(Display* display, Cursor style) {
    if (style != Cursor::Hidden) // Xlib takes these from the user's cursor theme
        return XCreateFontCursor(display, style == Cursor::Hand ? XC_hand2 : XC_left_ptr);
    const char clear = 0;
    const Pixmap pixel = XCreateBitmapFromData(display, DefaultRootWindow(display), &clear, 1, 1);
    XColor black{};
    const ::Cursor cursor = XCreatePixmapCursor(display, pixel, pixel, &black, &black, 0, 0);
    XFreePixmap(display, pixel);
    return cursor;
}

} // namespace

/// It works on SFML's own connection, as messages to a window go only to the connection that made it.
class NativeWindow::Implementation {
public:
    explicit Implementation(Window id) : window(id), keyboard_(display), drops_(display, id) {
        XWindowAttributes attributes;
        XGetWindowAttributes(display, window, &attributes);
        XSelectInput(display, window, attributes.your_event_mask | ExposureMask | KeymapStateMask);
        ignoreRawMotion(display);
        state.size = {static_cast<unsigned>(attributes.width), static_cast<unsigned>(attributes.height)};
        state.scale = displayScale();
        readManagedState();
    }

    std::vector<Event> takeEvents() {
        while (XPending(display) > 0) {
            XEvent event;
            XNextEvent(display, &event);
            const bool isKey = event.type == KeyPress || event.type == KeyRelease;
            const XEvent original = event; // the filter may change it
            const bool isFiltered = (!isKey || inputMethod) && XFilterEvent(&event, None) == True;
            if (event.type == MappingNotify)
                XRefreshKeyboardMapping(&event.xmapping);
            else if (event.type == KeymapNotify) // which names no window
                keyboard_.noteHeld(event.xkeymap);
            else if (original.type == KeyRelease) // even if it is filtered, so that no key sticks
                keyboard_.release(original.xkey, events_);
            else if (!isFiltered && event.xany.window == window)
                translate(event);
        }
        state.isVisible = isMapped_ && !isCovered_ && !isMinimised_;
        return std::exchange(events_, {});
    }

    Display* display = glXGetCurrentDisplay();
    PFNGLXCOPYSUBBUFFERMESAPROC copySubBuffer = findCopySubBuffer(display);
    Window window;
    WindowState state;
    std::optional<x11::InputMethod> inputMethod;
    Cursor cursor = Cursor::Arrow;

private:
    void translate(XEvent& event) {
        switch (event.type) {
        case KeyPress: press(event.xkey); break;
        case ButtonPress:
        case ButtonRelease: click(event.xbutton); break;
        case MotionNotify: events_.emplace_back(event::PointerMove{pointOf(event.xmotion)}); break;
        case LeaveNotify:
            if (event.xcrossing.mode != NotifyGrab) // as when a window manager looks at a click before passing it on
                events_.emplace_back(event::PointerLeave{});
            break;
        case FocusIn:
        case FocusOut: setFocus(event.type == FocusIn); break;
        case MapNotify: isMapped_ = true; break;
        case UnmapNotify:
            isMapped_ = false;
            setFocus(false);
            break;
        case VisibilityNotify: isCovered_ = event.xvisibility.state == VisibilityFullyObscured; break;
        case Expose: events_.emplace_back(event::Repaint{}); break;
        case ConfigureNotify: resize(event.xconfigure); break;
        case PropertyNotify:
            if (is(event.xproperty.atom, "_NET_WM_STATE") || is(event.xproperty.atom, "_NET_FRAME_EXTENTS"))
                readManagedState();
            break;
        case ClientMessage: answer(event); break;
        case SelectionNotify: events_.emplace_back(drops_.receive(event.xselection)); break;
        default: break;
        }
    }

    void press(XKeyEvent& event) {
        keyboard_.press(event, events_);
        std::string text = inputMethod ? inputMethod->textOf(event) : "";
        const bool isShortcut = event.keycode != 0 && (event.state & (ControlMask | Mod1Mask)) != 0;
        if (!text.empty() && !isShortcut)
            events_.emplace_back(event::Text{std::move(text)});
    }

    /// A notch of the wheel comes as a click of button 4 or 5.
    void click(const XButtonEvent& event) {
        using enum Button;
        const bool isDown = event.type == ButtonPress;
        if (event.button <= Button3) {
            const Button button = event.button == Button1 ? Left : event.button == Button2 ? Middle : Right;
            events_.emplace_back(event::Click{pointOf(event), button, isDown, x11::modifiersIn(event.state)});
        } else if (event.button <= Button5 && isDown) {
            events_.emplace_back(event::Scroll{pointOf(event), event.button == Button4 ? -1.0 : 1.0});
        }
    }

    void setFocus(bool hasFocus) {
        if (inputMethod)
            inputMethod->setFocus(hasFocus);
        if (!hasFocus) {
            keyboard_.releaseAll(events_);
            events_.emplace_back(event::Blur{});
        }
    }

    void resize(const XConfigureEvent& event) {
        const Extent size{static_cast<unsigned>(event.width), static_cast<unsigned>(event.height)};
        if (std::exchange(state.size, size) != size)
            events_.emplace_back(event::Repaint{});
    }

    void readManagedState() {
        const std::vector<long> flags = x11::property<long>(display, window, "_NET_WM_STATE");
        const auto has = [&](const char* flag) { return x11::lists(display, flags, flag); };
        state.isFullscreen = has("_NET_WM_STATE_FULLSCREEN");
        state.isMaximised = has("_NET_WM_STATE_MAXIMIZED_HORZ") || has("_NET_WM_STATE_MAXIMIZED_VERT");
        isMinimised_ = has("_NET_WM_STATE_HIDDEN");
        if (const std::vector<long> sides = x11::property<long>(display, window, "_NET_FRAME_EXTENTS");
            sides.size() == 4)
            state.frame = {static_cast<unsigned>(sides[0] + sides[1]), static_cast<unsigned>(sides[2] + sides[3])};
        events_.emplace_back(event::Repaint{});
    }

    void answer(XEvent& event) {
        const auto protocol = static_cast<Atom>(event.xclient.data.l[0]);
        if (!is(event.xclient.message_type, "WM_PROTOCOLS")) {
            drops_.answer(event.xclient);
        } else if (is(protocol, "WM_DELETE_WINDOW")) {
            events_.emplace_back(event::Close{});
        } else if (is(protocol, "_NET_WM_PING")) { // the window manager asks whether the program has hung
            event.xclient.window = DefaultRootWindow(display);
            XSendEvent(display, event.xclient.window, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
        }
    }

    bool is(Atom atom, const char* name) const { return atom == x11::atom(display, name); }

    x11::Keyboard keyboard_;
    x11::DropTarget drops_;
    std::vector<Event> events_;
    bool isMapped_ = true;
    bool isCovered_ = false;
    bool isMinimised_ = false;
};

NativeWindow::NativeWindow(std::uintptr_t handle) : implementation_(std::make_unique<Implementation>(handle)) {}

NativeWindow::~NativeWindow() = default;

std::vector<Event> NativeWindow::takeEvents() {
    return implementation_->takeEvents();
}

bool NativeWindow::hasEvents() const {
    return XPending(implementation_->display) > 0;
}

WaitHandle NativeWindow::handle() const {
    return XConnectionNumber(implementation_->display);
}

const WindowState& NativeWindow::state() const {
    return implementation_->state;
}

void NativeWindow::setTakesText(bool takesText) {
    std::optional<x11::InputMethod>& method = implementation_->inputMethod;
    if (!takesText)
        method.reset();
    else if (!method)
        method.emplace(implementation_->display, implementation_->window);
}

void NativeWindow::setCursor(Cursor cursor) {
    if (std::exchange(implementation_->cursor, cursor) == cursor)
        return;
    Display* const display = implementation_->display;
    const ::Cursor image = makeCursor(display, cursor);
    XDefineCursor(display, implementation_->window, image);
    XFreeCursor(display, image); // the server keeps it for as long as the window shows it
}

void NativeWindow::resize(Extent size) {
    XResizeWindow(implementation_->display, implementation_->window, size.width, size.height);
    XFlush(implementation_->display);
}

bool NativeWindow::askToToggleFullscreen() {
    Display* const display = implementation_->display;
    const Window root = DefaultRootWindow(display);
    const char* const fullscreen = "_NET_WM_STATE_FULLSCREEN";
    if (!x11::lists(display, x11::property<long>(display, root, "_NET_SUPPORTED"), fullscreen))
        return false;
    // A toggle, rather than on or off, is right whoever last changed the state.
    constexpr long toggle = 2;
    constexpr long fromApplication = 1;
    XEvent event = x11::message(display, implementation_->window, "_NET_WM_STATE",
                                {toggle, static_cast<long>(x11::atom(display, fullscreen)), 0, fromApplication, 0});
    XSendEvent(display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
    return true;
}

bool NativeWindow::presentPart(const PixelRect& part) {
    Display* const display = implementation_->display;
    const auto copy = implementation_->copySubBuffer;
    // Mesa asks the server for the window's size, so its buffer may have shrunk before the event is taken. It does not
    // check that the part lies within the buffer, and the server's error would end the program.
    if (copy == nullptr || mayHaveBeenResized(display, implementation_->window))
        return false;
    if (!part.isEmpty())
        copy(display, implementation_->window, static_cast<int>(part.left), static_cast<int>(part.top),
             static_cast<int>(part.width), static_cast<int>(part.height));
    return true;
}

} // namespace sp::app
