#pragma once

#include "engine/picture/hit_mask.hpp"
#include "engine/picture/lru.hpp"
#include "engine/picture/progress.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace sp::picture {

/// A cutout for each of a picture's cuts, or none at all if it could not be decoded.
using Cutouts = std::vector<Cutout>;

/// Decodes pictures on worker threads, and keeps them within a budget. Any thread may use it.
///
/// Whatever is asked for is waited for, so no result depends on what happens to be in the cache: only the time does.
class Cache {
public:
    struct Options {
        std::uint64_t pixelBytes = limits::pictureCacheBytes;
        std::uint64_t maskBytes = limits::hitMaskCacheBytes;
        /// With none, pictures are decoded when they are asked for, or by decodeNext().
        unsigned workers = std::thread::hardware_concurrency();
    };

    explicit Cache(Options options);
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;
    ~Cache();

    /// The cache that scenes use. There is one for the process, as that is what a memory budget is for.
    static Cache& shared();

    /// Starts to decode `now` on all workers, and then, on one, as much of `next` as fits in the budget. It keeps
    /// them until the next call, which also cancels what has not been started. It does not wait.
    void prefetch(std::span<const SharedPicture> now, std::span<const SharedPicture> next = {});
    /// Decodes one of the pictures that wait to be. False if there is none.
    bool decodeNext();
    /// How many of these get() would not have to wait for.
    Progress progress(std::span<const SharedPicture> pictures);
    /// `listener` is called on any thread after a picture is decoded, and must not use the cache. Empty for none.
    void onArrival(std::function<void()> listener);

    /// Waits for the pictures. They stay in memory while the results are held, whatever the budget.
    std::vector<std::shared_ptr<const Cutouts>> get(std::span<const SharedPicture> pictures);

    /// Whether a pixel of a cut is at least half opaque, as all are in a picture that cannot be decoded. Throws
    /// std::bad_alloc rather than guess.
    bool isSolid(const SharedPicture& picture, Index cut, Index x, Index y);

    /// What went wrong when it was last decoded, if it has been.
    std::optional<Fault> fault(const SharedPicture& picture);
    /// The memory that the pictures in the cache take, or will once they are decoded.
    std::uint64_t pixelBytes();

private:
    struct Entry;
    using Entries = std::vector<std::shared_ptr<Entry>>;
    using HitMasks = std::vector<HitMask>;

    // These four are called with mutex_ locked.
    Entries entriesFor(std::span<const SharedPicture> pictures);
    void enqueue(const Entries& entries, std::deque<std::shared_ptr<Entry>>& queue);
    std::shared_ptr<Entry> takeJob(bool mayLookAhead);
    void startWorkers();

    void work(bool mayLookAhead);
    void fill(Entry& entry);
    std::shared_ptr<const HitMasks> makeHitMasks(const SharedPicture& picture);

    unsigned mostWorkers_;
    std::mutex mutex_;
    std::condition_variable hasWork_;
    Lru<Entry> pixels_;
    Lru<const HitMasks> masks_;
    std::map<SharedPicture, Fault, ByPixels> faults_;
    /// Holding these keeps them in the cache.
    Entries prefetched_;
    std::deque<std::shared_ptr<Entry>> urgent_;
    std::deque<std::shared_ptr<Entry>> ahead_;
    std::function<void()> onArrival_;
    bool isClosing_ = false;
    std::vector<std::thread> workers_;
};

} // namespace sp::picture
