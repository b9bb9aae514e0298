#include "app/cli/command_line.hpp"

#include "app/cli/commands.hpp"
#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/language/domain.hpp"
#include "engine/load/numbers.hpp"
#include "engine/load/script.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace sp::app {
namespace {

// Each of these throws expr::Error.

double number(std::string_view text, Domain domain) {
    const std::optional<double> value = load::parseNumber(text);
    if (!value || !allows(domain, *value))
        throw expr::Error(quote(text) + ' ' + (value ? complaint(domain, *value) : "is not a number"));
    return *value;
}

Time instant(std::string_view text) {
    return fromMilliseconds(number(text, Domain::NotNegative));
}

Time interval(std::string_view text) {
    return fromMilliseconds(number(text, Domain::FrameTime));
}

unsigned count(std::string_view text) {
    const auto value = static_cast<unsigned>(number(text, Domain::Whole));
    return value > 0 ? value : throw expr::Error("it must be 1 or more");
}

double frameRate(std::string_view text) {
    const double value = number(text, Domain::Any);
    return value >= 0.1 && value <= 1000 ? value : throw expr::Error("it must be from 0.1 to 1000");
}

Extent size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos)
        throw expr::Error("write it as WxH, such as 1280x720");
    return {static_cast<unsigned>(number(text.substr(0, cross), Domain::Pixels)),
            static_cast<unsigned>(number(text.substr(cross + 1), Domain::Pixels))};
}

std::vector<std::string> names(std::string_view text) {
    return CLI::detail::split(std::string(text), ',');
}

std::vector<Time> instants(std::string_view text) {
    std::vector<Time> all;
    for (const std::string& one : names(text))
        all.push_back(instant(one));
    return all;
}

std::filesystem::path path(std::string_view text) {
    return text.empty() ? throw expr::Error("the name is empty") : text;
}

template <class Target, class Parse>
CLI::Option* option(CLI::App& command, const std::string& name, const char* type, Target& target, Parse parse,
                    const char* help) {
    const auto store = [&target, parse, name](const std::string& text) {
        try {
            target = parse(text);
        } catch (const expr::Error& error) {
            throw UsageError(name + ": " + error.what());
        }
    };
    return command.add_option_function<std::string>(name, store, help)->type_name(type);
}

/// Returns the SCENE option.
CLI::Option* runOptions(CLI::App& command, RunOptions& run) {
    option(command, "--seed", "N", run.seed, load::parseSeed, "Fix the randomness");
    option(command, "--input", "FILE", run.input, path, "Replay input; - is standard input");
    option(command, "--locale", "CODE", run.locale, load::parseLocale, "The language that the scene is told of");
    option(command, "--data", "DIR", run.data, path, "Keep saved games in this folder");
    return option(command, "SCENE", "", run.scene, path, "A scene file, a pack, or the name of a bundled scene");
}

/// Some versions of CLI11 take a word such as `--!` or `---at` for a scene's name.
void refuseMalformedOptions(const std::vector<std::string_view>& words) {
    for (const std::string_view word : words) {
        if (word == "--")
            return;
        if (word.starts_with("--") && !isWordByte(word[2]))
            throw UsageError("there is no option " + quote(word));
    }
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "scene-player " SCENE_PLAYER_VERSION);
        app_.footer("With no command it plays SCENE in a window, where F1 shows the keys.");
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false); // a path may start with a slash there too
        runOptions(app_, play_.run);
        option(app_, "--record", "FILE", play_.record, path, "Write the input as it happens");
        option(app_, "--exit-after", "MS", play_.exitAfter, instant, "Close once this scene time has been shown");
        option(app_, "--size", "WxH", play_.size, size, "The window's size");
        app_.add_flag("--fullscreen", play_.fullscreen, "Fill the screen");
        app_.add_flag("--kiosk", play_.kiosk, "Fill the screen, with none of the author's tools")->needs("SCENE");
        app_.add_flag("--tools", play_.tools, "Play a pack with the author's tools")->excludes("--kiosk");

        CLI::App& checking = command("check", "Print every error and warning", [this] { return check(check_); });
        checking.add_option("SCENE", check_.scenes, "Scene files")->required()->type_name("");
        checking.add_flag("--strict", check_.strict, "Fail on warnings too");
        CLI::App& starting = command("new", "Write a small game to start from", [this] { return newGame(new_); });
        option(starting, "DIR", "", new_, path, "A folder that is empty or new")->required();
        addTest();
        addTrace();
        addRender();
        addExport();
        CLI::App& graphing =
            command("graph", "Print the state charts as Graphviz DOT", [this] { return graph(graph_); });
        option(graphing, "SCENE", "", graph_, path, "A scene file")->required();
        CLI::App& timing = command("bench", "Print one JSON line of timings", [this] { return bench(bench_); });
        runOptions(timing, bench_.run)->required();
        option(timing, "--ticks", "N", bench_.ticks, count, "Ticks to time (1000)");
        option(timing, "--frames", "N", bench_.frames, count, "Frames to time in a window");
        addStrings();
        command("schema", "Print an XML schema, for editors", [] {
            writeResult(schemaText());
            return true;
        });
    }

    bool run(int argc, char** argv) {
        refuseMalformedOptions({argv + 1, argv + argc});
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text, text);
            writeResult(text.str());
            return true;
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what() + hintAtCommand(argc > 1 ? argv[1] : ""));
        }
        if (app_.get_subcommands().empty()) {
            if (play_.run.scene.empty())
                play_.run.scene = exportedGame();
            return play(play_);
        }
        for (const CLI::Option* const stray : app_.get_options()) {
            if (stray->count() > 0)
                throw UsageError("the command comes first, before " + stray->get_name());
        }
        return actions_.at(app_.get_subcommands().front()->get_name())();
    }

private:
    CLI::App& command(const std::string& name, const char* help, std::function<bool()> action) {
        actions_[name] = std::move(action);
        return *app_.add_subcommand(name, help)->footer("");
    }

    void addTest() {
        CLI::App& testing =
            command("test", "Play input files, and check what they expect", [this] { return runTests(test_); });
        runOptions(testing, test_.run)->required();
        testing.remove_option(testing.get_option("--input"));
        testing.add_option("FILE", test_.files, "Input files")->required()->type_name("");
        testing.add_flag("--update", test_.update, "Write the pictures, in place of comparing them");
    }

    void addTrace() {
        CLI::App& tracing = command("trace", "Print the objects at some times, as JSON lines", [this] {
            if (trace_.at.empty() && !trace_.every)
                throw UsageError("trace needs --at, or --every and --until");
            return trace(trace_);
        });
        runOptions(tracing, trace_.run)->required();
        CLI::Option* const at = option(tracing, "--at", "MS[,MS...]", trace_.at, instants, "At these times");
        CLI::Option* const every = option(tracing, "--every", "MS", trace_.every, interval, "From 0, this often");
        option(tracing, "--until", "MS", trace_.until, instant, "Up to this time")->needs(every)->excludes(at);
        every->needs("--until");
        option(tracing, "--obj", "ID[,ID...]", trace_.objects, names, "Only these objects");
    }

    void addRender() {
        CLI::App& drawing = command("render", "Save a frame or a film", [this] { return renderToFile(render_); });
        runOptions(drawing, render_.run)->required();
        option(drawing, "-o,--output", "FILE", render_.output, path, "A .png, .gif, .mp4 or .webm")->required();
        CLI::Option* const at = option(drawing, "--at", "MS", render_.at, instant, "The frame's time (0)");
        option(drawing, "--until", "MS", render_.until, instant, "When the film ends")->excludes(at);
        option(drawing, "--from", "MS", render_.from, instant, "When the film starts (0)")->needs("--until");
        drawing.add_flag("--pointer", render_.showsPointer, "Draw the pointer and its presses");
        option(drawing, "--fps", "N", render_.framesPerSecond, frameRate, "Frames a second (30; 25 for a GIF)")
            ->needs("--until");
        option(drawing, "--size", "WxH", render_.size, size, "The picture's size (the scene's)");
    }

    void addStrings() {
        CLI::App& listing =
            command("strings", "Write or update a file for a translator", [this] { return writeStrings(strings_); });
        option(listing, "SCENE", "", strings_.scene, path, "A scene file")->required();
        option(listing, "-o,--output", "FILE", strings_.output, path, "An XLIFF file, such as ru.xlf")->required();
    }

    void addExport() {
        CLI::App& exporting = command("export", "Make a game to give away", [this] { return exportGame(export_); });
        option(exporting, "SCENE", "", export_.scene, path, "The game's first scene, or a pack")->required();
        option(exporting, "-o,--output", "PATH", export_.output, path, "A .zip, an .html, or a folder")->required();
        exporting.add_option("--for", export_.system, "Make a folder for web or windows")->type_name("SYSTEM");
    }

    [[nodiscard]] std::string hintAtCommand(const std::string& word) const {
        Suggestion suggestion(word);
        for (const auto& [name, action] : actions_)
            suggestion.consider(name);
        return actions_.contains(word) ? "" : suggestion.hint();
    }

    CLI::App app_{"Plays interactive 2D scenes written as XML state machines.", "scene-player"};
    std::map<std::string, std::function<bool()>> actions_;
    PlayOptions play_;
    CheckOptions check_;
    std::filesystem::path new_;
    TestOptions test_;
    TraceOptions trace_;
    RenderOptions render_;
    BenchOptions bench_;
    ExportOptions export_;
    StringsOptions strings_;
    std::filesystem::path graph_;
};

} // namespace

bool runCommandLine(int argc, char** argv) {
    return CommandLine().run(argc, argv);
}

} // namespace sp::app
