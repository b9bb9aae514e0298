#include "app/ui/inspector.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace sp::app {

void drawPresses(std::span<const RunLog::Press> presses) {
    constexpr std::size_t mostPresses = 100;
    constexpr std::array inks = {ink::good, ink::error, ink::faint};
    if (presses.empty())
        wrappedText("Each press in the scene is listed here, with who took it, or why nobody did.", ink::faint);
    for (std::size_t age = 0; age < std::min(presses.size(), mostPresses); ++age) {
        const RunLog::Press& press = presses[presses.size() - 1 - age];
        text(fmt::format("{}  at {}, {}", clockText(press.time), formatNumber(press.at.x, 0),
                         formatNumber(press.at.y, 0)),
             ink::faint);
        ImGui::SameLine();
        wrappedText("on " + press.landing.words);
        ImGui::Indent();
        for (const RunLog::Remark& remark : press.remarks)
            wrappedText(remark.words, inks[ordinal(remark.tone)]);
        ImGui::Unindent();
    }
}

void drawWarnings(const Diagnostics& messages) {
    if (messages.count(Severity::Warning) == 0)
        wrappedText("The scenes that the run has been in have no warnings.", ink::faint);
    for (const Diagnostic& message : messages.kept()) {
        if (message.severity != Severity::Warning)
            continue;
        text(fmt::format("{}, line {}", files::Path(message.file).name(), message.line), ink::accent);
        wrappedText(message.message);
        ImGui::Spacing();
    }
}

} // namespace sp::app
