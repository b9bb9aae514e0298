#pragma once

#include "app/platform/event.hpp"
#include "app/platform/sleep.hpp"
#include "engine/language/attributes.hpp"
#include "engine/picture/image.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace sp::app {

struct WindowState {
    /// Within the frame.
    Extent size{};
    /// What the window manager's frame adds to that.
    Extent frame{};
    /// As displayScale(), for the monitor that it is on. When this changes, the system has resized it in proportion.
    double scale = 1;
    bool isFullscreen = false;
    /// Along either axis.
    bool isMaximised = false;
    /// Not minimised, on another desktop or wholly covered.
    bool isVisible = true;
};

/// The system's side of a window that SFML has opened: its events, its state and its cursor.
///
/// SFML's own events must not be polled. They have no drops and no word of being minimised, and their keys are lost
/// under layouts that are not Latin; and events from two queues would lose their order.
class NativeWindow {
public:
    /// The window's OpenGL context must be current.
    explicit NativeWindow(std::uintptr_t handle);
    NativeWindow(const NativeWindow&) = delete;
    NativeWindow& operator=(const NativeWindow&) = delete;
    ~NativeWindow();

    /// In the order in which they happened.
    std::vector<Event> takeEvents();
    /// Ask before a sleep: events that have been read from the system already are no news to handle().
    [[nodiscard]] bool hasEvents() const;
    [[nodiscard]] WaitHandle handle() const;
    /// As of the events taken so far.
    [[nodiscard]] const WindowState& state() const;

    /// Text events come only while this is on, as an input method would otherwise keep a game's keys for itself.
    void setTakesText(bool takesText);
    void setCursor(Cursor cursor);
    /// Within the frame. SFML's own call takes the frame to be as thick on every monitor.
    void resize(Extent size);
    /// Asks the window manager; false if there is none. SFML's own fullscreen makes a new window, on the first monitor,
    /// and grabs the pointer, so that nothing can be dropped on it.
    bool askToToggleFullscreen();
    /// Shows a part of the back buffer, whose rows run upwards, and leaves the buffer as it is. False if the buffers
    /// have to be swapped instead.
    bool presentPart(const PixelRect& part);

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace sp::app
