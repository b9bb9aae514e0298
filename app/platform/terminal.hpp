#pragma once

#include <string_view>

namespace sp::app {

/// Has the standard streams carry UTF-8 as it is, to and from whatever started the program, until the program ends.
/// Call it before anything is printed.
void connectTerminal();

/// For the messages of a program that has to give up. If standard error leads nowhere, as after a double click on
/// Windows, this shows them in a message box, and waits for that to be closed.
void showIfUnseen(std::string_view messages);

} // namespace sp::app
