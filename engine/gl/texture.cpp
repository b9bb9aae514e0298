#include "engine/gl/texture.hpp"

#include <stdexcept>
#include <string>

namespace sp::gl {

Texture::Texture(Extent size) : handle_(Handle::texture()), size_(size) {
    use(GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGetError(); // forgets any that other users of the context have left
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, asInt(size.width), asInt(size.height), 0, storageOrder, GL_UNSIGNED_BYTE,
                 nullptr);
    if (glGetError() != GL_NO_ERROR)
        throw std::runtime_error("the graphics driver has no room for a picture of " + std::to_string(size.width) +
                                 " x " + std::to_string(size.height) + " pixels");
}

void Texture::use(GLint filter) {
    glBindTexture(GL_TEXTURE_2D, handle_);
    if (std::exchange(filter_, filter) == filter)
        return;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void Texture::resize(Extent size) {
    if (size == size_)
        return;
    if (size.width != size_.width || size.height < size_.height)
        *this = {}; // first, so that the old memory is free for the new
    const Texture old = std::exchange(*this, Texture(size));
    if (old.name() == 0)
        return;
    const Handle framebuffer = Handle::framebuffer();
    const Attachment attachment(framebuffer, old);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, asInt(old.size_.width), asInt(old.size_.height));
}

Attachment::Attachment(const Handle& framebuffer, const Texture& texture) : previous_(boundFramebuffer()) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
}

GLuint boundFramebuffer() {
    GLint name = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &name);
    return static_cast<GLuint>(name);
}

} // namespace sp::gl
