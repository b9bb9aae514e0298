// SFML has no drop event, and swallows the XDND messages sent to its window. A hook on its own X connection sees them
// first. That is the one route that also works through XWayland.
#include "app/io/output.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/uri_list.hpp"

#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include <GL/glx.h>
#include <X11/Xatom.h>
#include <X11/Xlibint.h>
#include <X11/extensions/Xrandr.h>
#include <poll.h>
#undef min
#undef max

namespace sp::app {
namespace {

using WireHook = Bool (*)(Display*, XEvent*, xEvent*);

/// Keeps a copy of each event of one type as Xlib reads it. No Xlib call may be made from inside.
template <int Type>
struct Tap {
    static inline WireHook previous = nullptr;
    static inline std::vector<XEvent> seen;

    static void install(Display* display) { previous = XESetWireToEvent(display, Type, hook); }
    static void remove(Display* display) {
        XESetWireToEvent(display, Type, previous);
        seen.clear();
    }
    static Bool hook(Display* display, XEvent* event, xEvent* wire) {
        const Bool isKept = previous(display, event, wire);
        seen.push_back(*event);
        return isKept;
    }
};

/// The source of a drag may exit at any moment, and Xlib's default is to exit with it.
class ErrorsIgnored {
public:
    explicit ErrorsIgnored(Display* display)
        : display_(display), previous_(XSetErrorHandler([](Display*, XErrorEvent*) { return 0; })) {}
    ErrorsIgnored(const ErrorsIgnored&) = delete;
    ErrorsIgnored& operator=(const ErrorsIgnored&) = delete;
    ~ErrorsIgnored() {
        XSync(display_, False);
        XSetErrorHandler(previous_);
    }

private:
    Display* display_;
    XErrorHandler previous_;
};

/// Null if there is none. It stays open: an X server resets when its last client leaves, and would refuse SFML
/// meanwhile.
Display* server() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

} // namespace

void requireDisplay() {
    if (server() == nullptr)
        throw Failure("this needs a display, and there is none; set DISPLAY, or run it under xvfb-run");
    if (glXQueryExtension(server(), nullptr, nullptr) == False)
        throw Failure("this needs a display with OpenGL, and this one has none");
}

sf::IntRect monitorAt(std::optional<sf::Vector2i> point) {
    Display* const display = server();
    sf::IntRect best(0, 0, XDisplayWidth(display, XDefaultScreen(display)),
                     XDisplayHeight(display, XDefaultScreen(display)));
    int unused = 0;
    int major = 0;
    int minor = 0;
    if (XRRQueryExtension(display, &unused, &unused) == False || XRRQueryVersion(display, &major, &minor) == 0 ||
        std::pair(major, minor) < std::pair(1, 5))
        return best;
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, void (*)(XRRMonitorInfo*)> monitors(
        XRRGetMonitors(display, XDefaultRootWindow(display), True, &count), XRRFreeMonitors);
    for (int i = 0; i < count; ++i) { // the primary one is first
        const XRRMonitorInfo& monitor = monitors.get()[i];
        const sf::IntRect area(monitor.x, monitor.y, monitor.width, monitor.height);
        if (i == 0 || (point && area.contains(*point)))
            best = area;
    }
    return best;
}

class Desktop::Connection {
public:
    explicit Connection(sf::Window& owner) : window(owner.getSystemHandle()) {
        owner.setActive();
        display = glXGetCurrentDisplay();
        inbox_ = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
        const Atom version = 5;
        XChangeProperty(display, window, atom("XdndAware"), XA_ATOM, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&version), 1);
        XWindowAttributes attributes;
        XGetWindowAttributes(display, window, &attributes);
        XSelectInput(display, window, attributes.your_event_mask | ExposureMask);
        Tap<ClientMessage>::install(display);
        Tap<Expose>::install(display);
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    ~Connection() {
        Tap<ClientMessage>::remove(display);
        Tap<Expose>::remove(display);
        XDestroyWindow(display, inbox_);
    }

    std::optional<std::vector<std::filesystem::path>> takeDrop() {
        XEvent reply;
        const bool hasReply = awaitsFiles_ && XCheckTypedWindowEvent(display, inbox_, SelectionNotify, &reply) == True;
        if (!hasReply && Tap<ClientMessage>::seen.empty())
            return std::nullopt;
        const ErrorsIgnored guard(display);
        std::optional<std::vector<std::filesystem::path>> files;
        if (hasReply) {
            const std::vector<char> list = property<char>(inbox_, atom("XdndSelection"));
            files = filesInUriList({list.data(), list.size()});
            finishDrop(!files->empty());
        }
        for (const XEvent& event : std::exchange(Tap<ClientMessage>::seen, {}))
            answer(event.xclient);
        return files;
    }

    /// Events that Xlib has read already will not wake a poll.
    bool hasQueuedEvent() {
        struct Search {
            Window window, inbox;
            bool found;
        } search{window, awaitsFiles_ ? inbox_ : window, false};
        const auto look = [](Display*, XEvent* event, XPointer data) -> Bool {
            auto& wanted = *reinterpret_cast<Search*>(data);
            wanted.found |= event->xany.window == wanted.window || event->xany.window == wanted.inbox;
            return False;
        };
        XEvent unused;
        XCheckIfEvent(display, &unused, look, reinterpret_cast<XPointer>(&search));
        return search.found || !Tap<ClientMessage>::seen.empty() || !Tap<Expose>::seen.empty();
    }

    bool askFullscreen(bool fullscreen) const {
        const Window root = DefaultRootWindow(display);
        const auto state = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
        if (std::ranges::count(property<long>(root, atom("_NET_SUPPORTED")), state) == 0)
            return false;
        XEvent event{};
        event.xclient = {ClientMessage, 0, False, display, window, atom("_NET_WM_STATE"), 32, {}};
        std::ranges::copy(std::array<long, 4>{fullscreen ? 1 : 0, state, 0, 1}, event.xclient.data.l);
        XSendEvent(display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
        return true;
    }

    Display* display;
    Window window;

private:
    Atom atom(const char* name) const { return XInternAtom(display, name, False); }

    void answer(const XClientMessageEvent& message) {
        const std::span<const long, 5> data(message.data.l);
        if (message.message_type == atom("XdndEnter")) {
            source_ = static_cast<Window>(data[0]);
            const bool hasMoreTypes = (data[1] & 1) != 0;
            const std::vector<long> types = hasMoreTypes ? property<long>(source_, atom("XdndTypeList"))
                                                         : std::vector(data.begin() + 2, data.end());
            offersFiles_ = std::ranges::count(types, static_cast<long>(atom("text/uri-list"))) > 0;
        } else if (message.message_type == atom("XdndPosition")) {
            send("XdndStatus", {offersFiles_ ? 1 : 0, 0, 0, action(offersFiles_)});
        } else if (message.message_type == atom("XdndDrop") && offersFiles_) {
            XConvertSelection(display, atom("XdndSelection"), atom("text/uri-list"), atom("XdndSelection"), inbox_,
                              static_cast<::Time>(data[2]));
            awaitsFiles_ = true;
        } else if (message.message_type == atom("XdndDrop")) {
            finishDrop(false);
        }
    }

    void finishDrop(bool accepted) {
        send("XdndFinished", {accepted ? 1 : 0, action(accepted), 0, 0});
        awaitsFiles_ = false;
    }

    /// Always a copy, so that the source never deletes the file.
    [[nodiscard]] long action(bool accepts) const { return accepts ? static_cast<long>(atom("XdndActionCopy")) : 0; }

    void send(const char* type, const std::array<long, 4>& data) const {
        XEvent event{};
        event.xclient = {ClientMessage, 0, False, display, source_, atom(type), 32, {}};
        event.xclient.data.l[0] = static_cast<long>(window);
        std::ranges::copy(data, &event.xclient.data.l[1]);
        XSendEvent(display, source_, False, NoEventMask, &event);
    }

    /// Xlib hands 8-bit items over as char and 32-bit ones as long.
    template <class Item>
    [[nodiscard]] std::vector<Item> property(Window owner, Atom name) const {
        constexpr long mostWords = 1 << 20;
        Atom type = 0;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display, owner, name, 0, mostWords, False, AnyPropertyType, &type, &bits, &count, &left,
                           &data);
        const std::unique_ptr<unsigned char, int (*)(void*)> owned(data, XFree);
        const auto* const items = reinterpret_cast<const Item*>(data);
        return bits == (sizeof(Item) == 1 ? 8 : 32) ? std::vector(items, items + count) : std::vector<Item>();
    }

    /// Unmapped. The dropped list is sent here, as SFML would swallow that too.
    Window inbox_;
    Window source_ = 0;
    bool offersFiles_ = false;
    bool awaitsFiles_ = false;
};

Desktop::Desktop(sf::Window& window) : connection_(std::make_unique<Connection>(window)) {}

Desktop::~Desktop() = default;

bool Desktop::hasEvents() {
    return connection_->hasQueuedEvent();
}

std::optional<std::vector<std::filesystem::path>> Desktop::takeDrop() {
    return connection_->takeDrop();
}

bool Desktop::takeExposure() { // NOLINT(readability-convert-member-functions-to-static): only so on X11
    return !std::exchange(Tap<Expose>::seen, {}).empty();
}

void Desktop::wait(std::optional<std::chrono::microseconds> most, const FileWatcher& watcher) {
    if (hasEvents())
        return;
    std::array<pollfd, 2> sources = {
        {{ConnectionNumber(connection_->display), POLLIN, 0}, {watcher.descriptor_, POLLIN, 0}}};
    const auto microseconds = std::max(most.value_or(std::chrono::microseconds()).count(), std::int64_t{0});
    const timespec limit{microseconds / 1'000'000, microseconds % 1'000'000 * 1000};
    ppoll(sources.data(), sources.size(), most ? &limit : nullptr, nullptr);
}

bool Desktop::askFullscreen(bool fullscreen) {
    return connection_->askFullscreen(fullscreen);
}

double Desktop::refreshRate() const {
    constexpr double usual = 60;
    Display* const display = connection_->display;
    int unused = 0;
    if (XRRQueryExtension(display, &unused, &unused) == False)
        return usual;
    const std::unique_ptr<XRRScreenResources, void (*)(XRRScreenResources*)> screen(
        XRRGetScreenResourcesCurrent(display, connection_->window), XRRFreeScreenResources);
    double fastest = usual;
    for (int i = 0; screen && i < screen->ncrtc; ++i) {
        const std::unique_ptr<XRRCrtcInfo, void (*)(XRRCrtcInfo*)> monitor(
            XRRGetCrtcInfo(display, screen.get(), screen->crtcs[i]), XRRFreeCrtcInfo);
        for (const XRRModeInfo& mode : std::span(screen->modes, static_cast<std::size_t>(screen->nmode))) {
            if (monitor && mode.id == monitor->mode && mode.hTotal > 0 && mode.vTotal > 0)
                fastest = std::max(fastest, static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal);
        }
    }
    return fastest;
}

} // namespace sp::app
