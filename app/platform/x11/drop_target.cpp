#include "app/platform/x11/drop_target.hpp"

#include "app/platform/x11/uri_list.hpp"

#include <span>

#include <X11/Xatom.h>

namespace sp::app::x11 {
namespace {

constexpr const char* fileList = "text/uri-list";
/// The name of both the selection that holds the files, and our property into which the source writes them.
constexpr const char* selection = "XdndSelection";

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

} // namespace

DropTarget::DropTarget(Display* display, Window window) : display_(display), window_(window) {
    const Atom version = 5;
    XChangeProperty(display, window, atom(display, "XdndAware"), XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&version), 1);
}

void DropTarget::answer(const XClientMessageEvent& message) {
    const ErrorsIgnored guard(display_);
    const std::span<const long, 5> data(message.data.l);
    const auto is = [&](const char* type) { return message.message_type == atom(display_, type); };
    if (is("XdndEnter")) {
        source_ = static_cast<Window>(data[0]);
        const bool hasMoreTypes = (data[1] & 1) != 0;
        const std::vector<long> types = hasMoreTypes ? property<long>(display_, source_, "XdndTypeList")
                                                     : std::vector(data.begin() + 2, data.end());
        offersFiles_ = lists(display_, types, fileList);
    } else if (is("XdndPosition")) {
        send("XdndStatus", {offersFiles_ ? 1 : 0, 0, 0, action(offersFiles_)});
    } else if (is("XdndDrop") && offersFiles_) {
        XDeleteProperty(display_, window_, atom(display_, selection)); // or a refusal would leave the last drop's files
        XConvertSelection(display_, atom(display_, selection), atom(display_, fileList), atom(display_, selection),
                          window_, static_cast<::Time>(data[2]));
    } else if (is("XdndDrop")) {
        finish(false);
    }
}

event::Drop DropTarget::receive(const XSelectionEvent& reply) {
    const ErrorsIgnored guard(display_);
    const std::vector<char> list = property<char>(display_, reply.requestor, selection);
    event::Drop drop{filesInUriList({list.data(), list.size()})};
    finish(!drop.files.empty());
    return drop;
}

void DropTarget::finish(bool isAccepted) {
    send("XdndFinished", {isAccepted ? 1 : 0, action(isAccepted), 0, 0});
}

void DropTarget::send(const char* type, const std::array<long, 4>& data) const {
    XEvent event = message(display_, source_, type, {static_cast<long>(window_), data[0], data[1], data[2], data[3]});
    XSendEvent(display_, source_, False, NoEventMask, &event);
}

/// Always a copy, so that the source never deletes the file.
long DropTarget::action(bool isAccepted) const {
    return isAccepted ? static_cast<long>(atom(display_, "XdndActionCopy")) : 0;
}

} // namespace sp::app::x11
