#include <engine/load/library.hpp>
#include <engine/sim/game.hpp>
#include <iostream>

int main(int /*argc*/, char** argv) {
    const auto library = std::make_shared<sp::load::Library>();
    const sp::Loaded& loaded = library->load(argv[1]);
    std::cerr << loaded.diagnostics.text();
    if (!loaded.scene)
        return 1;
    sp::Game game(loaded.scene, /*seed=*/1, sp::load::finderFor(library));
    game.advance(500 * sp::millisecond);
    std::cout << "x = " << game.world().pose(0, game.now())[sp::Channel::X] << '\n';
}
