#pragma once

#include "engine/sim/state/looks.hpp"

namespace sp {

/// The order in which objects are drawn, and the lists of those that input concerns.
class DrawOrder {
public:
    explicit DrawOrder(const Scene& scene);

    /// Orders each object's children, and the objects of the scene, by `z`. It costs nothing unless one has changed.
    void update(const Scene& scene, const Looks& looks) {
        if (sortedAt_ != looks.depthRevision())
            sort(scene, looks);
    }

    /// From the bottom up, each parent before its children.
    [[nodiscard]] std::span<const ObjectId> all() const { return all_; }
    /// Those of them that ever have pointer commands or `scroll`, and those that are ever `modal`.
    [[nodiscard]] std::span<const ObjectId> pointerListeners() const { return pointerListeners_; }
    [[nodiscard]] std::span<const ObjectId> modals() const { return modals_; }
    /// Only known if there are modals.
    [[nodiscard]] bool isBeneath(ObjectId one, ObjectId other) const { return ranks_[one] < ranks_[other]; }

    // These are in file order.
    [[nodiscard]] std::span<const ObjectId> keyListeners() const { return keyListeners_; }
    /// The objects whose `over` is read.
    [[nodiscard]] std::span<const ObjectId> overTracked() const { return overTracked_; }

    [[nodiscard]] std::size_t bytes() const;

private:
    void sort(const Scene& scene, const Looks& looks);

    std::optional<std::uint64_t> sortedAt_;
    std::vector<ObjectId> all_;
    std::vector<ObjectId> pointerListeners_;
    std::vector<ObjectId> modals_;
    Table<ObjectId, Index> ranks_;
    std::vector<ObjectId> keyListeners_;
    std::vector<ObjectId> overTracked_;
    /// While sorting: a stack of what is still to be drawn, the lowest last.
    std::vector<ObjectId> unsorted_;
};

} // namespace sp
