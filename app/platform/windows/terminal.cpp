// The player is a windowed program, so that a double click opens no console. Such a program is given pipes and files
// as any other is, but has to ask for the console of whatever started it.
#include "app/platform/terminal.hpp"

#include "engine/files/native.hpp"
#include "engine/files/windows/win32.hpp"

#include <cstdio>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace sp::app {
namespace {

bool leadsNowhere(std::FILE* stream) {
    return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0;
}

} // namespace

void connectTerminal() {
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (hasConsole && leadsNowhere(stream))
            std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", stream == stdin ? "r" : "w+", stream);
        if (!leadsNowhere(stream) && (stream != stdin || _isatty(_fileno(stream)) == 0)) // typing ends with Ctrl+Z
            _setmode(_fileno(stream), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);

    static const UINT consolesOwn = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(consolesOwn); });
}

void showIfUnseen(std::string_view messages) {
    if (!leadsNowhere(stderr))
        return;
    const std::wstring title = files::native(files::programFile()).stem();
    MessageBoxW(nullptr, win32::wide(messages).c_str(), title.c_str(), MB_ICONERROR | MB_SETFOREGROUND);
}

} // namespace sp::app
