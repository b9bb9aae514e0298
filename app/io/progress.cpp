#include "app/io/progress.hpp"

#include "app/io/output.hpp"

#include <fmt/format.h>

namespace sp::app {

ProgressBar::~ProgressBar() {
    if (isTerminal_ && percentShown_ > 0)
        writeMessages("\n");
}

void ProgressBar::show(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 40;
    const std::size_t percent = done * 100 / total;
    if (percent < percentShown_ + (isTerminal_ ? 1 : 10) && done < total)
        return;
    percentShown_ = percent;
    const std::string bar(percent * width / 100, '#');
    const std::string line = fmt::format("[{:<{}}] {:3}%  {} {} of {}", bar, width, percent, step_, done, total);
    writeMessages(isTerminal_ ? '\r' + line : line + '\n');
}

} // namespace sp::app
