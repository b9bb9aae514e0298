#include "engine/picture/verify.hpp"

#include "engine/picture/decode.hpp"

#include <algorithm>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace sp::picture {
namespace {

/// However many cores there are, the pictures being decoded add up to no more than this, unless one alone does.
/// Decoding takes up to three times a picture's own size.
constexpr std::uint64_t mostBytesAtOnce = 48 * limits::mebibyte;

struct Job {
    const Picture* picture;
    std::optional<Fault> fault{};

    [[nodiscard]] std::uint64_t bytes() const { return picture->size().area() * sizeof(Color); }
};

class JobRunner {
public:
    JobRunner(std::span<Job> jobs, const ProgressReport& report) : jobs_(jobs), report_(report) {}

    /// Any number of threads may call it.
    void work() {
        std::unique_lock lock(mutex_);
        while (true) {
            hasRoom_.wait(lock, [&] {
                return started_ == jobs_.size() || busyBytes_ == 0 ||
                       busyBytes_ + jobs_[started_].bytes() <= mostBytesAtOnce;
            });
            if (started_ == jobs_.size())
                return;
            Job& job = jobs_[started_++];
            busyBytes_ += job.bytes();
            lock.unlock();
            job.fault = faultOf([&] { decode(job.picture->file().read(), [](const Image&) {}); });
            lock.lock();
            busyBytes_ -= job.bytes();
            hasRoom_.notify_all();
            if (report_)
                report_({++finished_, jobs_.size()});
        }
    }

private:
    std::span<Job> jobs_;
    const ProgressReport& report_;
    std::mutex mutex_;
    std::condition_variable hasRoom_;
    std::size_t started_ = 0;
    std::size_t finished_ = 0;
    std::uint64_t busyBytes_ = 0;
};

} // namespace

std::vector<std::optional<Fault>> verify(std::span<const SharedPicture> pictures, const ProgressReport& report) {
    std::vector<Job> jobs;
    std::map<files::Version, std::size_t> jobOfFile;
    for (const SharedPicture& picture : pictures) {
        if (jobOfFile.try_emplace(picture->file().version(), jobs.size()).second)
            jobs.push_back({picture.get()});
    }

    JobRunner runner(jobs, report);
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), jobs.size()))
        others.push_back(std::async(&JobRunner::work, &runner));
    runner.work();
    for (std::future<void>& other : others)
        other.get();

    std::vector<std::optional<Fault>> faults;
    for (const SharedPicture& picture : pictures)
        faults.push_back(jobs[jobOfFile.at(picture->file().version())].fault);
    return faults;
}

} // namespace sp::picture
