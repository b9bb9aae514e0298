#include "engine/pack/names.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <memory>

namespace sp::pack {

std::string composed(std::string name) {
    if (std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; }))
        return name;
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> joined(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    return joined ? reinterpret_cast<const char*>(joined.get()) : name;
}

std::optional<std::string> fromCodePage866(std::string_view name) {
    std::string text;
    bool hasWord = false;
    char32_t previous = 0;
    for (const char c : name) {
        char32_t letter = static_cast<unsigned char>(c);
        if (letter >= 0x80 && letter < 0xb0)
            letter += U'А' - 0x80;
        else if (letter >= 0xe0 && letter < 0xf0)
            letter += U'р' - 0xe0;
        else if (letter == 0xf0 || letter == 0xf1)
            letter = letter == 0xf0 ? U'Ё' : U'ё';
        else if (letter >= 0x80)
            return std::nullopt;
        hasWord |= letter >= 0x80 && previous >= 0x80;
        utf8::unchecked::append(previous = letter, std::back_inserter(text));
    }
    return hasWord ? std::optional(text) : std::nullopt;
}

bool staysInside(std::string_view name) {
    const bool hasDrive = name.size() > 1 && name[1] == ':';
    return !hasDrive && !name.starts_with('/') && !name.starts_with("../") && name != "..";
}

bool isClutter(std::string_view name) {
    return name.starts_with("__MACOSX/") || name.substr(name.rfind('/') + 1).starts_with("._");
}

} // namespace sp::pack
