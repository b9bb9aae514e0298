#pragma once

#include "engine/gl/handle.hpp"
#include "engine/picture/image.hpp"

namespace sp::gl {

class Texture {
public:
    Texture() = default;
    /// Leaves it bound. Its pixels are undefined. Throws std::runtime_error if the driver has no room.
    explicit Texture(Extent size);

    [[nodiscard]] GLuint name() const { return handle_; }
    [[nodiscard]] Extent size() const { return size_; }

    /// Binds it, with GL_NEAREST or GL_LINEAR.
    void use(GLint filter);
    /// It keeps its pixels if it only grows taller.
    void resize(Extent size);

private:
    Handle handle_;
    Extent size_;
    GLint filter_ = 0;
};

/// While it lives, GL draws into and reads from a texture.
class Attachment {
public:
    Attachment(const Handle& framebuffer, const Texture& texture);
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment() { glBindFramebuffer(GL_FRAMEBUFFER, previous_); }

private:
    GLuint previous_;
};

GLuint boundFramebuffer();

template <class Number>
GLint asInt(Number number) {
    return static_cast<GLint>(number);
}

} // namespace sp::gl
