#include "app/io/png.hpp"

#include "app/io/output.hpp"

#include <stb_image_write.h>

namespace sp::app {

// SFML's own saveToFile reports success on a full disk.
void savePng(const Image& image, const std::filesystem::path& path) {
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, static_cast<int>(image.width()), static_cast<int>(image.height()), 4,
                               image.bytes(), 0) == 0)
        throw Failure("there is not enough memory to encode " + quotePath(path));
    replaceFile(path, bytes);
}

} // namespace sp::app
