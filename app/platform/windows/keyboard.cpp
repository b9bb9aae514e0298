#include "app/platform/windows/keyboard.hpp"

#include "engine/files/windows/win32.hpp"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace sp::win32 {
namespace {

// Places are scan codes, with KF_EXTENDED for the second key of those that a keyboard has two of.
constexpr unsigned leftShiftPlace = 0x2a;
constexpr unsigned rightShiftPlace = 0x36;

struct Twins {
    WPARAM virtualKey;
    std::string_view plain;
    std::string_view extended;
};

struct Punctuation {
    wchar_t character;
    unsigned usPlace;
    std::string_view name;
};

// clang-format off
constexpr std::array<std::pair<WPARAM, std::string_view>, 14> singleKeys = {{
    {VK_ESCAPE, "Escape"}, {VK_LWIN, "LSystem"}, {VK_RWIN, "RSystem"}, {VK_APPS, "Menu"}, {VK_SPACE, "Space"},
    {VK_RETURN, "Enter"}, {VK_BACK, "Backspace"}, {VK_TAB, "Tab"}, {VK_PAUSE, "Pause"}, {VK_ADD, "Add"},
    {VK_SUBTRACT, "Subtract"}, {VK_MULTIPLY, "Multiply"}, {VK_DIVIDE, "Divide"}, {VK_DECIMAL, "Period"},
}};
/// The number pad's keys keep their names without Num Lock.
constexpr std::array<Twins, 13> twinKeys = {{
    {VK_CONTROL, "LControl", "RControl"}, {VK_MENU, "LAlt", "RAlt"}, {VK_INSERT, "Numpad0", "Insert"},
    {VK_END, "Numpad1", "End"}, {VK_DOWN, "Numpad2", "Down"}, {VK_NEXT, "Numpad3", "PageDown"},
    {VK_LEFT, "Numpad4", "Left"}, {VK_CLEAR, "Numpad5", "Numpad5"}, {VK_RIGHT, "Numpad6", "Right"},
    {VK_HOME, "Numpad7", "Home"}, {VK_UP, "Numpad8", "Up"}, {VK_PRIOR, "Numpad9", "PageUp"},
    {VK_DELETE, "Period", "Delete"},
}};
constexpr std::array<Punctuation, 11> punctuation = {{
    {L'-', 0x0c, "Hyphen"}, {L'=', 0x0d, "Equal"}, {L'[', 0x1a, "LBracket"}, {L']', 0x1b, "RBracket"},
    {L';', 0x27, "Semicolon"}, {L'\'', 0x28, "Quote"}, {L'`', 0x29, "Tilde"}, {L'\\', 0x2b, "Backslash"},
    {L',', 0x33, "Comma"}, {L'.', 0x34, "Period"}, {L'/', 0x35, "Slash"},
}};
// clang-format on

bool isDown(int virtualKey) {
    return GetKeyState(virtualKey) < 0;
}

unsigned placeIn(LPARAM details) {
    return HIWORD(details) & (KF_EXTENDED | 0xffU);
}

/// A key goes by what is printed on it or, under a layout that has no Latin letters, by its place on a US keyboard.
std::optional<Key> punctuationKey(WPARAM virtualKey, unsigned place) {
    const bool isLatin = VkKeyScanW(L'a') != -1;
    constexpr WPARAM withShift = 0x100;
    for (const WPARAM stroke : {virtualKey, virtualKey | withShift}) {
        for (const Punctuation& mark : punctuation) {
            if (isLatin ? static_cast<WPARAM>(VkKeyScanW(mark.character)) == stroke : mark.usPlace == place)
                return keyNamed(mark.name);
        }
    }
    return std::nullopt;
}

/// Every layout gives Latin letters and digits as virtual keys, so those need no such care.
std::optional<Key> keyFor(WPARAM virtualKey, unsigned place) {
    const auto isIn = [&](WPARAM first, WPARAM last) { return virtualKey >= first && virtualKey <= last; };
    if (isIn('A', 'Z') || isIn('0', '9'))
        return keyNamed(std::string(1, static_cast<char>(virtualKey)));
    if (isIn(VK_NUMPAD0, VK_NUMPAD9))
        return keyNamed(fmt::format("Numpad{}", virtualKey - VK_NUMPAD0));
    if (isIn(VK_F1, VK_F24))
        return keyNamed(fmt::format("F{}", virtualKey - VK_F1 + 1));
    if (virtualKey == VK_SHIFT)
        return keyNamed((place & 0xffU) == rightShiftPlace ? "RShift" : "LShift");
    for (const auto& [known, name] : singleKeys) {
        if (known == virtualKey)
            return keyNamed(name);
    }
    for (const Twins& twins : twinKeys) {
        if (twins.virtualKey == virtualKey)
            return keyNamed((place & KF_EXTENDED) != 0 ? twins.extended : twins.plain);
    }
    return virtualKey == VK_PROCESSKEY ? std::nullopt : punctuationKey(virtualKey, place); // an input method has it
}

/// AltGr comes as a press of Ctrl that nobody made, and of the right Alt at the same instant.
bool isAltGrNext() {
    MSG next{};
    return PeekMessageW(&next, nullptr, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) != 0 && next.wParam == VK_MENU &&
           (placeIn(next.lParam) & KF_EXTENDED) != 0 && next.time == static_cast<DWORD>(GetMessageTime());
}

/// Programs that make up keystrokes may give no scan code.
unsigned placeOf(WPARAM virtualKey, LPARAM details) {
    const unsigned place = placeIn(details);
    return (place & 0xffU) != 0 ? place : place | MapVirtualKeyW(static_cast<UINT>(virtualKey), MAPVK_VK_TO_VSC);
}

} // namespace

app::event::Modifiers modifiersNow() {
    // Ctrl with Alt is AltGr, which types letters: AltGr+Q is @ on a German keyboard, and must not quit.
    const bool control = isDown(VK_CONTROL);
    const bool alt = isDown(VK_MENU);
    return {.control = control && !alt, .shift = isDown(VK_SHIFT), .alt = alt && !control};
}

void Keyboard::press(WPARAM virtualKey, LPARAM details, std::vector<app::Event>& events) {
    const unsigned place = placeOf(virtualKey, details);
    const auto known = held_.find(place);
    const std::optional<Key> key = known != held_.end() ? known->second : keyFor(virtualKey, place);
    if (!key || (virtualKey == VK_CONTROL && isAltGrNext()))
        return;
    // Windows calls the second Shift a repeat of the first.
    const bool isRepeat = known != held_.end() || ((HIWORD(details) & KF_REPEAT) != 0 && virtualKey != VK_SHIFT);
    held_[place] = *key;
    events.emplace_back(app::event::KeyDown{*key, modifiersNow(), isRepeat});
}

void Keyboard::release(WPARAM virtualKey, LPARAM details, std::vector<app::Event>& events) {
    letGo(placeOf(virtualKey, details), events);
    if (virtualKey == VK_SHIFT && !isDown(VK_SHIFT)) { // of both Shifts, it tells only of the last to come up
        letGo(leftShiftPlace, events);
        letGo(rightShiftPlace, events);
    }
}

void Keyboard::letGo(unsigned place, std::vector<app::Event>& events) {
    if (const auto entry = held_.extract(place))
        events.emplace_back(app::event::KeyUp{entry.mapped(), modifiersNow()});
}

void Keyboard::releaseAll(std::vector<app::Event>& events) {
    for (const auto& [place, key] : std::exchange(held_, {}))
        events.emplace_back(app::event::KeyUp{key});
}

void Keyboard::type(wchar_t unit, std::vector<app::Event>& events) {
    if (unit < L' ' || unit == L'\x7f') // what Enter, Backspace and Ctrl with a letter type
        return;
    typed_ += unit;
    if (!IS_HIGH_SURROGATE(unit))
        events.emplace_back(app::event::Text{narrow(std::exchange(typed_, {}))});
}

} // namespace sp::win32
