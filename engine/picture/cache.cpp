#include "engine/picture/cache.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <set>
#include <system_error>

namespace sp::picture {

struct Cache::Entry {
    explicit Entry(SharedPicture source) : picture(std::move(source)) {}

    SharedPicture picture;
    /// Held while it is decoded, so that whoever else wants it waits.
    std::mutex decoding;
    std::atomic<bool> isReady = false;
    Cutouts cutouts;
};

Cache::Cache(Options options) : mostWorkers_(options.workers), pixels_(options.pixelBytes), masks_(options.maskBytes) {}

Cache::~Cache() {
    {
        const std::lock_guard lock(mutex_);
        isClosing_ = true;
    }
    hasWork_.notify_all();
    for (std::thread& worker : workers_)
        worker.join();
}

Cache& Cache::shared() {
    static Cache cache{Options{}};
    return cache;
}

void Cache::prefetch(std::span<const SharedPicture> now, std::span<const SharedPicture> next) {
    std::set<SharedPicture, ByPixels> counted;
    std::uint64_t bytes = 0;
    const auto isOverBudget = [&](const SharedPicture& picture) {
        bytes += counted.insert(picture).second ? picture->bytes() : 0;
        return bytes > pixels_.budget();
    };
    std::ranges::for_each(now, isOverBudget);
    const std::span<const SharedPicture> fitting(next.begin(), std::ranges::find_if(next, isOverBudget));

    const std::lock_guard lock(mutex_);
    urgent_.clear();
    ahead_.clear();
    prefetched_ = entriesFor(fitting);
    enqueue(prefetched_, ahead_);
    const Entries urgent = entriesFor(now);
    prefetched_.insert(prefetched_.end(), urgent.begin(), urgent.end());
    enqueue(urgent, urgent_);
    pixels_.trim();
}

bool Cache::decodeNext() {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Entry> job = takeJob(/*mayLookAhead=*/true);
    lock.unlock();
    if (job)
        fill(*job);
    return job != nullptr;
}

Progress Cache::progress(std::span<const SharedPicture> pictures) {
    const std::lock_guard lock(mutex_);
    const auto isReady = [&](const SharedPicture& picture) {
        const std::shared_ptr<Entry> entry = pixels_.find(picture);
        return entry && entry->isReady;
    };
    return {static_cast<std::size_t>(std::ranges::count_if(pictures, isReady)), pictures.size()};
}

void Cache::onArrival(std::function<void()> listener) {
    const std::lock_guard lock(mutex_);
    onArrival_ = std::move(listener);
}

std::vector<std::shared_ptr<const Cutouts>> Cache::get(std::span<const SharedPicture> pictures) {
    std::unique_lock lock(mutex_);
    const Entries entries = entriesFor(pictures);
    if (entries.size() > 1)
        enqueue(entries, urgent_);
    pixels_.trim();
    lock.unlock();

    // The workers start from the front, so from the back this thread seldom waits for one of them.
    std::vector<std::shared_ptr<const Cutouts>> results(entries.size());
    for (std::size_t i = entries.size(); i-- > 0;) {
        fill(*entries[i]);
        results[i] = {entries[i], &entries[i]->cutouts};
    }
    lock.lock();
    std::erase_if(urgent_, [](const std::shared_ptr<Entry>& entry) { return entry->isReady.load(); });
    return results;
}

bool Cache::isSolid(const SharedPicture& picture, Index cut, Index x, Index y) {
    std::unique_lock lock(mutex_);
    std::shared_ptr<const HitMasks> masks = masks_.find(picture);
    if (!masks) {
        lock.unlock();
        masks = makeHitMasks(picture);
        lock.lock();
        constexpr std::uint64_t bitsPerPixel = 32;
        masks_.add(picture, masks, picture->bytes() / bitsPerPixel + (masks->size() + 1) * sizeof(HitMask));
        masks_.trim();
    }
    return masks->empty() || (*masks)[cut].isSolid(x, y);
}

std::optional<Fault> Cache::fault(const SharedPicture& picture) {
    const std::lock_guard lock(mutex_);
    const auto found = faults_.find(picture);
    return found == faults_.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t Cache::pixelBytes() {
    const std::lock_guard lock(mutex_);
    return pixels_.cost();
}

Cache::Entries Cache::entriesFor(std::span<const SharedPicture> pictures) {
    Entries entries;
    for (const SharedPicture& picture : pictures) {
        std::shared_ptr<Entry>& entry = entries.emplace_back(pixels_.find(picture));
        if (!entry) {
            entry = std::make_shared<Entry>(picture);
            pixels_.add(picture, entry, picture->bytes());
        }
    }
    return entries;
}

void Cache::enqueue(const Entries& entries, std::deque<std::shared_ptr<Entry>>& queue) {
    std::ranges::copy_if(entries, std::back_inserter(queue), [](const auto& entry) { return !entry->isReady; });
    startWorkers();
    hasWork_.notify_all();
}

std::shared_ptr<Cache::Entry> Cache::takeJob(bool mayLookAhead) {
    std::deque<std::shared_ptr<Entry>>& queue = urgent_.empty() && mayLookAhead ? ahead_ : urgent_;
    if (queue.empty())
        return nullptr;
    std::shared_ptr<Entry> job = std::move(queue.front());
    queue.pop_front();
    return job;
}

/// Only the first worker looks ahead, which leaves the other cores to the scene that is playing.
void Cache::startWorkers() {
    const std::size_t wanted = std::max(urgent_.size(), std::min<std::size_t>(ahead_.size(), 1));
    try {
        while (workers_.size() < std::min<std::size_t>(wanted, mostWorkers_))
            workers_.emplace_back(&Cache::work, this, /*mayLookAhead=*/workers_.empty());
    } catch (const std::system_error&) { // no room for a thread; whoever asks for a picture decodes it
    }
}

void Cache::work(bool mayLookAhead) {
    for (std::unique_lock lock(mutex_); !isClosing_;) {
        if (const std::shared_ptr<Entry> job = takeJob(mayLookAhead)) {
            lock.unlock();
            fill(*job);
            lock.lock();
        } else {
            hasWork_.wait(lock);
        }
    }
}

void Cache::fill(Entry& entry) {
    const std::lock_guard decoding(entry.decoding);
    if (entry.isReady)
        return;
    const std::optional<Fault> fault = faultOf([&] { entry.cutouts = cutOut(*entry.picture); });
    const std::lock_guard lock(mutex_);
    if (fault)
        faults_.insert_or_assign(entry.picture, *fault);
    else
        faults_.erase(entry.picture);
    entry.isReady = true;
    if (onArrival_)
        onArrival_();
}

/// Pixels that are decoded only for their mask are not kept, so a run with no display stays small.
std::shared_ptr<const Cache::HitMasks> Cache::makeHitMasks(const SharedPicture& picture) {
    std::unique_lock lock(mutex_);
    std::shared_ptr<Entry> entry = pixels_.find(picture);
    lock.unlock();
    if (!entry || (entry->isReady && entry->cutouts.empty()))
        entry = std::make_shared<Entry>(picture);
    fill(*entry);
    if (entry->cutouts.empty() && fault(picture).value_or(Fault{{}, true}).isOutOfMemory)
        throw std::bad_alloc();
    return std::make_shared<const HitMasks>(entry->cutouts.begin(), entry->cutouts.end());
}

} // namespace sp::picture
