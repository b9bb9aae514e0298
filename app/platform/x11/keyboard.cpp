#include "app/platform/x11/keyboard.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <X11/XKBlib.h>
#include <X11/keysym.h>

namespace sp::app::x11 {
namespace {

// clang-format off
/// The symbols whose names in X are not their keys' names in a scene.
constexpr std::array<std::pair<KeySym, std::string_view>, 33> renamed = {{
    {XK_Control_L, "LControl"}, {XK_Shift_L, "LShift"}, {XK_Alt_L, "LAlt"}, {XK_Super_L, "LSystem"},
    {XK_Control_R, "RControl"}, {XK_Shift_R, "RShift"}, {XK_Alt_R, "RAlt"}, {XK_Super_R, "RSystem"},
    {XK_ISO_Level3_Shift, "RAlt"}, {XK_bracketleft, "LBracket"}, {XK_bracketright, "RBracket"},
    {XK_apostrophe, "Quote"}, {XK_grave, "Tilde"}, {XK_minus, "Hyphen"}, {XK_Prior, "PageUp"}, {XK_Next, "PageDown"},
    {XK_KP_Add, "Add"}, {XK_KP_Subtract, "Subtract"}, {XK_KP_Multiply, "Multiply"}, {XK_KP_Divide, "Divide"},
    {XK_KP_Enter, "Enter"}, {XK_KP_Insert, "Numpad0"}, {XK_KP_End, "Numpad1"}, {XK_KP_Down, "Numpad2"},
    {XK_KP_Page_Down, "Numpad3"}, {XK_KP_Left, "Numpad4"}, {XK_KP_Begin, "Numpad5"}, {XK_KP_Right, "Numpad6"},
    {XK_KP_Home, "Numpad7"}, {XK_KP_Up, "Numpad8"}, {XK_KP_Page_Up, "Numpad9"}, {XK_KP_Delete, "Period"},
    {XK_dead_grave, "Tilde"},
}};
// clang-format on

/// A US keyboard's characters from keycode 10 on, with a space for each key that types none.
constexpr unsigned firstUsKeycode = 10;
constexpr std::string_view usCharacters = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
/// The key that is A on a US keyboard. It is a Latin letter in every Latin layout.
constexpr unsigned homeRowKeycode = 38;

std::optional<Key> keyFor(KeySym symbol) {
    for (const auto& [known, name] : renamed) {
        if (known == symbol)
            return keyNamed(name);
    }
    const char* const name = XKeysymToString(symbol);
    return name == nullptr ? std::nullopt : keyNamed(name);
}

/// The symbols of ASCII characters are their codes. Nothing for a key outside the block that types.
std::optional<KeySym> usSymbolAt(unsigned keycode) {
    const unsigned place = keycode - firstUsKeycode;
    if (place >= usCharacters.size() || usCharacters[place] == ' ')
        return std::nullopt;
    return static_cast<KeySym>(usCharacters[place]);
}

/// The server counts milliseconds in 32 bits, which wrap round. A minute is longer than any input method takes.
bool isBefore(::Time earlier, ::Time later) {
    const auto gap = static_cast<std::uint32_t>(later - earlier);
    return gap > 0 && gap < 60'000;
}

/// An event's state is from before the event, so it is wrong about the event's own key.
event::Modifiers modifiersAfter(const XKeyEvent& event, Key key, bool isDown) {
    event::Modifiers modifiers = modifiersIn(event.state);
    if (name(key).ends_with("Control"))
        modifiers.control = isDown;
    if (name(key).ends_with("Shift"))
        modifiers.shift = isDown;
    return modifiers;
}

} // namespace

event::Modifiers modifiersIn(unsigned state) {
    return {.control = (state & ControlMask) != 0, .shift = (state & ShiftMask) != 0, .alt = (state & Mod1Mask) != 0};
}

Keyboard::Keyboard(Display* display) : display_(display) {
    // Otherwise each repeat of a held key comes as a release and a press, like a real second press.
    XkbSetDetectableAutoRepeat(display, True, nullptr);
}

void Keyboard::press(const XKeyEvent& event, std::vector<Event>& events) {
    if (event.keycode == 0) // text from an input method
        return;
    const auto [entry, isNew] = held_.try_emplace(event.keycode);
    if (!entry->second)
        entry->second = keyAt(event.keycode, XkbGroupForCoreState(event.state));
    if (const std::optional<Key> key = entry->second)
        events.emplace_back(event::KeyDown{*key, modifiersAfter(event, *key, true), !isNew});
    // An input method hands back the presses that it has no use for, perhaps only after the key has come up again.
    const auto released = releasedAt_.find(event.keycode);
    if (released != releasedAt_.end() && isBefore(event.time, released->second))
        letGo(event, events);
}

void Keyboard::release(const XKeyEvent& event, std::vector<Event>& events) {
    releasedAt_[event.keycode] = event.time;
    letGo(event, events);
}

void Keyboard::letGo(const XKeyEvent& event, std::vector<Event>& events) {
    const auto entry = held_.extract(event.keycode);
    if (const std::optional<Key> key = entry ? entry.mapped() : std::nullopt)
        events.emplace_back(event::KeyUp{*key, modifiersAfter(event, *key, false)});
}

void Keyboard::releaseAll(std::vector<Event>& events) {
    for (const auto& [keycode, key] : std::exchange(held_, {})) {
        if (key)
            events.emplace_back(event::KeyUp{*key});
    }
}

void Keyboard::noteHeld(const XKeymapEvent& keymap) {
    constexpr unsigned firstKeycode = 8;
    for (unsigned keycode = firstKeycode; keycode < 8 * sizeof(keymap.key_vector); ++keycode) {
        if ((keymap.key_vector[keycode / 8] >> (keycode % 8) & 1) != 0)
            held_.try_emplace(keycode);
    }
}

/// A key goes by what is printed on it, so Z is the key marked Z on any Latin keyboard. Under a layout that has no
/// Latin letters, it goes by the user's first Latin layout, or else by its place on a US keyboard.
std::optional<Key> Keyboard::keyAt(unsigned keycode, unsigned group) const {
    const auto isLatin = [&](unsigned layout) {
        const KeySym symbol = symbolAt(homeRowKeycode, layout);
        return symbol >= XK_a && symbol <= XK_z;
    };
    for (unsigned other = 0; other < XkbNumKbdGroups && !isLatin(group); ++other)
        group = isLatin(other) ? other : group;
    if (const std::optional<KeySym> symbol = usSymbolAt(keycode); symbol && !isLatin(group))
        return keyFor(*symbol);

    const KeySym shifted = symbolAt(keycode, group, ShiftMask);
    if (shifted >= XK_0 && shifted <= XK_9) // AZERTY has its digits there
        return keyFor(shifted);
    const std::optional<Key> plain = keyFor(symbolAt(keycode, group));
    return plain ? plain : keyFor(shifted);
}

KeySym Keyboard::symbolAt(unsigned keycode, unsigned group, unsigned modifiers) const {
    unsigned unused = 0;
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(display_, static_cast<KeyCode>(keycode), XkbBuildCoreState(modifiers, group), &unused, &symbol);
    return symbol;
}

} // namespace sp::app::x11
