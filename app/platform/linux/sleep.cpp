#include "app/platform/sleep.hpp"

#include <sys/eventfd.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace sp::app {

using std::chrono::microseconds;
using std::chrono::seconds;

std::chrono::microseconds sleepUntilReady(std::span<const WaitHandle> handles, microseconds most) {
    fd_set ready;
    FD_ZERO(&ready);
    int highest = -1;
    for (const WaitHandle handle : handles) {
        if (handle >= 0 && handle < FD_SETSIZE) {
            FD_SET(handle, &ready);
            highest = std::max(highest, handle);
        }
    }
    // Linux's select() counts its timeout down only while it waits: a process that is stopped and continued takes up
    // the wait with what was left of it. So the timeout measures the sleep, where a clock would count the stop too.
    most = std::max(most, microseconds::zero());
    timeval left{most / seconds(1), (most % seconds(1)).count()};
    select(highest + 1, &ready, nullptr, nullptr, &left);
    return most - seconds(left.tv_sec) - microseconds(left.tv_usec);
}

Wakeup::Wakeup() : handle_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
    if (handle_ < 0)
        throw std::system_error(errno, std::generic_category(), "eventfd");
}

Wakeup::~Wakeup() {
    close(handle_);
}

void Wakeup::signal() const {
    eventfd_write(handle_, 1);
}

bool Wakeup::take() const {
    eventfd_t signals = 0;
    return eventfd_read(handle_, &signals) == 0;
}

} // namespace sp::app
