#pragma once

#include "engine/load/library.hpp"
#include "engine/sim/game.hpp"
#include "tests/engine/picture/samples.hpp"

#include <doctest/doctest.h>

namespace sp::test {

/// A scene and its files, in memory.
struct Project {
    std::shared_ptr<CountingSource> source = std::make_shared<CountingSource>();
    std::shared_ptr<load::Library> library;

    void write(const files::Path& path, std::string bytes) const { source->files.write(path, std::move(bytes)); }
    void write(const files::Path& path, const Image& image) const { write(path, pngOf(image)); }

    const Loaded& load(std::string text) {
        write("main.xml", std::move(text));
        library = std::make_shared<load::Library>(source);
        return library->load("main.xml");
    }

    /// For a scene that must have no messages.
    std::shared_ptr<const Scene> scene(std::string text) {
        const Loaded& loaded = load(std::move(text));
        REQUIRE(loaded.diagnostics.text() == "");
        return loaded.scene;
    }

    Game start(std::string text) {
        const std::shared_ptr<const Scene> first = scene(std::move(text));
        Game game(first, 1, load::finderFor(library));
        game.advance(0);
        return game;
    }
};

} // namespace sp::test
