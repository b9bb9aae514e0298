#include "app/export/game_id.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

TEST_CASE("a new game's id is valid whatever its folder is called, and gives that name back") {
    const auto through = [](const std::string& folder) {
        const std::string id = newGameId(folder);
        CHECK(loadText("<scene game='" + id + "'/>").scene);
        return std::string(nameInGameId(id));
    };
    CHECK(through("orchard") == "orchard");
    CHECK(through("Моя игра") == "Моя-игра");
    CHECK(through("it's <2>") == "it-s--2-");
    CHECK(through("") == "game");
    CHECK(through("caf\xe9") == "game");
    CHECK(through(std::string(99, 'a')) == std::string(51, 'a'));
    for (const std::string_view untagged : {"", "countess", "cafe", "level-2", "-5c1e09ab", "a_5c1e09ab"})
        CHECK(nameInGameId(untagged) == untagged);
}
