// Every program is given its streams here, and a desktop keeps what they print in its log.
#include "app/platform/terminal.hpp"

namespace sp::app {

void connectTerminal() {}

void showIfUnseen(std::string_view /*messages*/) {}

} // namespace sp::app
