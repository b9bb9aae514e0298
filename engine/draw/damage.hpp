#pragma once

#include "engine/draw/draw_list.hpp"

#include <optional>

namespace sp::draw {

/// What turns the last frame into the next: the quads that touch the areas that differ. Areas are in the
/// target's pixels, with rows running upwards as in OpenGL.
struct Repair {
    /// Some of a batch's quads.
    struct Patch {
        Batch batch;
        /// What to keep them to, unless all that they touch is being drawn again.
        std::optional<PixelRect> area;
    };

    /// They do not overlap, and may reach past the target's right and top.
    std::vector<PixelRect> areas;
    std::vector<Corners> quads;
    /// The background, and then in the order of the list's batches.
    std::vector<Patch> patches;
};

/// Finds where each frame differs from the one before. The target is divided into tiles, and each tile has a hash of
/// the quads that touch it, in their order.
class Damage {
public:
    /// How much of a kept frame is copied to the window after a repair.
    enum class Copying : std::uint8_t { Whole, Changes };

    /// Null if all of it has to be drawn: the last frame is not known, or most of this one differs. It must be given
    /// every list, or be told to forget().
    const Repair* find(const DrawList& list, Extent target, Copying copying);
    void forget() { setting_ = {}; }

    /// Whether recent repairs have spared more drawing than it costs to copy a kept frame to the window.
    [[nodiscard]] bool pays() const { return framesOfCredit_ > 0; }
    /// False for a while after they have not, to spare the hashing too. Each call counts a frame.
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
    /// Returns about how much work is spared, in pixels copied.
    double gatherPatches(const DrawList& list);
    void addBackground(const DrawList& list);
    void addQuad(const Corners& quad, const Brush& brush, const std::optional<PixelRect>& area);

    Setting setting_;
    Index columns_ = 0;
    Index rows_ = 0;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::uint64_t> lastHashes_;
    /// By quad.
    std::vector<Tiles> touched_;
    /// By tile: its index in Repair::areas, or none.
    std::vector<Index> areaOfTile_;
    /// For quads that are only partly drawn again and are still to be added: each area that one touches in the high
    /// half, and the quad in the low. The agenda sorts such numbers too, so a page downloads no second sort.
    std::vector<std::uint64_t> touches_;
    std::vector<Index> lastQuadOfArea_;
    Repair repair_;
    int framesOfCredit_ = 0;
    int framesToSkip_ = 0;
};

} // namespace sp::draw
