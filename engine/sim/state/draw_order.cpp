#include "engine/sim/state/draw_order.hpp"

#include "engine/base/memory.hpp"

#include <tuple>

namespace sp {

DrawOrder::DrawOrder(const Scene& scene) {
    if (scene.settable.has("modal"_property))
        ranks_.resize(scene.objects.size());
    for (const ObjectId object : scene.objects.ids()) {
        if (scene.kindOf(object).lists.hasAny(keyboardTags))
            keyListeners_.push_back(object);
        if (scene.kindOf(object).tracksOver)
            overTracked_.push_back(object);
    }
}

void DrawOrder::sort(const Scene& scene, const Looks& looks) {
    sortedAt_ = looks.depthRevision();
    all_.clear();
    all_.reserve(scene.objects.size());
    pointerListeners_.clear();
    modals_.clear();
    const auto pushSiblings = [&](ObjectId first, ObjectId end) {
        const auto from = std::ssize(unsorted_);
        for (ObjectId object = first; object < end; object += scene.kindOf(object).family)
            unsorted_.push_back(object);
        const auto isLower = [&](ObjectId a, ObjectId b) { return std::tie(looks[a].z, a) < std::tie(looks[b].z, b); };
        if (!std::is_sorted(unsorted_.begin() + from, unsorted_.end(), isLower))
            std::sort(unsorted_.begin() + from, unsorted_.end(), isLower);
        std::reverse(unsorted_.begin() + from, unsorted_.end());
    };
    pushSiblings(ObjectId(0), scene.objects.nextId());
    while (!unsorted_.empty()) {
        const ObjectId object = unsorted_.back();
        const Kind& kind = scene.kindOf(object);
        unsorted_.pop_back();
        if (!ranks_.empty())
            ranks_[object] = nextIndex(all_);
        all_.push_back(object);
        if (kind.lists.hasAny(pointerTags) || kind.settable.has("scroll"_property))
            pointerListeners_.push_back(object);
        if (kind.settable.has("modal"_property))
            modals_.push_back(object);
        pushSiblings(object.plus(1), object.plus(kind.family));
    }
}

std::size_t DrawOrder::bytes() const {
    return bytesOf(all_, pointerListeners_, modals_, ranks_, keyListeners_, overTracked_);
}

} // namespace sp
