#include "engine/load/script.hpp"

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/language/domain.hpp"
#include "engine/load/numbers.hpp"
#include "engine/load/xml/encoding.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace sp::load {
namespace {

/// In the order of Input::Type, and then the one that is two events.
constexpr std::array<std::string_view, 10> eventNames = {"move",  "press", "release", "key",      "keyup",
                                                         "wheel", "type",  "set",     "autosave", "click"};
constexpr std::size_t clickEvent = eventNames.size() - 1;
static_assert(ordinal(Input::Type::Autosave) + 1 == clickEvent);

/// A line that is right as far as it goes, but stops too soon.
class Incomplete : public expr::Error {
public:
    using expr::Error::Error;
};

/// The words of one line. Throws expr::Error.
class Words {
public:
    explicit Words(std::string_view line) { moveTo(line); }

    [[nodiscard]] bool empty() const { return rest_.empty(); }

    std::string_view next(std::string_view what) {
        if (empty())
            throw Incomplete(fmt::format("{} is missing", what));
        std::string_view word = rest_.substr(0, rest_.find_first_of(" \t#"));
        word = word.substr(0, word.find("\u00a0"));
        moveTo(rest_.substr(word.size()));
        return word;
    }

    double number(std::string_view what, Domain domain = Domain::Any) {
        const std::string_view word = next(what);
        const std::optional<double> value = parseNumber(word);
        if (!value)
            fail(fmt::format("{}, {}, is not a number", what, quote(word)),
                 parseNumber(std::string(word) + '0').has_value());
        if (!allows(domain, *value))
            throw expr::Error(fmt::format("{}, {}, {}", what, quote(word), complaint(domain, *value)));
        return *value;
    }

    /// A position in `names`.
    template <class Names>
    std::size_t choice(std::string_view what, const Names& names) {
        const std::string word = toLower(next(fmt::format("the {}", what)));
        const auto found = std::ranges::find(names, word);
        if (found == names.end())
            failUnknown(what, word, names);
        return static_cast<std::size_t>(found - names.begin());
    }

    Key key() {
        const std::string_view word = next("the key");
        const std::optional<Key> key = keyNamed(word);
        if (!key)
            failUnknown("key", word, keyNames());
        return *key;
    }

    /// The left one, unless a name follows.
    Button button() {
        return empty() || isDigit(rest_.front()) ? Button::Left : static_cast<Button>(choice("button", buttonNames));
    }

    /// A JSON string.
    std::string text() {
        if (empty())
            throw Incomplete("the text is missing");
        if (!rest_.starts_with('"'))
            throw expr::Error(R"(the text goes in straight double quotes, as in: type "Ann")");
        std::size_t close = 1;
        while (close < rest_.size() && rest_[close] != '"')
            close += rest_[close] == '\\' ? 2U : 1U;
        if (close >= rest_.size())
            throw Incomplete("the text's quote is not closed");
        const auto value = nlohmann::json::parse(rest_.substr(0, close + 1), nullptr, /*allow_exceptions=*/false);
        if (!value.is_string())
            throw expr::Error(R"(the text is not a JSON string; write \\ for a backslash and \t for a tab)");
        moveTo(rest_.substr(close + 1));
        return value.get<std::string>();
    }

    std::variant<double, std::string> value() {
        if (rest_.starts_with('"'))
            return text();
        return number("the value");
    }

    void finish() const {
        if (!empty())
            throw expr::Error("unexpected " + quote(rest_) + "; there is one event a line");
    }

private:
    /// A `#` between words starts a comment, which is as good as the end of the line.
    void moveTo(std::string_view rest) {
        rest = trim(rest);
        rest_ = rest.starts_with('#') ? std::string_view() : rest;
    }

    /// For a word, the last one read, that is none of `names`.
    template <class Names>
    [[noreturn]] void failUnknown(std::string_view what, std::string_view word, const Names& names) const {
        const auto begins = [&](std::string_view name) { return equalIgnoringCase(name.substr(0, word.size()), word); };
        fail(fmt::format("there is no {} {}{}", what, quote(word), Suggestion(word).considerAll(names).hint()),
             std::ranges::any_of(names, begins));
    }

    [[noreturn]] void fail(const std::string& message, bool couldGoOn) const {
        if (couldGoOn && empty())
            throw Incomplete(message);
        throw expr::Error(message);
    }

    std::string_view rest_;
};

/// Reads what follows an event's name.
void parseDetails(Words& words, Input& input) {
    using enum Input::Type;
    if (input.isKey()) {
        input.key = words.key();
    } else if (input.type == Text) {
        input.text = words.text();
    } else if (input.type == Set) {
        input.text = words.next("the variable");
        input.value = words.value();
    } else if (input.type != Autosave) {
        input.at.x = words.number("x");
        input.at.y = words.number("y");
        if (input.type == Wheel)
            input.notches = words.number("the number of notches");
        else if (input.type != Move)
            input.button = words.button();
    }
}

std::string formatText(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string formatDetails(const Input& input) {
    if (input.isKey())
        return std::string(name(input.key));
    if (input.type == Input::Type::Text)
        return formatText(input.text);
    if (input.type == Input::Type::Set) {
        const double* const number = std::get_if<double>(&input.value);
        return number != nullptr ? fmt::format("{} {}", input.text, *number)
                                 : input.text + ' ' + formatText(std::get<std::string>(input.value));
    }
    std::string point = fmt::format("{} {}", input.at.x, input.at.y);
    if (input.type == Input::Type::Wheel)
        return fmt::format("{} {}", point, input.notches);
    if (input.type == Input::Type::Move || input.button == Button::Left)
        return point;
    return fmt::format("{} {}", point, buttonNames[ordinal(input.button)]);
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

void parseLine(Words words, Script& script) {
    if (parseSetting(words, script))
        return;
    Input input;
    input.time = fromMilliseconds(words.number("the time", Domain::NotNegative));
    const std::size_t event = words.choice("event", eventNames);
    input.type = event == clickEvent ? Input::Type::Press : static_cast<Input::Type>(event);
    parseDetails(words, input);
    words.finish();
    script.inputs.push_back(input);
    if (event == clickEvent) {
        input.type = Input::Type::Release;
        script.inputs.push_back(input);
    }
}

/// As decode(), but a character that is torn by the end of the file is dropped, which leaves its line cut short.
std::optional<Flaw> decodeTorn(std::string& bytes) {
    constexpr std::size_t longestCharacter = 4;
    std::optional<Flaw> flaw = decode(bytes);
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
    const SourceFile& source = sources.add(file, std::move(bytes));
    if (flaw) {
        script.diagnostics.add(Severity::Error, sources.locate(source.lineAt(flaw->offset)), flaw->message);
        return script;
    }
    for (Line line = 1; line <= source.lineStarts.size() && !script.diagnostics.isFull(Severity::Error); ++line) {
        const Location location = sources.locate(line);
        try {
            if (const Words words(location.text); !words.empty())
                parseLine(words, script);
        } catch (const Incomplete& error) {
            // Only the last line has no line break. A full disk or a crash leaves a recording so.
            if (line == source.lineStarts.size())
                script.diagnostics.add(Severity::Warning, location,
                                       fmt::format("this last line is cut short, so it is left out: {}", error.what()));
            else
                script.diagnostics.add(Severity::Error, location, error.what());
        } catch (const expr::Error& error) {
            script.diagnostics.add(Severity::Error, location, error.what());
        }
    }
    std::ranges::stable_sort(script.inputs, {}, &Input::time);
    return script;
}

std::string scriptLine(const Input& input) {
    return fmt::format("{} {}{}\n", formatNumber(toMilliseconds(input.time)), eventNames[ordinal(input.type)],
                       input.type == Input::Type::Autosave ? "" : ' ' + formatDetails(input));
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
