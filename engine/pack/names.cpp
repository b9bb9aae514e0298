#include "engine/pack/names.hpp"

#include "engine/base/text.hpp"

namespace sp::pack {

const char* codePageOf(std::string_view names) {
    const auto isForeign = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
    const auto isLatin = [](char c) { return toLower(c) >= 'a' && toLower(c) <= 'z'; };
    std::ptrdiff_t leadOfRussian = 0;
    for (std::size_t at = 1; at < names.size(); ++at) {
        const char one = names[at - 1];
        const char other = names[at];
        if (isForeign(one) && isForeign(other))
            ++leadOfRussian;
        else if ((isForeign(one) && isLatin(other)) || (isLatin(one) && isForeign(other)))
            --leadOfRussian;
    }
    return leadOfRussian > 0 ? "CP866" : "CP850";
}

bool staysInside(std::string_view name) {
    const bool hasDrive = name.size() > 1 && name[1] == ':';
    return !hasDrive && !name.starts_with('/') && !name.starts_with("../") && name != "..";
}

bool isClutter(std::string_view name) {
    return name.starts_with("__MACOSX/") || name.substr(name.rfind('/') + 1).starts_with("._");
}

} // namespace sp::pack
