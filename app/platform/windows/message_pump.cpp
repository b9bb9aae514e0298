#include "app/platform/windows/message_pump.hpp"

#include "engine/files/windows/win32.hpp"

#include <windows.h>

namespace sp::win32 {
namespace {

void WINAPI pumpForEver(void* pump) {
    for (MSG message{};; static_cast<MessagePump*>(pump)->pause()) {
        while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
}

} // namespace

MessagePump::MessagePump() : caller_(ConvertThreadToFiber(nullptr)), fiber_(CreateFiber(0, pumpForEver, this)) {
    if (caller_ == nullptr || fiber_ == nullptr)
        throw std::system_error(lastError(), "CreateFiber");
}

MessagePump::~MessagePump() {
    DeleteFiber(fiber_);
    ConvertFiberToThread();
}

void MessagePump::run() {
    isRunning_ = true;
    SwitchToFiber(fiber_);
    isRunning_ = false;
}

void MessagePump::pause() {
    if (isRunning_) // some messages come straight from a call to Windows, on the caller's own fiber
        SwitchToFiber(caller_);
}

} // namespace sp::win32
