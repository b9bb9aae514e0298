#include "app/platform/x11/input_method.hpp"

#include <array>
#include <clocale>
#include <utility>

namespace sp::app::x11 {
namespace {

/// The user's own, or else the one built into Xlib. Xlib takes its character set and its Compose table from the
/// process's locale, which is put back afterwards so that nothing else comes to depend on it.
XIM openMethod(Display* display) {
    constexpr std::array<std::pair<const char*, const char*>, 3> choices = {
        {{"", ""}, {"", "@im=none"}, {"C.UTF-8", "@im=none"}}};
    const std::string before = std::setlocale(LC_CTYPE, nullptr);
    XIM method = nullptr;
    for (const auto& [locale, modifiers] : choices) {
        if (method == nullptr && std::setlocale(LC_CTYPE, locale) != nullptr &&
            XSetLocaleModifiers(modifiers) != nullptr)
            method = XOpenIM(display, nullptr, nullptr, nullptr);
    }
    std::setlocale(LC_CTYPE, before.c_str());
    return method;
}

} // namespace

InputMethod::InputMethod(Display* display, Window window) : display_(display), window_(window) {
    setFocus(true);
}

InputMethod::~InputMethod() {
    if (context_ != nullptr)
        XDestroyIC(context_);
    if (method_ != nullptr)
        XCloseIM(method_);
}

XIC InputMethod::context() {
    if (method_ != nullptr || (method_ = openMethod(display_)) == nullptr)
        return context_;
    const auto forget = [](XIM, XPointer self, XPointer) { // Xlib frees both when the server exits
        reinterpret_cast<InputMethod*>(self)->method_ = nullptr;
        reinterpret_cast<InputMethod*>(self)->context_ = nullptr;
    };
    XIMCallback onExit{reinterpret_cast<XPointer>(this), forget};
    XSetIMValues(method_, XNDestroyCallback, &onExit, nullptr);
    context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window_,
                         XNFocusWindow, window_, nullptr);
    if (context_ != nullptr)
        XSetICFocus(context_);
    return context_;
}

void InputMethod::setFocus(bool hasFocus) {
    if (context() != nullptr)
        hasFocus ? XSetICFocus(context_) : XUnsetICFocus(context_);
}

std::string InputMethod::textOf(XKeyEvent& press) {
    if (context() == nullptr)
        return {};
    std::string text(64, '\0');
    for (Status status = XBufferOverflow; status == XBufferOverflow;) { // it gives the length that it needs
        const int length =
            Xutf8LookupString(context_, &press, text.data(), static_cast<int>(text.size()), nullptr, &status);
        text.resize(static_cast<std::size_t>(length));
    }
    return text;
}

} // namespace sp::app::x11
