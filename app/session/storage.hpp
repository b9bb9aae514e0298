#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace sp::app {

/// Why storage cannot be used, in words for whoever is playing: "there is no space left on the device".
class StorageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where one game's saves are kept between runs, as named texts. Every call may throw StorageError.
class Storage {
public:
    virtual ~Storage() = default;

    [[nodiscard]] virtual std::vector<std::string> list() const = 0;
    /// Nothing if there is no text of that name.
    [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
    /// However it ends, the name is left with the whole old text or the whole new one.
    virtual void write(const std::string& name, const std::string& text) = 0;
    /// To a name that is free.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    virtual void remove(const std::string& name) = 0;
    /// Runs `job` while no other player of the game is changing anything. The three calls above are made only in one.
    virtual void transact(const std::function<void()>& job) { job(); }
};

} // namespace sp::app
