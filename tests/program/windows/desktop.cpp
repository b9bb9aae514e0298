// Does to the player what a user's desktop does. Usage:
//   desktop drop FILE...           drops the files on the player's window
//   desktop open PROGRAM [FILE]    starts it as a double click does, or a drop on its icon, and gives its exit status
//   desktop terminal COMMAND       runs it in a console, prints what the console then shows, and gives its exit status
//   desktop read-box               prints the text of a message box and closes it; the status is 1 if there is none
//   desktop properties PROGRAM     prints what Explorer shows of it
#include "app/platform/windows/command_line.hpp"
#include "engine/files/windows/win32.hpp"

#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

#include <windows.h>

#include <shellapi.h>
#include <shlobj.h>

namespace {

using sp::win32::narrow;
using sp::win32::wide;
using Words = std::vector<std::string>;

int drop(const Words& files) {
    std::wstring names;
    for (const std::string& file : files)
        names += sp::win32::systemPath(file) + L'\0';
    const DROPFILES header{sizeof(header), {}, FALSE, TRUE};
    std::string bytes(reinterpret_cast<const char*>(&header), sizeof(header));
    bytes.append(reinterpret_cast<const char*>(names.c_str()), sizeof(wchar_t) * (names.size() + 1));

    // Windows would copy the names into the window's process. Wine leaves that to the sender.
    HWND window = FindWindowW(L"SFML_Window", nullptr);
    DWORD owner = 0;
    GetWindowThreadProcessId(window, &owner);
    const sp::win32::Handle process(OpenProcess(PROCESS_VM_OPERATION | PROCESS_VM_WRITE, FALSE, owner));
    void* const copy = VirtualAllocEx(process.get(), nullptr, bytes.size(), MEM_COMMIT, PAGE_READWRITE);
    const bool isSent = (GetWindowLongW(window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES) != 0 &&
                        WriteProcessMemory(process.get(), copy, bytes.data(), bytes.size(), nullptr) != 0 &&
                        PostMessageW(window, WM_DROPFILES, reinterpret_cast<WPARAM>(copy), 0) != 0;
    return isSent ? 0 : 1;
}

int run(std::wstring line, DWORD manner) {
    STARTUPINFOW start{};
    start.cb = sizeof(start);
    PROCESS_INFORMATION child{};
    DWORD status = 99;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, manner, nullptr, nullptr, &start, &child) != 0) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return static_cast<int>(status);
}

void leaveTerminal() {
    FreeConsole();
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        SetStdHandle(stream, nullptr);
}

int open(const Words& command) {
    leaveTerminal();
    return run(wide(sp::win32::commandLineOf(command)), 0);
}

int terminal(const std::string& command) {
    leaveTerminal();
    AllocConsole();
    const int status = run(L"cmd /c " + wide(command), 0);
    std::wstring screen(2000, L' ');
    DWORD count = 0;
    ReadConsoleOutputCharacterW(GetStdHandle(STD_OUTPUT_HANDLE), screen.data(), 2000, {}, &count);
    std::puts(narrow(screen).c_str());
    return status;
}

int readBox() {
    HWND box = FindWindowW(L"#32770", nullptr);
    if (IsWindowVisible(box) == 0)
        return 1;
    constexpr int textItem = 0xffff;
    std::wstring text(4000, L'\0');
    GetDlgItemTextW(box, textItem, text.data(), 4000);
    std::puts(narrow(text.c_str()).c_str());
    PostMessageW(box, WM_COMMAND, IDOK, 0);
    return 0;
}

int properties(const std::wstring& program) {
    std::string block(GetFileVersionInfoSizeW(program.c_str(), nullptr), '\0');
    void* version = nullptr;
    UINT length = 0;
    if (GetFileVersionInfoW(program.c_str(), 0, static_cast<DWORD>(block.size()), block.data()) == 0 ||
        VerQueryValueW(block.data(), LR"(\StringFileInfo\040904B0\ProductVersion)", &version, &length) == 0)
        return 1;
    std::printf("version %s, icons %u\n", narrow(static_cast<wchar_t*>(version)).c_str(),
                ExtractIconExW(program.c_str(), -1, nullptr, nullptr, 0));
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::string verb = argv[1];
    const Words rest(argv + 2, argv + argc);
    if (verb == "drop")
        return drop(rest);
    if (verb == "open")
        return open(rest);
    if (verb == "terminal")
        return terminal(rest.at(0));
    return verb == "read-box" ? readBox() : properties(wide(rest.at(0)));
}
