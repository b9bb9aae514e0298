#pragma once

#include "engine/picture/image.hpp"

#include <SFML/Config.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

// All that differs between SFML 2 and 3.
namespace sp::app::sfml {

#if SFML_VERSION_MAJOR >= 3
inline sf::VideoMode videoMode(sf::Vector2u size) {
    return sf::VideoMode(size);
}
inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}
inline void setIcon(sf::Window& window, const Image& icon) {
    window.setIcon({icon.width(), icon.height()}, icon.bytes());
}
#else
inline sf::VideoMode videoMode(sf::Vector2u size) {
    return {size.x, size.y};
}
inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}
inline void setIcon(sf::Window& window, const Image& icon) {
    window.setIcon(icon.width(), icon.height(), icon.bytes());
}
#endif

} // namespace sp::app::sfml
