#include "engine/pack/archive.hpp"

#include "engine/files/other_formats.hpp"

#include <algorithm>
#include <cstdio>

namespace sp::pack {
namespace {

/// Unpacks a file as far as it is read. Seeking costs nothing until then, so asking for the size does not unpack it.
class EntryStream final : private std::streambuf, public std::istream {
public:
    EntryStream(std::shared_ptr<Archive> archive, const Zip::Entry& entry)
        : std::istream(this), archive_(std::move(archive)), entry_(entry) {}
    EntryStream(const EntryStream&) = delete;
    EntryStream& operator=(const EntryStream&) = delete;
    ~EntryStream() override {
        const std::scoped_lock lock(archive_->mutex);
        file_.reset();
    }

private:
    using Position = std::streambuf::pos_type;

    /// Most readers want only a header, so the first block is small.
    static constexpr std::uint64_t firstBlock = 4096;
    static constexpr std::uint64_t largestBlock = 65'536;

    [[nodiscard]] std::uint64_t position() const { return start_ + static_cast<std::uint64_t>(gptr() - eback()); }

    Position seekoff(std::streamoff offset, std::ios::seekdir from, std::ios::openmode /*which*/) override {
        const std::uint64_t base = from == std::ios::beg ? 0 : from == std::ios::cur ? position() : entry_.size;
        const std::uint64_t target = base + static_cast<std::uint64_t>(offset);
        if (static_cast<std::streamoff>(target) < 0)
            return -1;
        moveTo(target);
        return static_cast<std::streamoff>(target);
    }

    Position seekpos(Position target, std::ios::openmode which) override {
        return seekoff(target, std::ios::beg, which);
    }

    int underflow() override {
        const std::uint64_t wanted = position();
        if (wanted >= entry_.size)
            return EOF;
        moveTo(wanted);
        if (!holds(wanted))
            prepareToRead(wanted);
        while (!holds(wanted))
            readBlock();
        moveTo(wanted);
        return static_cast<unsigned char>(*gptr());
    }

    [[nodiscard]] bool holds(std::uint64_t at) const { return at < end_ && at >= end_ - held_.size(); }

    void moveTo(std::uint64_t at) {
        start_ = holds(at) ? end_ - held_.size() : at;
        if (holds(at))
            setg(held_.data(), held_.data() + (at - start_), held_.data() + held_.size());
        else
            setg(nullptr, nullptr, nullptr);
    }

    /// A compressed file can only be read from its start. So that going to and fro in one does not unpack it again and
    /// again, it is kept in memory from the first step back.
    void prepareToRead(std::uint64_t at) {
        const std::scoped_lock lock(archive_->mutex);
        if (!file_ || (entry_.isCompressed && at < end_)) {
            keepsAll_ = file_ != nullptr;
            file_.reset(zip_fopen_index(archive_->get(), entry_.index, 0));
            requireWhole(file_ != nullptr);
            held_.clear();
            end_ = 0;
        }
        if (!entry_.isCompressed && at != end_) {
            requireWhole(zip_fseek(file_.get(), static_cast<zip_int64_t>(at), SEEK_SET) == 0);
            held_.clear();
            end_ = at;
        }
    }

    void readBlock() {
        const std::uint64_t length = std::min(std::clamp(end_, firstBlock, largestBlock), entry_.size - end_);
        const std::size_t kept = keepsAll_ ? held_.size() : 0;
        held_.resize(kept + static_cast<std::size_t>(length));
        end_ += length;
        const std::scoped_lock lock(archive_->mutex);
        requireWhole(zip_fread(file_.get(), &held_[kept], length) == static_cast<zip_int64_t>(length));
        // Reading past the end has libzip compare the checksum, and exposes a file that is longer than it claims.
        char beyond = 0;
        requireWhole(end_ < entry_.size || zip_fread(file_.get(), &beyond, 1) == 0);
    }

    void requireWhole(bool isWhole) {
        if (isWhole)
            return;
        file_.reset();
        held_.clear();
        throw files::FileError("it is damaged within the zip; get a fresh copy of that");
    }

    std::shared_ptr<Archive> archive_;
    Zip::Entry entry_;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_{nullptr, zip_fclose};
    /// The bytes that come before `end_`, which is how far `file_` has been read.
    std::string held_;
    std::uint64_t end_ = 0;
    bool keepsAll_ = false;
    /// Where in the file the get area starts.
    std::uint64_t start_ = 0;
};

std::string whyNoZip(std::istream& stream) {
    std::string head(files::signatureBytes, '\0');
    stream.clear();
    stream.seekg(0).read(head.data(), std::ssize(head));
    const files::OtherFormat* const other = head.starts_with("PK") ? nullptr : files::recognise(head);
    return other != nullptr ? other->refusal("a pack is a zip")
                            : "it is not a zip, or is damaged or cut short; get a fresh copy";
}

} // namespace

Archive::Archive(const files::File& file) : stream_(file.open(limits::packBytes)), size_(file.version().status.size) {
    zip_source_t* const source = zip_source_function_create(serve, this, nullptr);
    if (source == nullptr)
        throw std::bad_alloc();
    zip_ = size_ > 0 ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (zip_ == nullptr) {
        zip_source_free(source);
        throw files::FileError(whyNoZip(*stream_));
    }
}

zip_int64_t Archive::serve(void* archive, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    Archive& self = *static_cast<Archive*>(archive);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_STAT:
        static_cast<zip_stat_t*>(data)->size = self.size_;
        static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(self.position_);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t target = zip_source_seek_compute_offset(self.position_, self.size_, data, length, nullptr);
        if (target < 0)
            return -1;
        self.position_ = static_cast<std::uint64_t>(target);
        self.stream_->clear();
        return self.stream_->seekg(target) ? 0 : -1;
    }
    case ZIP_SOURCE_READ:
        if (self.stream_->read(static_cast<char*>(data), static_cast<std::streamsize>(length)).bad())
            return -1;
        self.position_ += static_cast<std::uint64_t>(self.stream_->gcount());
        return self.stream_->gcount();
    case ZIP_SOURCE_ERROR: {
        zip_error_t error;
        zip_error_init_with_code(&error, ZIP_ER_READ);
        return zip_error_to_data(&error, data, length);
    }
    default: return 0;
    }
}

std::unique_ptr<std::istream> openEntry(std::shared_ptr<Archive> archive, const Zip::Entry& entry) {
    return std::make_unique<EntryStream>(std::move(archive), entry);
}

} // namespace sp::pack
