#pragma once

#include "app/io/output.hpp"

#include <string>
#include <vector>

// What the player needs of the operating system beyond standard C++.
namespace sp::app {

/// What is allocated now.
std::size_t heapBytes();
double peakResidentMegabytes();
bool standardErrorIsTerminal();

/// Has a closed pipe or a file size limit fail the write, instead of ending the process without a word.
void reportFailedWrites();
/// From now on Ctrl+C and the like only set the flag that wasInterrupted() reads.
void deferInterrupts();
bool wasInterrupted();

/// While it lives, what libraries print to standard error goes nowhere.
class StandardErrorMuted {
public:
    StandardErrorMuted();
    StandardErrorMuted(const StandardErrorMuted&) = delete;
    StandardErrorMuted& operator=(const StandardErrorMuted&) = delete;
    ~StandardErrorMuted();

private:
    int real_;
};

/// Another program, started without a shell, whose standard input this one writes.
class Child {
public:
    /// Throws std::system_error if it cannot be started.
    explicit Child(std::vector<std::string> arguments);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    /// Kills it if it has not finished.
    ~Child();

    [[nodiscard]] std::FILE* input() const { return input_.get(); }
    /// Closes its input and waits. True if it succeeded.
    bool finish();

private:
    int id_ = 0;
    Stream input_;
};

} // namespace sp::app
