#include "app/platform/process.hpp"

#include "app/platform/windows/command_line.hpp"
#include "app/platform/windows/wait_handle.hpp"
#include "engine/files/windows/win32.hpp"

#include <atomic>
#include <utility>

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <windows.h>

#include <psapi.h>

namespace sp::app {
namespace {

std::atomic<bool> interrupted = false;

HANDLE systemHandleOf(std::FILE* stream) {
    return win32::fromWaitHandle(static_cast<WaitHandle>(_get_osfhandle(_fileno(stream))));
}

} // namespace

std::size_t heapBytes() {
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;)
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    return bytes;
}

double peakResidentMegabytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof(memory));
    return static_cast<double>(memory.PeakWorkingSetSize) / (1024 * 1024);
}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(systemHandleOf(stderr), &mode) != 0;
}

/// No failed write ends a process here.
void reportFailedWrites() {}

void deferInterrupts() {
    SetConsoleCtrlHandler([](DWORD /*kind*/) -> BOOL { return interrupted = true; }, TRUE);
}

bool wasInterrupted() {
    return interrupted;
}

/// The libraries that print unasked are Linux's.
StandardErrorMuted::StandardErrorMuted() : real_(-1) {}

StandardErrorMuted::~StandardErrorMuted() = default;

Child::Child(std::vector<std::string> arguments) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    constexpr DWORD pipeBytes = 1U << 20U;
    if (CreatePipe(&reading, &writing, nullptr, pipeBytes) == 0)
        throw std::system_error(win32::lastError());
    const win32::Handle childsEnd(reading);
    input_.reset(_fdopen(_open_osfhandle(win32::toWaitHandle(writing), _O_WRONLY | _O_BINARY), "wb"));

    STARTUPINFOW streams{};
    streams.cb = sizeof(streams);
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = reading;
    streams.hStdOutput = streams.hStdError = systemHandleOf(stderr);
    for (HANDLE stream : {streams.hStdInput, streams.hStdError})
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    // Or else Windows would run a program of that name from the current folder, which may be a stranger's game.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
    std::wstring line = win32::wide(win32::commandLineOf(arguments));
    PROCESS_INFORMATION child{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0,
                       nullptr, nullptr, &streams, &child) == 0)
        throw std::system_error(win32::lastError());
    CloseHandle(child.hThread);
    id_ = win32::toWaitHandle(child.hProcess);
}

Child::~Child() {
    if (id_ != 0) {
        TerminateProcess(win32::fromWaitHandle(id_), 1);
        finish();
    }
}

bool Child::finish() {
    input_.reset();
    const win32::Handle process(win32::fromWaitHandle(std::exchange(id_, 0)));
    DWORD status = 1;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return status == 0;
}

} // namespace sp::app
