#pragma once

#include "engine/base/time.hpp"
#include "engine/files/file.hpp"
#include "engine/math/geometry.hpp"
#include "engine/scene/font.hpp"
#include "engine/sound/cue.hpp"

#include <memory>
#include <variant>

namespace sp {

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// Decoded pixels, row by row, with straight alpha.
struct Image {
    Index width = 0;
    Index height = 0;
    std::shared_ptr<const Color> pixels;

    [[nodiscard]] const Color* row(Index y) const { return pixels.get() + std::size_t{y} * width; }
};

/// A picture cut into equal frames.
struct Sheet {
    static constexpr Index placeholderSide = 64;

    /// Without pixels it is a placeholder, which has every frame.
    Image image;
    Index columns = 1;
    Index rows = 1;
    Time frameTime = 40 * millisecond;
    bool smooth = true;

    [[nodiscard]] bool isPlaceholder() const { return !image.pixels; }
    [[nodiscard]] Index frameWidth() const { return isPlaceholder() ? placeholderSide : image.width / columns; }
    [[nodiscard]] Index frameHeight() const { return isPlaceholder() ? placeholderSide : image.height / rows; }
};

/// A `res`. One whose file could not be read is a placeholder Sheet, whatever it was meant for.
struct Resource {
    std::string id;
    std::variant<Sheet, std::shared_ptr<const Font>, std::shared_ptr<const Sound>> content;
};

} // namespace sp
