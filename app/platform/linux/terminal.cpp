// Every program is given its streams here, and a desktop keeps what they print in its log.
#include "app/platform/terminal.hpp"

namespace sp::app {

struct Terminal::State {};

Terminal::Terminal() = default;

Terminal::~Terminal() = default;

void Terminal::showUnseenMessages() const {}

} // namespace sp::app
