#include "engine/gl/programs.hpp"

#include <stdexcept>
#include <string>

namespace sp::gl {
namespace {

constexpr const char* vertexShader = R"(
    uniform vec2 sceneSize;
    uniform vec2 pageSize;
    in vec2 position;
    in vec2 texel;
    in vec4 tint;
    out vec2 at;
    out vec2 swapped;
    out vec4 factor;
    void main() {
        gl_Position = vec4(position / sceneSize * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
        at = texel / pageSize;
        swapped = at.yx;
        factor = tint;
    })";

// Mesa's software rasteriser has a fast path for upright rectangles, if the shader does no more than sample and
// multiply. These three are for it. Mesa 25 takes it only if the coordinates are put together in the shader, which is
// why they come swapped.
constexpr const char* plainShader = R"(
    uniform sampler2D page;
    in vec2 swapped;
    out vec4 color;
    void main() { color = texture(page, swapped.yx); })";

constexpr const char* evenlyTintedShader = R"(
    uniform sampler2D page;
    uniform vec4 evenTint;
    in vec2 swapped;
    out vec4 color;
    void main() { color = texture(page, swapped.yx) * evenTint; })";

constexpr const char* flatShader = R"(
    uniform vec4 evenTint;
    out vec4 color;
    void main() { color = evenTint; })";

/// Mesa 22 would take its fast path for this shader too, and there mixes up `at` and `factor`. It does not know min(),
/// which changes nothing here.
constexpr const char* tintedShader = R"(
    uniform sampler2D page;
    in vec2 at;
    in vec4 factor;
    out vec4 color;
    void main() { color = texture(page, at) * min(factor, 1.0); })";

/// Squeezes bilinear filtering's ramp between two texels into the one pixel that their edge runs through.
constexpr const char* sharpShader = R"(
    uniform sampler2D page;
    uniform vec2 pageSize;
    in vec2 at;
    in vec4 factor;
    out vec4 color;
    void main() {
        vec2 texel = at * pageSize;
        vec2 edge = floor(texel + 0.5);
        vec2 texelsPerPixel = clamp(fwidth(texel), 0.0001, 1.0);
        color = texture(page, (edge + clamp((texel - edge) / texelsPerPixel, -0.5, 0.5)) / pageSize) * factor;
    })";

constexpr const char* layerShader = R"(
    uniform sampler2D page;
    in vec4 factor;
    out vec4 color;
    void main() { color = texelFetch(page, ivec2(gl_FragCoord.xy), 0) * factor; })";

void attach(GLuint program, GLenum stage, const char* source) {
    const Handle shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
    const std::array<const char*, 2> parts = {shaderVersion, source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

} // namespace

void Programs::use(const draw::Brush& brush, Vec sceneSize, Extent pageSize) {
    const Kind kind = kindOf(brush);
    Program& program = programs_[ordinal(kind)];
    if (program.handle == 0)
        program = link(kind);
    glUseProgram(program.handle);
    glUniform2f(program.sceneSize, static_cast<float>(sceneSize.x), static_cast<float>(sceneSize.y));
    glUniform2f(program.pageSize, static_cast<float>(pageSize.width), static_cast<float>(pageSize.height));
    glUniform4fv(program.evenTint, 1, sharesOf(brush.tint).data());
}

Programs::Kind Programs::kindOf(const draw::Brush& brush) {
    if (brush.origin == draw::Origin::Layer || brush.origin == draw::Origin::Nothing)
        return brush.origin == draw::Origin::Layer ? Kind::Layer : Kind::Flat;
    if (brush.filter == draw::Filter::Sharp)
        return Kind::Sharp;
    if (!brush.isBroad)
        return Kind::Tinted;
    return brush.tint == Color{} ? Kind::Plain : Kind::EvenlyTinted;
}

Programs::Program Programs::link(Kind kind) {
    Handle program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    attach(program, GL_VERTEX_SHADER, vertexShader);
    attach(
        program, GL_FRAGMENT_SHADER,
        std::array{plainShader, evenlyTintedShader, flatShader, tintedShader, sharpShader, layerShader}[ordinal(kind)]);
    glBindAttribLocation(program, Position, "position");
    glBindAttribLocation(program, Texel, "texel");
    glBindAttribLocation(program, Tint, "tint");
    glLinkProgram(program);

    GLint isLinked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE) {
        std::array<char, 512> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the graphics driver cannot compile a shader: ") + log.data());
    }
    const GLint sceneSize = glGetUniformLocation(program, "sceneSize");
    const GLint pageSize = glGetUniformLocation(program, "pageSize");
    const GLint evenTint = glGetUniformLocation(program, "evenTint");
    return {std::move(program), sceneSize, pageSize, evenTint};
}

} // namespace sp::gl
