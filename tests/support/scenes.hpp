#pragma once

#include "engine/load/library.hpp"
#include "engine/sim/game.hpp"

#include <filesystem>

namespace sp::test {

inline constexpr Time second = 1000 * millisecond;
inline constexpr Time hour = 3600 * second;

/// The sanitized build is some fifty times as slow, so it does less of the longest work.
#ifdef __OPTIMIZE__
inline constexpr bool isOptimised = true;
#else
inline constexpr bool isOptimised = false;
#endif

/// A path in the source tree.
std::filesystem::path source(std::string_view path);
/// The files with this extension in a folder of the source tree, in order. There must be some.
std::vector<std::filesystem::path> filesIn(std::string_view folder, std::string_view extension);

/// A temporary folder. It starts with the files that cases.hpp lists.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    void write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// Loads a scene as if it were a file in tests/cases/art.
Loaded loadText(std::string text);
/// A run of a scene that must load.
Game startText(std::string text, Seed seed = 1);
Game startFile(const std::filesystem::path& file, Seed seed = 1);
/// The events of an input file that must have no errors.
std::vector<Input> inputsOf(std::string text);
/// Seeded clicks, drags and keys all over an area, about `spacing` apart.
std::vector<Input> randomInputs(Seed seed, Time length, Time spacing, Vec area);

/// By its id in a trace; none if there is no such object.
ObjectId objectNamed(const Scene& scene, std::string_view id);
/// These are of an object that must exist.
Pose poseOf(const Game& game, std::string_view id);
std::string stateOf(const Game& game, std::string_view id);

bool mentions(std::string_view text, std::string_view part);
std::string repeated(std::string_view text, std::size_t times);

} // namespace sp::test
