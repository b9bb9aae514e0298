#include "app/platform/sleep.hpp"

#include "app/platform/windows/wait_handle.hpp"
#include "engine/files/windows/win32.hpp"

#include <algorithm>
#include <vector>

#include <windows.h>

namespace sp::app {
namespace {

using std::chrono::microseconds;

/// It stands still while the machine is suspended, as a wait's time limit does.
microseconds timeAwake() {
    ULONGLONG tenths = 0;
    QueryUnbiasedInterruptTime(&tenths);
    return microseconds(static_cast<microseconds::rep>(tenths / 10));
}

} // namespace

microseconds sleepUntilReady(std::span<const WaitHandle> handles, microseconds most) {
    std::vector<HANDLE> objects;
    DWORD messages = 0;
    for (const WaitHandle handle : handles) {
        if (handle == win32::messageQueue)
            messages = QS_ALLINPUT;
        else if (handle > 0)
            objects.push_back(win32::fromWaitHandle(handle));
    }
    most = std::max(most, microseconds::zero());
    const microseconds began = timeAwake();
    const auto slept = [&] { return std::min(timeAwake() - began, most); };
    // The wait is alertable so that the file watcher's routines run in it. They signal their handle if they have news.
    DWORD outcome = WAIT_IO_COMPLETION;
    while (outcome == WAIT_IO_COMPLETION) {
        const auto left = static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(most - slept()).count());
        outcome = MsgWaitForMultipleObjectsEx(static_cast<DWORD>(objects.size()), objects.data(), left, messages,
                                              MWMO_ALERTABLE | MWMO_INPUTAVAILABLE);
    }
    return outcome == WAIT_TIMEOUT ? most : slept();
}

Wakeup::Wakeup() : handle_(win32::toWaitHandle(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
    if (handle_ == 0)
        throw std::system_error(win32::lastError(), "CreateEvent");
}

Wakeup::~Wakeup() {
    CloseHandle(win32::fromWaitHandle(handle_));
}

void Wakeup::signal() const {
    SetEvent(win32::fromWaitHandle(handle_));
}

bool Wakeup::take() const {
    HANDLE event = win32::fromWaitHandle(handle_);
    return WaitForSingleObject(event, 0) == WAIT_OBJECT_0 && ResetEvent(event) != 0;
}

} // namespace sp::app
