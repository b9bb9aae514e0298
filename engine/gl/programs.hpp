#pragma once

#include "engine/draw/draw_list.hpp"
#include "engine/gl/handle.hpp"

namespace sp::gl {

/// The locations of draw::Vertex's fields.
enum Attribute : GLuint { Position, Texel, Tint };

/// From 0 to 1.
inline std::array<float, 4> sharesOf(Color color) {
    const auto share = [](std::uint8_t part) { return static_cast<float>(part) / 255; };
    return {share(color.r), share(color.g), share(color.b), share(color.a)};
}

/// The shader programs, each compiled when a brush first needs it.
class Programs {
public:
    /// Makes the brush's program current. Throws std::runtime_error if the driver cannot compile it.
    void use(const draw::Brush& brush, Vec sceneSize, Extent pageSize);

private:
    enum class Kind : std::uint8_t { Plain, EvenlyTinted, Flat, Tinted, Sharp, Layer };

    struct Program {
        Handle handle;
        GLint sceneSize = -1;
        GLint pageSize = -1;
        GLint evenTint = -1;
    };

    static Kind kindOf(const draw::Brush& brush);
    static Program link(Kind kind);

    std::array<Program, 6> programs_;
};

} // namespace sp::gl
