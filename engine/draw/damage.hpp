#pragma once

#include "engine/draw/draw_list.hpp"

namespace sp::draw {

/// What turns the last frame into the next: the areas that differ, and the quads that touch them.
struct Repair {
    /// Some of a batch's quads, to be drawn within one area.
    struct Patch {
        Batch batch;
        PixelRect area;
    };

    /// In the target's pixels, with rows running upwards as in OpenGL. They do not overlap.
    std::vector<PixelRect> areas;
    std::vector<Corners> quads;
    /// In the order of the list's batches.
    std::vector<Patch> patches;
};

/// Finds where each frame differs from the one before. The target is divided into tiles, and each tile has a hash of
/// the quads that touch it, in their order.
class Damage {
public:
    /// Null if all of it has to be drawn: the last frame is not known, or most of this one differs. Throughout, it must
    /// be given every list, or be told to forget().
    const Repair* find(const DrawList& list, Extent target);
    void forget() { setting_ = {}; }

    /// False for a while once frames have differed all over, as they are then drawn more quickly with no damage found
    /// and no copy kept. Each call counts a frame.
    bool isWorthFinding();

private:
    /// From `left` and `bottom` up to the other two.
    struct Tiles {
        Index left = 0;
        Index bottom = 0;
        Index right = 0;
        Index top = 0;
    };

    /// What every pixel depends on.
    struct Setting {
        Extent target{};
        std::array<Vec, 3> view{};
        Color background{};
        std::vector<Extent> pages{};

        bool operator==(const Setting&) const = default;
    };

    template <class Visit>
    void forEach(const Tiles& tiles, Visit visit) const;
    [[nodiscard]] Tiles tilesOf(const DrawList& list, const Corners& quad) const;
    void hashTiles(const DrawList& list);
    /// Returns how many tiles they cover.
    std::size_t gatherAreas();
    void gatherPatches(const DrawList& list);

    Setting setting_;
    Index columns_ = 0;
    Index rows_ = 0;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> lastHashes_;
    std::uint64_t frames_ = 0;
    /// By quad.
    std::vector<Tiles> touched_;
    /// By tile: its index in Repair::areas, or none.
    std::vector<Index> areaOfTile_;
    /// For one batch: each area that a quad touches, and the quad.
    std::vector<std::pair<Index, Index>> touches_;
    std::vector<Index> lastQuadOfArea_;
    Repair repair_;
    int busyFrames_ = 0;
    int framesToSkip_ = 0;
};

} // namespace sp::draw
