#pragma once

#include "engine/files/file.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct hb_font_t;

namespace sp::text {

/// One font file. It never changes, and any number of threads may use it at once.
class Face {
public:
    /// All the scenes that use a file share one Face, as a Chinese or an emoji font is many megabytes. Throws
    /// FileError.
    static std::shared_ptr<const Face> open(const files::File& file);

    explicit Face(const files::File& file);

    [[nodiscard]] bool has(char32_t codePoint) const { return codePoint < coverage_.size() && coverage_[codePoint]; }
    /// It has emoji and no letters. Its digits and its space are parts of emoji, and no use as text.
    [[nodiscard]] bool isEmoji() const { return has(U'\U0001F600') && !has(U'A'); }

    // In ems.
    [[nodiscard]] double ascent() const { return ascent_; }
    [[nodiscard]] double lineHeight() const { return lineHeight_; }
    /// The unit in which HarfBuzz gives this face's distances.
    [[nodiscard]] double unit() const { return unit_; }

    /// No other Face of this process has had it, so it is safe to cache under, as an address is not.
    [[nodiscard]] std::uint32_t serial() const { return serial_; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] hb_font_t* shaper() const { return shaper_.get(); }

private:
    void findCoverage();

    /// It keeps the file's source alive, whose address is part of the key under which faces are shared.
    files::File file_;
    std::uint32_t serial_;
    std::string bytes_;
    std::shared_ptr<hb_font_t> shaper_;
    std::vector<bool> coverage_;
    double unit_ = 0;
    double ascent_ = 0;
    double lineHeight_ = 0;
};

} // namespace sp::text
