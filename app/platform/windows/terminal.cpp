// The player is a windowed program, so that a double click opens no console. Such a program is given pipes and files
// as any other is, but has to ask for the console of whatever started it.
#include "app/platform/terminal.hpp"

#include "engine/files/native.hpp"
#include "engine/files/windows/win32.hpp"

#include <cstdio>
#include <filesystem>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace sp::app {
namespace {

bool leadsNowhere(std::FILE* stream) {
    return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0;
}

/// Sends standard error to a file that Windows deletes when the program ends, however it ends.
bool keepStandardError() {
    std::error_code noFolder;
    const std::filesystem::path file = std::filesystem::temp_directory_path(noFolder) /
                                       ("scene-player-" + std::to_string(GetCurrentProcessId()) + ".log");
    return _wfreopen(file.c_str(), L"w+bTD", stderr) != nullptr;
}

} // namespace

struct Terminal::State {
    bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    /// The console's own, which it gets back.
    UINT codePage = GetConsoleOutputCP();
    bool keepsMessages = false;
};

Terminal::Terminal() : state_(std::make_unique<State>()) {
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (state_->hasConsole && leadsNowhere(stream))
            _wfreopen(stream == stdin ? L"CONIN$" : L"CONOUT$", stream == stdin ? L"r" : L"w+", stream);
        if (!leadsNowhere(stream) && (stream != stdin || _isatty(_fileno(stream)) == 0)) // typing ends with Ctrl+Z
            _setmode(_fileno(stream), _O_BINARY);
    }
    state_->keepsMessages = leadsNowhere(stderr) && keepStandardError();
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    SetConsoleOutputCP(CP_UTF8);
}

Terminal::~Terminal() {
    SetConsoleOutputCP(state_->codePage);
}

void Terminal::showUnseenMessages() const {
    if (!state_->keepsMessages)
        return;
    // The cause comes last, and a message box does not scroll.
    constexpr long mostBytes = 1500;
    const bool isCut = std::fseek(stderr, -mostBytes, SEEK_END) == 0;
    if (!isCut)
        std::rewind(stderr);
    std::string text(mostBytes, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stderr));
    if (isCut)
        text.erase(0, text.rfind('\n', text.size() / 2) + 1);
    const std::wstring title = files::native(files::programFile()).stem();
    MessageBoxW(nullptr, win32::wide(text).c_str(), title.c_str(), MB_ICONERROR | MB_SETFOREGROUND);
}

} // namespace sp::app
