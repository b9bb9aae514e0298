#pragma once

#include "engine/files/memory.hpp"

#include <set>

namespace sp::web {

/// The game's files, as far as they have arrived.
class FetchedFiles final : public files::Source {
public:
    /// There is one for the program, as each element of a page runs a program of its own.
    static const std::shared_ptr<FetchedFiles>& shared();

    /// The room's own file is there from now on, but cannot be read until release().
    void await(const files::Path& room);
    void add(const files::Path& path, std::string bytes) { memory_.write(path, std::move(bytes)); }
    /// All that the room needs has been added.
    void release(const files::Path& room) { awaited_.erase(room); }

    [[nodiscard]] files::Status status(const files::Path& path) const override { return memory_.status(path); }
    [[nodiscard]] files::Path identity(const files::Path& path) const override { return memory_.identity(path); }
    [[nodiscard]] std::vector<std::string> list(const files::Path& folder, std::size_t most) const override {
        return memory_.list(folder, most);
    }
    [[nodiscard]] std::unique_ptr<std::istream> open(const files::Path& path) const override;
    [[nodiscard]] std::string read(const files::Path& path, std::size_t size) const override;

private:
    /// For a room that is awaited, it tells the page, and throws app::SceneOnItsWay.
    void requireArrived(const files::Path& path) const;

    files::Memory memory_;
    std::set<files::Path> awaited_;
};

} // namespace sp::web
