// scene-player.com, which a terminal finds before scene-player.exe. A terminal does not wait for a windowed program, so
// it would print its prompt amid the output and lose the exit status. It waits for this one, which waits for the
// player.
#include <cstdio>
#include <string>

#include <windows.h>

int main() {
    constexpr DWORD longestPath = 32'768;
    std::wstring player(longestPath, L'\0');
    player.resize(GetModuleFileNameW(nullptr, player.data(), longestPath));
    player.replace(player.rfind(L'.'), std::wstring::npos, L".exe");

    STARTUPINFOW streams{};
    streams.cb = sizeof(streams);
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    SetConsoleCtrlHandler([](DWORD /*kind*/) -> BOOL { return TRUE; },
                          TRUE); // the player hears Ctrl+C too, and decides
    PROCESS_INFORMATION child{};
    if (CreateProcessW(player.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams,
                       &child) == 0) {
        std::fputs("scene-player: error: scene-player.exe cannot be run; it must be in the same folder\n", stderr);
        return 1;
    }

    // If this is killed, so is the player.
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job, child.hProcess);

    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
