#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <memory>
#include <string_view>

namespace sp::text {

/// A font file opened with FreeType. It is for one thread.
class FreeTypeFace {
public:
    /// `bytes` must outlive it.
    explicit FreeTypeFace(std::string_view bytes) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) == 0)
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                               static_cast<FT_Long>(bytes.size()), 0, &face_);
        library_.reset(library);
    }

    /// Null if the bytes are not a font.
    [[nodiscard]] FT_Face get() const { return face_; }

private:
    /// It owns the face too.
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;
};

} // namespace sp::text
