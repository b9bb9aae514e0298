#include "engine/draw/damage.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace sp::draw {
namespace {

/// That of Mesa's software rasteriser, which steps through a texture from where a rectangle enters each of its tiles.
/// One that was cut off anywhere else would be rounded differently.
constexpr Index tileSide = 64;
/// Past this share of the tiles, it is quicker to draw them all.
constexpr double mostRepaired = 0.6;
/// A repair pays if it spares this many times the work of copying the whole target.
constexpr double leastSpared = 1.5;
/// So many frames in a row may fail to pay, and then so many are not looked at.
constexpr int framesForgiven = 3;
constexpr int framesSkipped = 30;

/// Roughly what a pixel costs a software rasteriser, where copying one costs 1.
double costOf(const Brush& brush) {
    if (!brush.isBroad)
        return 5;
    return brush.blends || brush.filter == Filter::Smooth ? 2 : 1;
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
    hash = (hash ^ more) * odd;
    return hash ^ hash >> 32U;
}

std::uint64_t hashOf(const Brush& brush) {
    std::uint64_t hash = brush.page;
    for (const std::size_t field : {ordinal(brush.filter), ordinal(brush.blend), ordinal(brush.origin),
                                    std::size_t{brush.depth}, std::size_t{brush.blends}, std::size_t{brush.isBroad}})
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

double areaOf(const Corners& quad) {
    const auto diagonal = [](const Vertex& from, const Vertex& to) { return Vec{to.x - from.x, to.y - from.y}; };
    return std::abs(diagonal(quad[0], quad[3]).cross(diagonal(quad[1], quad[2]))) / 2;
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

const Repair* Damage::find(const DrawList& list, Extent target, Copying copying) {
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
    const bool isRepairable = static_cast<double>(gatherAreas()) <= mostRepaired * columns_ * rows_;
    const double copied = copying == Copying::Whole ? static_cast<double>(target.area()) : 0;
    const bool hasPaid = isRepairable && gatherPatches(list) >= leastSpared * copied;
    framesOfCredit_ = hasPaid ? framesForgiven : std::max(framesOfCredit_ - 1, 0);
    framesToSkip_ = pays() ? 0 : framesSkipped;
    return isRepairable ? &repair_ : nullptr;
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
    lastHashes_.resize(hashes_.size());
    touched_.resize(list.quadCount());
    for (const Batch& batch : list.batches) {
        const std::uint64_t ofBrush = hashOf(batch.brush);
        for (const Index index : batch.quads) {
            const Corners& quad = list.quads[index];
            const bool hasNewPixels = std::ranges::any_of(list.uploads, [&](const Upload& upload) {
                return upload.page == batch.brush.page && shows(quad, upload);
            });
            const std::uint64_t hash = hashOf(quad, ofBrush);
            touched_[index] = tilesOf(list, quad);
            forEach(touched_[index], [&](Index tile) { hashes_[tile] = mixed(hashes_[tile], hash); });
            if (hasNewPixels) // its tiles count as having been empty
                forEach(touched_[index], [&](Index tile) { lastHashes_[tile] = 0; });
        }
    }
}

/// Each run of changed tiles in a row is an area, or adds to the one just below if that is as wide.
std::size_t Damage::gatherAreas() {
    repair_.areas.clear();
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
            if (area != none && repair_.areas[area].left == run.left && repair_.areas[area].width == run.width) {
                repair_.areas[area].height += tileSide;
            } else {
                area = nextIndex(repair_.areas);
                repair_.areas.push_back(run);
            }
            forEach({left, row, right, row + 1}, [&](Index tile) { areaOfTile_[tile] = area; });
            changed += right - left;
        }
    }
    return changed;
}

double Damage::gatherPatches(const DrawList& list) {
    const double pixelsPerUnit = list.viewSize.x * list.viewSize.y / (list.sceneSize.x * list.sceneSize.y);
    double spared = 0;
    repair_.quads.clear();
    repair_.patches.clear();
    if (!list.isCovered)
        addBackground(list);
    lastQuadOfArea_.assign(repair_.areas.size(), none);
    for (const Batch& batch : list.batches) {
        for (const Index quad : batch.quads) {
            const std::size_t before = touches_.size();
            double unchanged = 0;
            forEach(touched_[quad], [&](Index tile) {
                const Index area = areaOfTile_[tile];
                unchanged += area == none ? 1 : 0;
                if (area != none && std::exchange(lastQuadOfArea_[area], quad) != quad)
                    touches_.push_back(std::uint64_t{area} << 32U | quad);
            });
            spared += costOf(batch.brush) *
                      std::min(unchanged * tileSide * tileSide, areaOf(list.quads[quad]) * pixelsPerUnit);
            // What has moved lies wholly in the damage, and any number of such quads can share a draw call.
            if (unchanged > 0 || before > 0 || touches_.empty())
                continue;
            touches_.clear();
            addQuad(list.quads[quad], batch.brush, std::nullopt);
        }
        std::ranges::sort(touches_);
        for (const std::uint64_t touch : touches_)
            addQuad(list.quads[static_cast<Index>(touch)], batch.brush,
                    repair_.areas[static_cast<Index>(touch >> 32U)]);
        touches_.clear();
    }
    return spared;
}

void Damage::addBackground(const DrawList& list) {
    for (const PixelRect& area : repair_.areas) {
        const auto vertex = [&](Index across, Index up) {
            const Vec pixel = Vec{1.0 * across, 1.0 * setting_.target.height - up} - list.viewCorner;
            return Vertex{static_cast<float>(pixel.x * list.sceneSize.x / list.viewSize.x),
                          static_cast<float>(pixel.y * list.sceneSize.y / list.viewSize.y), 0, 0, list.background};
        };
        const Index right = area.left + area.width;
        const Index top = area.top + area.height;
        addQuad({vertex(area.left, top), vertex(right, top), vertex(area.left, area.top), vertex(right, area.top)},
                {.page = none, .tint = list.background, .blends = false, .isBroad = true, .origin = Origin::Nothing},
                std::nullopt);
    }
}

void Damage::addQuad(const Corners& quad, const Brush& brush, const std::optional<PixelRect>& area) {
    std::vector<Repair::Patch>& patches = repair_.patches;
    if (patches.empty() || patches.back().batch.brush != brush || patches.back().area != area)
        patches.push_back({{brush, {nextIndex(repair_.quads), 0}}, area});
    repair_.quads.push_back(quad);
    ++patches.back().batch.quads.count;
}

} // namespace sp::draw
