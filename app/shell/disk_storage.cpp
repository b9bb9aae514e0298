#include "app/shell/disk_storage.hpp"

#include "app/io/output.hpp"
#include "app/platform/durable.hpp"
#include "app/platform/user.hpp"
#include "engine/files/native.hpp"
#include "engine/math/random.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

class DiskStorage final : public Storage {
public:
    /// Empty if the system has no folder to give.
    explicit DiskStorage(fs::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] std::vector<std::string> list() const override {
        std::vector<std::string> names;
        guarded([&] {
            for (const fs::directory_entry& entry :
                 fs::exists(folder_) ? fs::directory_iterator(folder_) : fs::directory_iterator())
                names.push_back(files::Path(entry.path()).name());
        });
        return names;
    }

    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
        const files::File file(pathOf(name));
        std::optional<std::string> text;
        if (file.exists())
            guarded([&] { text = file.read(limits::saveBytes + 1); });
        return text;
    }

    void write(const std::string& name, const std::string& text) override { replaceDurably(pathOf(name), text); }

    void rename(const std::string& from, const std::string& to) override { fs::rename(pathOf(from), pathOf(to)); }

    void remove(const std::string& name) override {
        fs::remove(pathOf(name));
        flushToDisk(folder_);
    }

    void transact(const std::function<void()>& job) override {
        if (folder_.empty())
            throw StorageError("this account has no folder for its data");
        guarded([&] {
            if (fs::create_directories(folder_))
                flushToDisk(folder_.parent_path());
            whileLocked(folder_ / ".lock", [&] {
                removeLeftovers();
                job();
            });
        });
    }

private:
    [[nodiscard]] fs::path pathOf(const std::string& name) const { return folder_ / files::native(name); }

    /// The half-written files of a player that was killed.
    void removeLeftovers() const {
        for (const std::string& name : list()) {
            if (name.starts_with(PendingFile::prefix))
                fs::remove(pathOf(name));
        }
    }

    void guarded(const std::function<void()>& job) const {
        try {
            job();
        } catch (const std::system_error& error) {
            throw StorageError(fmt::format("cannot use {}: {}", quotePath(folder_), error.code().message()));
        } catch (const Failure& failure) {
            throw StorageError(failure.what());
        } catch (const files::FileError& error) {
            throw StorageError(error.what());
        }
    }

    fs::path folder_;
};

} // namespace

std::shared_ptr<Storage> diskStorage(const fs::path& dataFolder, const Scene& first) {
    // No `game` can have a dot in it.
    const std::string name =
        !first.game.empty() ? first.game : fmt::format("scene.{:016x}", derive(0, first.identity.text()));
    const fs::path all = dataFolder.empty() ? userDataFolder() : dataFolder;
    return std::make_shared<DiskStorage>(all.empty() ? all : all / files::native(name));
}

} // namespace sp::app
