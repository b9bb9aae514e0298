#pragma once

#include "engine/files/file.hpp"
#include "engine/picture/image.hpp"

#include <optional>
#include <string>
#include <vector>

namespace sp::picture {

/// Where one frame lies in a picture file.
struct Cut {
    /// Which still of an animated file.
    Index still = 0;
    /// The pixels in the file.
    PixelRect area;
    /// The frame's size, with any clear border that a packer has trimmed off.
    Extent size = area.size();
    /// Where the area's pixels go in the frame. What falls outside the frame is dropped.
    std::int32_t offsetX = 0;
    std::int32_t offsetY = 0;
    /// A packer has stored it turned a quarter clockwise.
    bool isRotated = false;
};

/// A picture file and the way it is cut into frames. It holds no pixels: those are the Cache's.
class Picture {
public:
    /// `size` and `stills` are the file's header's. Each cut lies within it, and they are in order of still.
    Picture(files::File file, Extent size, Index stills, std::vector<Cut> cuts);

    [[nodiscard]] const files::File& file() const { return file_; }
    [[nodiscard]] Extent size() const { return size_; }
    [[nodiscard]] Index stills() const { return stills_; }
    [[nodiscard]] const std::vector<Cut>& cuts() const { return cuts_; }
    /// About the most memory that its pixels take, whole or cut.
    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

    /// Pictures of which neither is less have the same pixels, whichever scenes or loads they come from.
    bool operator<(const Picture& other) const;

private:
    files::File file_;
    Extent size_;
    Index stills_;
    std::vector<Cut> cuts_;
    std::uint64_t bytes_ = 0;
    std::uint64_t cutsHash_ = 0;
};

using SharedPicture = std::shared_ptr<const Picture>;

/// Why a picture whose header was good could not be decoded.
struct Fault {
    std::string message;
    /// If so, the file may well be good.
    bool isOutOfMemory = false;
};

/// Runs a job that decodes a picture, and says what went wrong.
template <class Job>
std::optional<Fault> faultOf(Job job) {
    try {
        job();
        return std::nullopt;
    } catch (const files::FileError& error) {
        return Fault{error.what()};
    } catch (const std::bad_alloc&) {
        return Fault{"there is not enough memory to decode this picture", true};
    }
}

} // namespace sp::picture
