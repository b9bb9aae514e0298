#include "tests/support/cases.hpp"

#include "engine/base/text.hpp"
#include "engine/files/file.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/validator.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace sp::test {
namespace {

using Words = std::vector<std::string>;

/// Split at spaces, but for those between double quotes.
Words wordsOf(const std::string& line) {
    Words words(1);
    bool isQuoted = false;
    for (const char c : line) {
        if (c == '"')
            isQuoted = !isQuoted;
        else if (c != ' ' || isQuoted)
            words.back() += c;
        else if (!words.back().empty())
            words.emplace_back();
    }
    return words;
}

struct Expectations {
    std::string input;
    std::multimap<Time, Words> moments;
    std::vector<Words> messages;
    std::size_t pixels = 0;

    /// False if the line is not an expectation.
    bool take(const std::string& line) {
        const Words words = wordsOf(line);
        if (words.size() < 2 || line.starts_with(' '))
            return false;
        if (words[0] == "input")
            input += line.substr(line.find(' ')) + '\n';
        else if (words[0] == "at" && isDigit(words[1].front()))
            moments.emplace(fromMilliseconds(std::stod(words[1])), words);
        else if (words[0] == "error" || words[0] == "warning")
            messages.push_back(words);
        else if (words[0] == "pixel")
            ++pixels;
        else
            return false;
        return true;
    }
};

using Traced = std::variant<std::string, double>;

std::map<std::string, Traced> traceLine(const World& world, ObjectId object, Time time) {
    Look spare;
    const Look& look = world.look(object, time, spare);
    const ResourceId sheet = world.animation(object).sheet;
    std::map<std::string, Traced> fields = {
        {"st", std::string(world.scene().stateName(world.machine(object).state))},
        {"w", look.size.x},
        {"h", look.size.y},
        {"res", sheet == none ? "" : world.scene().resources[sheet].id},
        {"row", static_cast<double>(world.cell(object, time).row)},
        {"col", static_cast<double>(world.cell(object, time).column)},
        {"paused", world.machine(object).paused ? "true" : "false"},
    };
    for (const PropertyRow& row : propertyTable) {
        if (row.field.home == Home::Pose)
            fields[std::string(row.name)] = world.pose(object, time)[row.field.channel];
    }
    if (const Caption* const caption = world.caption(object)) {
        std::string text = caption->text.plain;
        std::ranges::replace(text, '\n', '|');
        fields["text"] = text;
    }
    for (const NamedValue& variable : world.visibleVariables(object)) {
        const double* const number = std::get_if<double>(&variable.value);
        fields["vars." + variable.name] =
            number != nullptr ? Traced(*number) : Traced(std::string(std::get<std::string_view>(variable.value)));
    }
    return fields;
}

void checkMoment(const World& world, Time time, const Words& words, double tolerance) {
    const std::string where = "at " + words[1] + ' ' + words[2] + ' ';
    const ObjectId object = objectNamed(world.scene(), words[2].substr(1));
    CHECK_MESSAGE(object != none, where, "names no object");
    if (object == none)
        return;
    const std::map<std::string, Traced> fields = traceLine(world, object, time);
    for (const std::string& word : std::span(words).subspan(3)) {
        const std::string wanted = word.substr(word.find('=') + 1);
        const auto found = fields.find(word.substr(0, word.find('=')));
        const Traced got = found == fields.end() ? "(absent)" : found->second;
        if (const double* const number = std::get_if<double>(&got))
            CHECK_MESSAGE(std::abs(*number - std::stod(wanted)) <= tolerance, where, word, ", got ", *number);
        else
            CHECK_MESSAGE(std::get<std::string>(got) == wanted, where, word);
    }
}

bool matches(const Diagnostic& message, const Words& words, const std::filesystem::path& scene) {
    const std::string line = std::to_string(message.line);
    const std::string file = std::filesystem::path(message.file).filename().string();
    const std::string place = file == scene.filename() ? line : file + ':' + line;
    return (message.severity == Severity::Error) == (words[0] == "error") &&
           mentions('|' + words[1] + '|', '|' + place + '|') &&
           std::all_of(words.begin() + 2, words.end(),
                       [&](const std::string& word) { return mentions(toLower(message.message), toLower(word)); });
}

void check(const std::filesystem::path& file, const Expectations& expected, bool isRule) {
    CHECK(expected.moments.size() + expected.messages.size() + expected.pixels > 0);
    const std::vector<Input> inputs = inputsOf(expected.input);
    const auto library = std::make_shared<load::Library>(files::disk(), questionsOf(inputs));
    const Loaded& loaded = library->load(file);
    Diagnostics messages = loaded.diagnostics;
    if (loaded.scene) {
        Game game(loaded.scene, 1, load::finderFor(library));
        game.advance(0, inputs);
        for (const auto& [time, words] : expected.moments) {
            game.advance(time, inputs);
            CHECK(validate(game.world()).value_or("") == "");
            checkMoment(game.world(), time, words, isRule ? 0.001 : 0.02);
        }
        messages.merge(game.faults());
    } else {
        CHECK_MESSAGE(expected.moments.empty(), "it does not load");
    }
    for (const Words& words : expected.messages) {
        const auto isIt = [&](const Diagnostic& message) { return matches(message, words, file); };
        CHECK_MESSAGE(std::ranges::any_of(messages.kept(), isIt), "no such ", words[0], " at ", words[1], " in\n",
                      messages.text());
    }
    for (const Diagnostic& message : messages.kept()) {
        const auto isIt = [&](const Words& words) { return matches(message, words, file); };
        if (isRule || message.severity == Severity::Error)
            CHECK_MESSAGE(std::ranges::any_of(expected.messages, isIt), "unexpected ", message.headline());
    }
}

struct Rule {
    std::string title;
    std::map<std::string, std::string> files;
    Expectations expected;
};

} // namespace

void checkCase(const std::filesystem::path& file) {
    INFO(file.string());
    const std::string text = files::File(file).read();
    std::istringstream lines(text.substr(text.rfind("<!--")));
    Expectations expected;
    for (std::string line; std::getline(lines, line);)
        expected.take(line);
    check(file, expected, false);
}

void checkRules(const std::string& rules) {
    std::vector<Rule> all;
    std::string name;
    std::istringstream lines(rules);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("== ")) {
            all.emplace_back().title = line.substr(3);
            name = "main.xml";
        } else if (line.starts_with("-- ")) {
            name = line.substr(3);
        } else if (!all.empty() && !all.back().expected.take(line)) {
            all.back().files[name] += line + '\n';
        }
    }
    CHECK(!all.empty());
    const Folder folder;
    const bool ignoresCase = std::filesystem::exists(folder / "SHEET.PNG"); // as Windows does
    for (const Rule& rule : all) {
        INFO(rule.title);
        if (ignoresCase && mentions(rule.title, "letter case differs"))
            continue;
        for (const auto& [file, text] : rule.files)
            folder.write(file, text);
        check(folder / "main.xml", rule.expected, true);
        for (const auto& [file, text] : rule.files)
            std::filesystem::remove(folder / file);
    }
}

} // namespace sp::test
