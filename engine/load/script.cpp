#include "engine/load/script.hpp"

#include "engine/base/sort.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/script_words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <tuple>

namespace sp::load {
namespace {

/// In the order of Input::Type, and then what is no event.
constexpr std::array<std::string_view, 14> eventNames = {"move",  "press", "release", "key",    "keyup",
                                                         "wheel", "type",  "set",     "go",     "autosave",
                                                         "click", "drag",  "expect",  "picture"};
static_assert(eventNames[ordinal(Input::Type::Drag)] == "drag");

/// Reads what follows an event's name.
void parseDetails(Words& words, Input& input) {
    using enum Input::Type;
    if (input.isKey()) {
        input.key = words.key();
    } else if (input.type == Text) {
        input.text = words.text();
    } else if (input.type == Set) {
        input.text = words.name("the variable");
        input.value = words.value();
        input.object = words.take("on") ? words.object() : "";
    } else if (input.type == Go) {
        input.text = words.name("the state");
        input.object = words.take("on") ? words.object() : throw Incomplete("write go STATE on OBJECT");
    } else if (input.type == ClickOn) {
        input.object = words.object();
        input.button = words.button();
    } else if (input.type == Drag) {
        input.object = words.object();
        input.text = words.take("to") ? words.object() : throw Incomplete("write drag OBJECT to OBJECT");
    } else if (input.isOfPointer()) {
        if (words.take("on"))
            input.object = words.object();
        else
            input.at = {words.number("x", Domain::Any, "; to name an object, write on before it"), words.number("y")};
        if (input.type == Wheel)
            input.notches = words.number("the number of notches");
        else if (input.type != Move)
            input.button = words.button();
    }
}

std::string formatText(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string formatName(const std::string& name) {
    const bool isWord =
        !name.empty() && std::ranges::all_of(name, [](char c) { return c > ' ' && c != '#' && c != '"'; });
    int unclosed = 0; // such a bracket would take in the words after the name
    for (const char c : name)
        unclosed = c == '[' ? unclosed + 1 : c == ']' ? std::max(unclosed - 1, 0) : unclosed;
    return isWord && unclosed == 0 ? name : formatText(name);
}

/// Each with a space before it.
std::string formatDetails(const Input& input) {
    using enum Input::Type;
    const std::string button =
        input.button == Button::Left ? "" : fmt::format(" {}", buttonNames[ordinal(input.button)]);
    const std::string object = formatName(input.object);
    const std::string place = input.object.empty() ? fmt::format(" {} {}", input.at.x, input.at.y) : " on " + object;
    switch (input.type) {
    case KeyDown:
    case KeyUp: return fmt::format(" {}", name(input.key));
    case Text: return ' ' + formatText(input.text);
    case Set: {
        const double* const number = std::get_if<double>(&input.value);
        return fmt::format(" {} {}{}", formatName(input.text),
                           number != nullptr ? fmt::to_string(*number) : formatText(std::get<std::string>(input.value)),
                           input.object.empty() ? "" : " on " + object);
    }
    case Go: return fmt::format(" {} on {}", formatName(input.text), object);
    case Autosave: return "";
    case Drag: return fmt::format(" {} to {}", object, formatName(input.text));
    case Wheel: return fmt::format("{} {}", place, input.notches);
    case ClickOn:
    case Move:
    case Press:
    case Release: break;
    }
    return place + button;
}

/// Reads a line that says what the run starts from. False if it is not one.
bool parseSetting(Words words, Script& script) {
    const std::string word = toLower(words.next("a word"));
    if (word == "seed") {
        script.seed = parseSeed(words.next("the seed"));
    } else if (word == "locale") {
        script.locale = parseLocale(words.next("the language"));
    } else if (word == "stored") {
        const std::string name(words.next("the file's name"));
        StoredTexts& stored = script.stored ? *script.stored : script.stored.emplace();
        if (name != "nothing")
            stored[name] = words.text();
    } else {
        return false;
    }
    words.finish();
    return true;
}

void parseLine(Words words, const Input::Origin& origin, Script& script) {
    if (parseSetting(words, script))
        return;
    const Time time = fromMilliseconds(
        words.number("the time", Domain::NotNegative, "; a line starts with its time in ms, and # starts a comment"));
    const std::size_t event = words.choice("event", eventNames);
    if (eventNames[event] == "expect")
        return script.expectations.push_back({time, Expectation::Sort::Truth, std::string(words.expression()), origin});
    if (eventNames[event] == "picture") {
        std::string file = words.path("the picture's file");
        words.finish();
        return script.expectations.push_back({time, Expectation::Sort::Picture, std::move(file), origin});
    }
    Input input{.time = time, .type = static_cast<Input::Type>(event), .origin = origin};
    const bool isClickAtPoint = input.type == Input::Type::ClickOn && !words.take("on");
    input.type = isClickAtPoint ? Input::Type::Press : input.type;
    parseDetails(words, input);
    words.finish();
    script.inputs.push_back(input);
    if (isClickAtPoint) {
        input.type = Input::Type::Release;
        script.inputs.push_back(input);
    }
}

/// As decode(), but a character that is torn by the end of the file is dropped, which leaves its line cut short.
std::optional<Flaw> decodeTorn(std::string& bytes) {
    constexpr std::size_t longestCharacter = 4;
    std::optional<Flaw> flaw = files::decode(bytes);
    if (!flaw || flaw->offset == bytes.size() || bytes.size() - flaw->offset >= longestCharacter ||
        bytes.ends_with('\n'))
        return flaw;
    bytes.resize(flaw->offset);
    return std::nullopt;
}

} // namespace

Seed parseSeed(std::string_view word) {
    Seed seed = 0;
    const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), seed);
    if (problem != std::errc() || end != word.data() + word.size())
        throw expr::Error("the seed, " + quote(word) + ", must be a whole number from 0 to 2^64 - 1");
    return seed;
}

std::string parseLocale(std::string_view word) {
    std::string language = toLower(word.substr(0, word.find_first_of("-_.")));
    const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
    if (language.size() < 2 || language.size() > 3 || !std::ranges::all_of(language, isLetter))
        throw expr::Error("the language, " + quote(word) + ", must be a code of two or three letters, such as ru");
    return language;
}

Script parseScript(const files::Path& file, std::string bytes) {
    Script script;
    const std::optional<Flaw> flaw = decodeTorn(bytes);
    Sources sources;
    const auto shared = std::make_shared<const SourceFile>(splitIntoLines(file, std::move(bytes)));
    const SourceFile& source = *shared;
    sources.share(shared);
    if (flaw) {
        script.diagnostics.add(Severity::Error, sources.locate(source.lineAt(flaw->offset)), flaw->message);
        return script;
    }
    for (Line line = 1; line <= source.lineStarts.size() && !script.diagnostics.isFull(Severity::Error); ++line) {
        const Location location = sources.locate(line);
        try {
            if (const Words words(location.text); !words.empty())
                parseLine(words, {shared, line}, script);
        } catch (const Incomplete& error) {
            // Only the last line has no line break. A full disk or a crash leaves a recording so.
            script.isCutShort = line == source.lineStarts.size();
            if (script.isCutShort)
                script.diagnostics.add(Severity::Warning, location,
                                       fmt::format("this last line is cut short, so it is left out: {}", error.what()));
            else
                script.diagnostics.add(Severity::Error, location, error.what());
        } catch (const expr::Error& error) {
            script.diagnostics.add(Severity::Error, location, error.what());
        }
    }
    // A click at a point is two events on one line, the press first.
    const auto turnOf = [](const Input& input) { return std::tuple(input.time, input.origin.line, input.type); };
    if (!std::ranges::is_sorted(script.inputs, {}, turnOf))
        heapSort(script.inputs, {}, turnOf);
    heapSort(script.expectations, {}, [](const Expectation& one) { return std::pair(one.time, one.origin.line); });
    return script;
}

std::string scriptLine(const Input& input) {
    return fmt::format("{} {}{}\n", formatNumber(toMilliseconds(input.time)), eventNames[ordinal(input.type)],
                       formatDetails(input));
}

std::string localeLine(std::string_view locale) {
    return fmt::format("locale {}\n", locale);
}

std::string storedLines(const StoredTexts& stored) {
    std::string lines;
    for (const auto& [name, text] : stored)
        lines += fmt::format("stored {} {}\n", name, formatText(text));
    return stored.empty() ? "stored nothing\n" : lines;
}

} // namespace sp::load
