#pragma once

// All that differs between OpenGL 3.0 and WebGL 2. Only this folder's .cpp files include it.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

namespace sp::gl {

#ifdef __EMSCRIPTEN__
inline constexpr const char* shaderVersion = "#version 300 es\nprecision highp float;\n";
inline constexpr GLenum storageOrder = GL_RGBA;
#else
inline constexpr const char* shaderVersion = "#version 130\n";
/// Mesa stores a texture in the order that is named when it is made, and its software rasteriser's fast path takes
/// only BGRA. Pixels are still uploaded as RGBA.
inline constexpr GLenum storageOrder = GL_BGRA;
#endif

} // namespace sp::gl
