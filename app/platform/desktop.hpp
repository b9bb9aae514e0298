#pragma once

#include <SFML/Graphics/Rect.hpp>

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sf {
class Window;
}

// What the window needs of the desktop and SFML does not give. Implemented for X11 (and so XWayland) on Linux.
namespace sp::app {

/// Throws Failure if there is no display, where SFML would abort.
void requireDisplay();

/// The monitor that holds this point of the desktop, else the primary one.
sf::IntRect monitorAt(std::optional<sf::Vector2i> point);

/// Tells when any of some files is written, replaced, made or removed. It costs nothing meanwhile.
class FileWatcher {
public:
    /// One that is not on watches nothing.
    explicit FileWatcher(bool isOn);
    FileWatcher(const FileWatcher&) = delete;
    FileWatcher& operator=(const FileWatcher&) = delete;
    ~FileWatcher();

    /// Replaces the files being watched. They need not exist.
    void watch(const std::vector<std::filesystem::path>& files);
    /// Whether one has changed since the last call.
    bool takeChange();

private:
    friend class Desktop;
    void watchEntry(const std::filesystem::path& path);

    int descriptor_;
    /// Folders are watched rather than files, since editors save by renaming. By watch: the names that matter there.
    std::map<int, std::set<std::string>> names_;
};

/// The window's dealings with the desktop.
class Desktop {
public:
    explicit Desktop(sf::Window& window);
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// Cheaper than polling the window, which also asks after each joystick.
    bool hasEvents();
    /// Call after polling the window's events. Answers a drag in progress, and returns the files of a finished drop.
    std::optional<std::vector<std::filesystem::path>> takeDrop();
    /// Whether the window has been uncovered since the last call, and so has to be drawn again.
    bool takeExposure();
    /// Sleeps until there is an event for the window or the watcher, or `most` has passed.
    void wait(std::optional<std::chrono::microseconds> most, const FileWatcher& watcher);
    /// Asks the window manager; false if there is none. SFML's own fullscreen makes a new window, on the first monitor,
    /// and grabs the pointer, so that nothing can be dropped on it.
    bool askFullscreen(bool fullscreen);
    /// Frames a second of the fastest monitor.
    [[nodiscard]] double refreshRate() const;

private:
    class Connection;
    std::unique_ptr<Connection> connection_;
};

} // namespace sp::app
