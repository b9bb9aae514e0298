// Compiles a text as an expression, as assignments and as an object's path, and evaluates what compiles.
#include "engine/expr/compiler.hpp"
#include "engine/expr/evaluate.hpp"
#include "engine/math/geometry.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::expr;
using namespace sp::test;

namespace {

// The scene has `hero`, and two of `card`, each with two of `pip`.
constexpr Index hero = 1, card = 2, pip = 3;
constexpr std::array<Index, 7> scopeOf = {hero, card, pip, pip, card, pip, pip};
constexpr std::array<Index, 7> parentOf = {none, none, 1, 1, none, 4, 4};
constexpr std::array<std::string_view, 4> variableOf = {"score", "lives", "face", "k"};
/// Each of them, and the scene, has a variable and a list.
constexpr Index slots = 3;

void declare(Symbols& symbols) {
    symbols.scopes.push_back({"hero", sceneScope, std::nullopt, 0, 1, 0, false});
    symbols.scopes.push_back({"card", sceneScope, 2, 1, 3, 1, true});
    symbols.scopes.push_back({"pip", card, 2, 1, 1, 2, true});
    for (Index scope = 0; scope < symbols.scopes.size(); ++scope) {
        symbols.declare(scope, Space::Variable, variableOf[scope], 0);
        symbols.declare(scope, Space::Variable, "list", 1);
        symbols.declare(scope, Space::Length, "list", slots - 1);
        if (scope != sceneScope) {
            symbols.declare(symbols.scopes[scope].parent, Space::Object, symbols.scopes[scope].id, scope);
            symbols.declare(scope, Space::State, "up", scope);
        }
    }
}

/// A world that insists on being asked only about what it has.
struct Host {
    Index object;
    std::array<double, (scopeOf.size() + 1) * slots> variables{1, 0, 1, 0, 1, 2, -1, 1e300};

    static Index checked(Index other) {
        require(other < scopeOf.size(), "the object exists");
        return other;
    }

    static void charge(std::size_t /*instructions*/) {}
    [[nodiscard]] Index self() const { return object; }
    [[nodiscard]] Index ancestor(Index levels) const {
        return levels == 0 ? object : checked(parentOf.at(ancestor(levels - 1)));
    }
    static double field(Index other, Field /*field*/) { return checked(other) % 2; }
    static Index address(Index other, Index slot) { return (1 + checked(other)) * slots + slot; }
    [[nodiscard]] double variable(Index at) const { return variables.at(at); }
    void assign(Index at, double value) {
        require(std::isfinite(value), "variables stay finite");
        variables.at(at) = value;
    }
    static Vec mouse() { return {1, 2}; }
    static double distance(Index other) { return checked(other); }
    static bool overlaps(Index other) { return checked(other) == 0; }
    static double random() { return 0.5; }
    static double shuffle(std::uint64_t item, std::uint64_t size) {
        require(item < size, "the item is in the permutation");
        return static_cast<double>(item);
    }
};

template <class Steps>
void attempt(Symbols& symbols, Index object, Steps steps) {
    try {
        Code code;
        Compiler compiler(code, symbols, scopeOf[object]);
        steps(compiler);
        compiler.finish();
        Host host{object};
        require(std::isfinite(evaluate(code.data(), host)), "results are finite");
    } catch (const Error& error) {
        require(*error.what() != '\0', "a fault has a cause");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    Symbols symbols;
    declare(symbols);
    for (const Index object : {0U, 6U}) {
        attempt(symbols, object, [&](Compiler& compiler) { compiler.numberOrState(text); });
        attempt(symbols, object, [&](Compiler& compiler) { compiler.assignments(text); });
        attempt(symbols, object, [&](Compiler& compiler) { compiler.read(compiler.object(text), Field::X); });
    }
    return 0;
}
