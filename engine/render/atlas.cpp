#include "engine/render/atlas.hpp"

#include "engine/render/shelves.hpp"

#include <bit>
#include <map>
#include <numeric>

namespace sp::render {
namespace {

struct Box {
    Index left, top, right, bottom;

    [[nodiscard]] Index width() const { return right - left; }
    [[nodiscard]] Index height() const { return bottom - top; }
};

/// The part of an image that one piece shows.
struct Cut {
    const Image* image;
    Box frame;
    Box tile;
    Spot spot{};
};

/// What is not clear, and the clear pixel round it that filtering fades into.
std::optional<Box> visiblePart(const Image& image, const Box& frame) {
    Box box{frame.right, frame.bottom, frame.left, frame.top};
    for (Index y = frame.top; y < frame.bottom; ++y) {
        const Color* const row = image.row(y);
        Index left = frame.left;
        Index right = frame.right;
        while (left < right && row[left].a == 0)
            ++left;
        while (right > left && row[right - 1].a == 0)
            --right;
        if (left < right)
            box = {std::min(box.left, left), std::min(box.top, y), std::max(box.right, right), y + 1};
    }
    if (box.left >= box.right)
        return std::nullopt;
    return Box{std::max(box.left, frame.left + 1) - 1, std::max(box.top, frame.top + 1) - 1,
               std::min(box.right + 1, frame.right), std::min(box.bottom + 1, frame.bottom)};
}

void cutFrame(const Sheet& sheet, Index index, Index longest, std::vector<Cut>& cuts) {
    const Index left = index % sheet.columns * sheet.frameWidth();
    const Index top = index / sheet.columns * sheet.frameHeight();
    const Box frame{left, top, left + sheet.frameWidth(), top + sheet.frameHeight()};
    const std::optional<Box> box = visiblePart(sheet.image, frame);
    if (!box)
        return;
    for (Index y = box->top; y < box->bottom; y += longest) {
        for (Index x = box->left; x < box->right; x += longest)
            cuts.push_back(
                {&sheet.image, frame, {x, y, std::min(x + longest, box->right), std::min(y + longest, box->bottom)}});
    }
}

/// Premultiplied, and with red and blue in each other's places.
Color texelOf(Color color) {
    const auto scaled = [&](std::uint8_t part) { return static_cast<std::uint8_t>((part * color.a + 127) / 255); };
    return color.a == 255 ? Color{color.b, color.g, color.r}
                          : Color{scaled(color.b), scaled(color.g), scaled(color.r), color.a};
}

/// Copies a cut and its border onto a page. True if all of it is opaque.
bool paint(const Cut& cut, Color* page, Index pageWidth) {
    const auto within = [](Index plusOne, Index low, Index end) { return std::clamp(plusOne, low + 1, end) - 1; };
    bool isOpaque = true;
    for (Index y = 0; y < cut.tile.height() + 2; ++y) {
        const Color* const from = cut.image->row(within(cut.tile.top + y, cut.frame.top, cut.frame.bottom));
        Color* const to = page + std::size_t{cut.spot.y + y} * pageWidth + cut.spot.x;
        for (Index x = 0; x < cut.tile.width() + 2; ++x) {
            to[x] = texelOf(from[within(cut.tile.left + x, cut.frame.left, cut.frame.right)]);
            isOpaque &= to[x].a == 255;
        }
    }
    return isOpaque;
}

Index pageWidthFor(std::span<const Cut> cuts, Index side) {
    double area = 0;
    Index widest = 0;
    for (const Cut& cut : cuts) {
        area += (cut.tile.width() + 2.0) * (cut.tile.height() + 2.0);
        widest = std::max(widest, cut.tile.width() + 2);
    }
    return std::min(side, std::max(widest, std::bit_ceil(static_cast<Index>(std::sqrt(area)))));
}

} // namespace

Atlas::Atlas(const Scene& scene, Index side) {
    const Image blank{1, 1, std::make_shared<const Color>()};
    std::vector<Cut> cuts = {{&blank, {0, 0, 1, 1}, {0, 0, 1, 1}}};
    std::map<std::tuple<const Color*, Index, Index>, Index> known;
    for (const Resource& resource : scene.resources) {
        const auto* const sheet = std::get_if<Sheet>(&resource.content);
        if (sheet == nullptr || sheet->isPlaceholder()) {
            sheets_.emplace_back();
            continue;
        }
        const auto [first, isNew] =
            known.try_emplace({sheet->image.row(0), sheet->columns, sheet->rows}, nextIndex(frames_));
        sheets_.push_back({first->second,
                           sheet->columns,
                           {static_cast<double>(sheet->frameWidth()), static_cast<double>(sheet->frameHeight())},
                           sheet->smooth ? Filter::Smooth : Filter::Nearest});
        for (Index frame = 0; isNew && frame < sheet->columns * sheet->rows; ++frame) {
            const Index firstCut = nextIndex(cuts);
            cutFrame(*sheet, frame, side - 2, cuts);
            frames_.push_back({firstCut, nextIndex(cuts) - firstCut});
        }
    }

    std::vector<Index> order(cuts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](Index cut) { return cuts[cut].tile.height(); });
    const Index width = pageWidthFor(cuts, side);
    pieces_.resize(cuts.size());
    for (std::span<const Index> rest = order; !rest.empty();) {
        Shelves shelves(width, side);
        std::size_t placed = 0;
        for (; placed < rest.size(); ++placed) {
            Cut& cut = cuts[rest[placed]];
            const std::optional<Spot> spot = shelves.place(cut.tile.width() + 2, cut.tile.height() + 2);
            if (!spot)
                break;
            cut.spot = *spot;
        }

        sf::Texture& page = pages_.emplace_back();
        std::vector<Color> pixels(std::size_t{width} * shelves.usedHeight());
        for (const Index index : rest.first(placed)) {
            const Cut& cut = cuts[index];
            const sf::Rect<Index> area(cut.tile.left - cut.frame.left, cut.tile.top - cut.frame.top, cut.tile.width(),
                                       cut.tile.height());
            pieces_[index] = {&page, sf::FloatRect(area), sf::Vector2f(sf::Vector2u(cut.spot.x + 1, cut.spot.y + 1)),
                              paint(cut, pixels.data(), width)};
        }
        Painter::createBgra(page, {width, shelves.usedHeight()}, pixels.data());
        rest = rest.subspan(placed);
    }
}

} // namespace sp::render
