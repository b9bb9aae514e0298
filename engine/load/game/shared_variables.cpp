#include "engine/load/game/checks.hpp"

#include "engine/base/text.hpp"
#include "engine/expr/constant.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sp::load {
namespace {

struct Declaration {
    const Scene& scene;
    const Variable& variable;

    [[nodiscard]] Location location() const { return scene.sources.locate(variable.line); }

    /// Its type and length, in words.
    [[nodiscard]] std::string shape() const {
        const char* const type = variable.type == expr::Type::String ? "string" : "number";
        const Index length = variable.slots.count;
        return variable.isList ? fmt::format("a list of {} {}{}", length, type, length == 1 ? "" : "s")
                               : fmt::format("a {}", type);
    }

    /// Nothing if it is only known while playing, as a live or a random one is.
    [[nodiscard]] std::optional<expr::Constant> firstValue(Index item) const {
        const Argument& start = scene.arguments[variable.starts.first + std::min(item, variable.starts.count - 1)];
        if (start.isConstant())
            return start.value;
        if (start.sort == Argument::Sort::Live)
            return std::nullopt;
        try {
            return expr::evaluateConstant(&scene.code[start.code], scene.literals);
        } catch (const expr::Error&) {
            return std::nullopt;
        }
    }
};

std::string inWords(const expr::Constant& value) {
    const double* const number = std::get_if<double>(&value);
    return number != nullptr ? fmt::to_string(*number) : '\'' + printable(std::get<std::string>(value), 30) + '\'';
}

/// What is said of each of two: "is a number" and "is a string".
using Difference = std::pair<std::string, std::string>;

/// Where they first differ.
std::optional<Difference> difference(const Declaration& one, const Declaration& other) {
    if (one.shape() != other.shape())
        return std::pair("is " + one.shape(), "is " + other.shape());
    if (one.variable.isLasting != other.variable.isLasting)
        return one.variable.isLasting ? Difference("is lasting", "is not") : Difference("is not lasting", "is");
    for (Index item = 0; item < one.variable.slots.count; ++item) {
        const std::optional<expr::Constant> first = one.firstValue(item);
        const std::optional<expr::Constant> second = other.firstValue(item);
        if (!first || !second) // the items of one `val` are all unknown, and to learn that again would be slow
            break;
        if (first != second) {
            const std::string verb = one.variable.isList ? fmt::format("has item {} start as ", item) : "starts as ";
            return std::pair(verb + inWords(*first), verb + inWords(*second));
        }
    }
    return std::nullopt;
}

void compare(const Declaration& earlier, const Declaration& later, Diagnostics& warnings) {
    const auto differing = difference(later, earlier);
    if (!differing)
        return;
    const Location there = earlier.location();
    warnings.add(Severity::Warning, later.location(),
                 fmt::format("the shared variable {} {} here, but {} in {}:{}; declare it once, in a file that both "
                             "scenes include, or rename one",
                             quote(later.variable.name), differing->first, differing->second, there.file->path.name(),
                             there.line),
                 later.variable.name);
}

bool alwaysRestarts(const Link& link) {
    return link.restart.isConstant() && link.restart.value != 0;
}

/// Compares the scenes that variables can be carried to from `start`.
void compareFrom(const Scene& start, const SceneFinder& finder, Diagnostics& warnings) {
    std::map<std::string_view, Declaration> firsts;
    std::vector<const Scene*> reached = {&start};
    std::set<const Scene*> seen = {&start, nullptr};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Scene& scene = *reached[next];
        for (const Variable& variable : scene.kinds[Scene::sharedKind].variables.of(scene.variables)) {
            const Declaration declaration{scene, variable};
            if (const auto [first, isNew] = firsts.try_emplace(variable.name, declaration);
                !isNew && !variable.name.empty())
                compare(first->second, declaration, warnings);
        }
        for (const Link& link : scene.links) {
            if (const Scene* const linked = finder(link.file).scene.get();
                !alwaysRestarts(link) && seen.insert(linked).second)
                reached.push_back(linked);
        }
    }
}

} // namespace

Diagnostics compareSharedVariables(std::span<const Scene* const> scenes, const SceneFinder& finder) {
    std::set<const Scene*> starts;
    for (const Scene* const scene : scenes) {
        for (const Link& link : scene->links) {
            if (alwaysRestarts(link))
                starts.insert(finder(link.file).scene.get());
        }
    }
    Diagnostics warnings;
    for (const Scene* const scene : scenes) {
        if (scene == scenes.front() || starts.contains(scene))
            compareFrom(*scene, finder, warnings);
    }
    return warnings;
}

} // namespace sp::load
