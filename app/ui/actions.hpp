#pragma once

#include <SFML/Window/Event.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace sp::app {

/// What the author can ask of the player, by key or by button.
enum class Action : std::uint8_t {
    Help,
    Screenshot,
    Slower,
    Faster,
    Restart,
    Pause,
    StepBack,
    Step,
    TimeBar,
    DismissErrors,
    Fullscreen,
    Inspector,
    Welcome,
    Quit,
};

/// Function keys and Ctrl belong to the player, and the other keys to the scene.
struct Shortcut {
    Action action;
    sf::Keyboard::Key alone;
    sf::Keyboard::Key withControl;
    const char* meaning;
};

inline constexpr std::array shortcuts = {
    Shortcut{Action::Help, sf::Keyboard::F1, sf::Keyboard::H, "This card"},
    Shortcut{Action::Screenshot, sf::Keyboard::F2, sf::Keyboard::S, "Save a screenshot"},
    Shortcut{Action::Slower, sf::Keyboard::F3, sf::Keyboard::Down, "Slower"},
    Shortcut{Action::Faster, sf::Keyboard::F4, sf::Keyboard::Up, "Faster"},
    Shortcut{Action::Restart, sf::Keyboard::F5, sf::Keyboard::R, "Restart"},
    Shortcut{Action::Pause, sf::Keyboard::F6, sf::Keyboard::P, "Pause or play on"},
    Shortcut{Action::StepBack, sf::Keyboard::F7, sf::Keyboard::Left, "One tick back"},
    Shortcut{Action::Step, sf::Keyboard::F8, sf::Keyboard::Right, "One tick on"},
    Shortcut{Action::TimeBar, sf::Keyboard::F9, sf::Keyboard::T, "Time bar"},
    Shortcut{Action::DismissErrors, sf::Keyboard::F10, sf::Keyboard::E, "Hide the errors"},
    Shortcut{Action::Fullscreen, sf::Keyboard::F11, sf::Keyboard::F, "Fullscreen"},
    Shortcut{Action::Inspector, sf::Keyboard::F12, sf::Keyboard::I, "Inspector"},
    Shortcut{Action::Welcome, sf::Keyboard::Unknown, sf::Keyboard::O, "The bundled scenes"},
    Shortcut{Action::Quit, sf::Keyboard::Unknown, sf::Keyboard::Q, "Quit"},
};

inline std::optional<Action> actionFor(const sf::Event::KeyEvent& key) {
    for (const Shortcut& shortcut : shortcuts) {
        if (key.code != sf::Keyboard::Unknown && key.code == (key.control ? shortcut.withControl : shortcut.alone))
            return shortcut.action;
    }
    return std::nullopt;
}

} // namespace sp::app
