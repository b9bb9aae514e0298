#include "app/platform/process.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <utility>

namespace sp::app {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

std::size_t heapBytes() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

double peakResidentMegabytes() {
    // Not getrusage, which also counts the process that started this one.
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kilobytes;
    }
    return kilobytes / 1024;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void reportFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void deferInterrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, [](int) { interrupted = 1; });
}

bool wasInterrupted() {
    return interrupted != 0;
}

StandardErrorMuted::StandardErrorMuted() : real_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (const Stream nowhere(std::fopen("/dev/null", "we")); nowhere && real_ >= 0)
        dup2(fileno(nowhere.get()), STDERR_FILENO);
}

StandardErrorMuted::~StandardErrorMuted() {
    if (real_ >= 0) {
        dup2(real_, STDERR_FILENO);
        close(real_);
    }
}

Child::Child(std::vector<std::string> arguments) {
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments)
        words.push_back(argument.data());
    words.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category());
    input_.reset(fdopen(ends[1], "w"));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    const int problem = posix_spawnp(&id_, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (problem != 0)
        throw std::system_error(problem, std::generic_category());
}

Child::~Child() {
    if (id_ != 0) {
        kill(id_, SIGKILL);
        finish();
    }
}

bool Child::finish() {
    input_.reset();
    int status = 0;
    return waitpid(std::exchange(id_, 0), &status, 0) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

} // namespace sp::app
