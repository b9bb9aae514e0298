#pragma once

#include <cstddef>
#include <string>

namespace sp::app {

/// Shows on standard error how far a long job has come. On a terminal it redraws one line; in a log it leaves a line
/// for each tenth.
class ProgressBar {
public:
    /// `step` names what is counted, as in "frame 3 of 90".
    ProgressBar(std::string step, bool isTerminal) : step_(std::move(step)), isTerminal_(isTerminal) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::size_t done, std::size_t total);

private:
    std::string step_;
    bool isTerminal_;
    std::size_t percentShown_ = 0;
};

} // namespace sp::app
