#pragma once

#include "engine/picture/picture.hpp"

#include <list>
#include <map>

namespace sp::picture {

struct ByPixels {
    bool operator()(const SharedPicture& a, const SharedPicture& b) const { return *a < *b; }
};

/// Keeps a value for each picture, and drops the least recently used once they cost more than a budget. A value that
/// somebody else still holds is never dropped.
template <class Value>
class Lru {
public:
    explicit Lru(std::uint64_t budget) : budget_(budget) {}

    /// Null if there is none. Finding it counts as using it.
    std::shared_ptr<Value> find(const SharedPicture& picture) {
        const auto found = places_.find(picture);
        if (found == places_.end())
            return nullptr;
        items_.splice(items_.end(), items_, found->second);
        return found->second->value;
    }

    /// Does nothing if the picture has a value.
    void add(const SharedPicture& picture, std::shared_ptr<Value> value, std::uint64_t cost) {
        if (places_.contains(picture))
            return;
        places_.emplace(picture, items_.insert(items_.end(), {picture, std::move(value), cost}));
        cost_ += cost;
    }

    void trim() {
        for (auto item = items_.begin(); item != items_.end() && cost_ > budget_;) {
            if (item->value.use_count() > 1) {
                ++item;
                continue;
            }
            cost_ -= item->cost;
            places_.erase(item->picture);
            item = items_.erase(item);
        }
    }

    [[nodiscard]] std::uint64_t budget() const { return budget_; }
    [[nodiscard]] std::uint64_t cost() const { return cost_; }

private:
    struct Item {
        SharedPicture picture;
        std::shared_ptr<Value> value;
        std::uint64_t cost;
    };

    std::uint64_t budget_;
    std::uint64_t cost_ = 0;
    /// The least recently used first.
    std::list<Item> items_;
    std::map<SharedPicture, typename std::list<Item>::iterator, ByPixels> places_;
};

} // namespace sp::picture
