#pragma once

#include "engine/draw/draw_list.hpp"
#include "engine/gl/handle.hpp"

namespace sp::gl {

/// The locations of draw::Vertex's fields.
enum Attribute : GLuint { Position, Texel, Tint };

/// The shader programs, each compiled when a brush first needs it.
class Programs {
public:
    /// Makes the brush's program current. Throws std::runtime_error if the driver cannot compile it.
    void use(const draw::Brush& brush, Vec sceneSize, Extent pageSize);

private:
    enum class Kind : std::uint8_t { Plain, Tinted, Sharp, Layer, Flat };

    struct Program {
        Handle handle;
        GLint sceneSize = -1;
        GLint pageSize = -1;
    };

    static Kind kindOf(const draw::Brush& brush);
    static Program link(Kind kind);

    std::array<Program, 5> programs_;
};

} // namespace sp::gl
