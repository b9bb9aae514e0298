#include "engine/draw/damage.hpp"

#include "engine/math/random.hpp"

#include <algorithm>
#include <bit>

namespace sp::draw {
namespace {

constexpr Index tileSide = 32;
/// Past this share of the tiles, it is quicker to draw them all.
constexpr double mostRepaired = 0.6;
/// After so many such frames in a row, so many are not looked at.
constexpr int busyFramesInRow = 2;
constexpr int framesSkipped = 60;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
    hash = (hash ^ more) * odd;
    return hash ^ hash >> 32U;
}

std::uint64_t hashOf(const Brush& brush) {
    std::uint64_t hash = brush.page;
    for (const std::size_t field : {ordinal(brush.filter), ordinal(brush.blend), ordinal(brush.origin),
                                    std::size_t{brush.depth}, std::size_t{brush.blends}, std::size_t{brush.tints}})
        hash = mixed(hash, field);
    return hash;
}

std::uint64_t hashOf(const Corners& quad, std::uint64_t hash) {
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof quad / 8>>(quad))
        hash = mixed(hash, word);
    return hash;
}

/// The least and the most of one field of a quad's corners.
std::pair<double, double> spanOf(const Corners& quad, float Vertex::*field) {
    return std::minmax({quad[0].*field, quad[1].*field, quad[2].*field, quad[3].*field});
}

/// Whether it may show any of the pixels that an upload has just replaced.
bool shows(const Corners& quad, const Upload& upload) {
    const auto [left, right] = spanOf(quad, &Vertex::u);
    const auto [top, bottom] = spanOf(quad, &Vertex::v);
    return right + 1 > upload.left && left - 1 < upload.left + upload.from.width && bottom + 1 > upload.top &&
           top - 1 < upload.top + upload.from.height;
}

} // namespace

bool Damage::isWorthFinding() {
    if (framesToSkip_ == 0)
        return true;
    --framesToSkip_;
    forget();
    return false;
}

const Repair* Damage::find(const DrawList& list, Extent target) {
    constexpr std::size_t mostUploads = 64; // each quad is compared with each
    Setting setting{target,
                    {list.sceneSize, list.viewCorner, list.viewSize},
                    list.background,
                    {list.pages.begin(), list.pages.end()}};
    const bool isComparable = setting == setting_;
    setting_ = std::move(setting);
    if (list.uploads.size() > mostUploads) {
        forget();
        return nullptr;
    }
    columns_ = (target.width + tileSide - 1) / tileSide;
    rows_ = (target.height + tileSide - 1) / tileSide;
    hashTiles(list);
    if (!isComparable)
        return nullptr;
    if (static_cast<double>(gatherAreas()) > mostRepaired * columns_ * rows_) {
        framesToSkip_ = ++busyFrames_ >= busyFramesInRow ? framesSkipped : 0;
        return nullptr;
    }
    busyFrames_ = 0;
    gatherPatches(list);
    return &repair_;
}

template <class Visit>
void Damage::forEach(const Tiles& tiles, Visit visit) const {
    for (Index row = tiles.bottom; row < tiles.top; ++row) {
        for (Index column = tiles.left; column < tiles.right; ++column)
            visit(row * columns_ + column);
    }
}

Damage::Tiles Damage::tilesOf(const DrawList& list, const Corners& quad) const {
    const auto [left, right] = spanOf(quad, &Vertex::x);
    const auto [top, bottom] = spanOf(quad, &Vertex::y);
    const auto across = [&](double x) { return list.viewCorner.x + x * list.viewSize.x / list.sceneSize.x; };
    const auto up = [&](double y) {
        return setting_.target.height - list.viewCorner.y - y * list.viewSize.y / list.sceneSize.y;
    };
    const auto tile = [](double pixel, Index count) {
        return static_cast<Index>(pixel > 0 ? std::min<double>(pixel / tileSide, count) : 0);
    };
    return {tile(across(left), columns_), tile(up(bottom), rows_), tile(across(right) + tileSide, columns_),
            tile(up(top) + tileSide, rows_)};
}

void Damage::hashTiles(const DrawList& list) {
    std::swap(hashes_, lastHashes_);
    hashes_.assign(std::size_t{columns_} * rows_, 0);
    touched_.resize(list.quadCount());
    ++frames_;
    for (const Batch& batch : list.batches) {
        const std::uint64_t ofBrush = hashOf(batch.brush);
        for (const Index index : batch.quads) {
            const Corners& quad = list.quads[index];
            const bool hasNewPixels = std::ranges::any_of(list.uploads, [&](const Upload& upload) {
                return upload.page == batch.brush.page && shows(quad, upload);
            });
            const std::uint64_t hash = hashOf(quad, hasNewPixels ? derive(ofBrush, frames_) : ofBrush);
            touched_[index] = tilesOf(list, quad);
            forEach(touched_[index], [&](Index tile) { hashes_[tile] = mixed(hashes_[tile], hash); });
        }
    }
}

/// Each run of changed tiles in a row is an area, or adds to the one just below if that is as wide.
std::size_t Damage::gatherAreas() {
    std::vector<PixelRect>& areas = repair_.areas;
    areas.clear();
    areaOfTile_.assign(hashes_.size(), none);
    std::size_t changed = 0;
    for (Index row = 0; row < rows_; ++row) {
        const Index first = row * columns_;
        for (Index left = 0, right = 0; left < columns_; left = ++right) {
            while (right < columns_ && hashes_[first + right] != lastHashes_[first + right])
                ++right;
            if (right == left)
                continue;
            const PixelRect run{left * tileSide, row * tileSide, (right - left) * tileSide, tileSide};
            Index area = row > 0 ? areaOfTile_[first - columns_ + left] : Index{none};
            if (area != none && areas[area].left == run.left && areas[area].width == run.width) {
                areas[area].height += tileSide;
            } else {
                area = nextIndex(areas);
                areas.push_back(run);
            }
            forEach({left, row, right, row + 1}, [&](Index tile) { areaOfTile_[tile] = area; });
            changed += right - left;
        }
    }
    return changed;
}

void Damage::gatherPatches(const DrawList& list) {
    repair_.quads.clear();
    repair_.patches.clear();
    lastQuadOfArea_.assign(repair_.areas.size(), none);
    for (const Batch& batch : list.batches) {
        touches_.clear();
        for (const Index quad : batch.quads) {
            forEach(touched_[quad], [&](Index tile) {
                const Index area = areaOfTile_[tile];
                if (area != none && std::exchange(lastQuadOfArea_[area], quad) != quad)
                    touches_.emplace_back(area, quad);
            });
        }
        std::ranges::sort(touches_);
        Index lastArea = none;
        for (const auto& [area, quad] : touches_) {
            if (std::exchange(lastArea, area) != area)
                repair_.patches.push_back({{batch.brush, {nextIndex(repair_.quads), 0}}, repair_.areas[area]});
            repair_.quads.push_back(list.quads[quad]);
            ++repair_.patches.back().batch.quads.count;
        }
    }
}

} // namespace sp::draw
