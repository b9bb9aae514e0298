#pragma once

#include "engine/gl/api.hpp"

#include <utility>

namespace sp::gl {

/// Owns a GL object.
class Handle {
public:
    using Destroy = void (*)(GLuint);

    Handle() = default;
    Handle(GLuint name, Destroy destroy) : name_(name), destroy_(destroy) {}
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(destroy_, other.destroy_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0)
            destroy_(name_);
    }

    operator GLuint() const { return name_; }

    static Handle texture() {
        return {generate(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); }};
    }
    static Handle buffer() {
        return {generate(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }};
    }
    static Handle vertexArray() {
        return {generate(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
    }
    static Handle framebuffer() {
        return {generate(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }};
    }

private:
    template <class Generator>
    static GLuint generate(Generator generator) {
        GLuint name = 0;
        generator(1, &name);
        return name;
    }

    GLuint name_ = 0;
    Destroy destroy_ = nullptr;
};

} // namespace sp::gl
