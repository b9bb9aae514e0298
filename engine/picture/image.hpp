#pragma once

#include "engine/base/index.hpp"
#include "engine/math/color.hpp"
#include "engine/math/geometry.hpp"

#include <cstdlib>
#include <memory>
#include <new>
#include <span>

namespace sp {

/// A size in whole pixels.
struct Extent {
    Index width = 0;
    Index height = 0;

    [[nodiscard]] std::uint64_t area() const { return std::uint64_t{width} * height; }
    [[nodiscard]] Vec vec() const { return {static_cast<double>(width), static_cast<double>(height)}; }
    bool operator==(const Extent&) const = default;
};

/// A rectangle of whole pixels.
struct PixelRect {
    Index left = 0;
    Index top = 0;
    Index width = 0;
    Index height = 0;

    [[nodiscard]] Index right() const { return left + width; }
    [[nodiscard]] Index bottom() const { return top + height; }
    [[nodiscard]] Extent size() const { return {width, height}; }
    [[nodiscard]] bool isEmpty() const { return width == 0 || height == 0; }
    [[nodiscard]] bool contains(Index x, Index y) const { return x >= left && x < right() && y >= top && y < bottom(); }
    bool operator==(const PixelRect&) const = default;
};

/// RGBA pixels, row by row from the top.
class Image {
public:
    Image() = default;
    /// All transparent. calloc gets large blocks from the system already cleared, which spares a pass over them.
    explicit Image(Extent size) : size_(size), pixels_(static_cast<Color*>(std::calloc(count() + 1, sizeof(Color)))) {
        if (!pixels_)
            throw std::bad_alloc();
    }

    [[nodiscard]] Extent size() const { return size_; }
    [[nodiscard]] Index width() const { return size_.width; }
    [[nodiscard]] Index height() const { return size_.height; }

    [[nodiscard]] Color* row(Index y) { return pixels_.get() + std::size_t{y} * size_.width; }
    [[nodiscard]] const Color* row(Index y) const { return pixels_.get() + std::size_t{y} * size_.width; }
    [[nodiscard]] std::span<Color> pixels() { return {pixels_.get(), count()}; }
    [[nodiscard]] std::span<const Color> pixels() const { return {pixels_.get(), count()}; }

    /// The same memory, as C libraries take it.
    [[nodiscard]] std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(pixels_.get()); }
    [[nodiscard]] const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(pixels_.get()); }
    [[nodiscard]] std::size_t byteCount() const { return count() * sizeof(Color); }

private:
    struct Free {
        void operator()(Color* pixels) const { std::free(pixels); }
    };

    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(size_.area()); }

    Extent size_;
    std::unique_ptr<Color, Free> pixels_;
};

} // namespace sp
