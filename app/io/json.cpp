#include "app/io/json.hpp"

#include <fmt/format.h>

namespace sp::app {

void appendJson(std::string& out, std::string_view text) {
    out += '"';
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool isC1 = byte == 0xc2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xa0;
        if (byte == '"' || byte == '\\' || byte == '\n')
            out.append({'\\', byte == '\n' ? 'n' : text[i]});
        else if (byte < 0x20 || byte == 0x7f || isC1)
            out += fmt::format("\\u{:04x}", isC1 ? static_cast<unsigned char>(text[++i]) : byte);
        else
            out += text[i];
    }
    out += '"';
}

} // namespace sp::app
