#pragma once

#include "app/shell/options.hpp"
#include "engine/base/time.hpp"
#include "engine/math/random.hpp"
#include "engine/picture/progress.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Each command returns whether all went well, or throws Failure or UsageError.
namespace sp::app {

/// The same scene, seed, input, language and saves always give the same run.
struct RunOptions {
    std::filesystem::path scene;
    std::optional<Seed> seed;
    /// `-` is standard input.
    std::filesystem::path input;
    std::optional<std::string> locale;
    /// Where games keep their saves.
    std::filesystem::path data;
};

struct PlayOptions : WindowOptions {
    RunOptions run;
    std::filesystem::path record;
    bool kiosk = false;
    bool tools = false;
};
bool play(const PlayOptions& options);

struct CheckOptions {
    std::vector<std::filesystem::path> scenes;
    bool strict = false;
};
bool check(const CheckOptions& options);
/// Shows a bar on a terminal while many pictures are checked.
picture::ProgressReport showProgressOfCheck();

struct TraceOptions {
    RunOptions run;
    std::vector<Time> at;
    std::optional<Time> every;
    Time until = 0;
    std::vector<std::string> objects;
};
bool trace(const TraceOptions& options);

struct TestOptions {
    /// Less the input, which is each of `files` in turn.
    RunOptions run;
    std::vector<std::filesystem::path> files;
    bool update = false;
};
bool runTests(const TestOptions& options);

struct RenderOptions {
    RunOptions run;
    std::filesystem::path output;
    std::optional<Time> at;
    Time from = 0;
    std::optional<Time> until;
    std::optional<double> framesPerSecond;
    std::optional<Extent> size;
    bool showsPointer = false;
};
bool renderToFile(const RenderOptions& options);

struct BenchOptions {
    RunOptions run;
    unsigned ticks = 1000;
    unsigned frames = 0;
};
bool bench(const BenchOptions& options);

struct StringsOptions {
    std::filesystem::path scene;
    std::filesystem::path output;
};
bool writeStrings(const StringsOptions& options);

struct ExportOptions {
    std::filesystem::path scene;
    std::filesystem::path output;
    /// What `--for` says, if it is given.
    std::string system;
};
bool exportGame(const ExportOptions& options);

bool graph(const std::filesystem::path& scene);
/// As XSD.
std::string schemaText();
bool newGame(const std::filesystem::path& folder);

} // namespace sp::app
