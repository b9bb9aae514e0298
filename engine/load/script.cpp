#include "engine/load/script.hpp"

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/load/numbers.hpp"
#include "engine/load/xml/encoding.hpp"
#include "engine/scene/domain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace sp::load {
namespace {

/// In the order of Input::Type, and then the one that is two events.
constexpr std::array<std::string_view, 6> eventNames = {"move", "press", "release", "key", "keyup", "click"};

/// A line that is right as far as it goes, but stops too soon.
class Incomplete : public expr::Error {
public:
    using expr::Error::Error;
};

/// The words of one line. Throws expr::Error.
class Words {
public:
    explicit Words(std::string_view line) : rest_(trim(line.substr(0, line.find('#')))) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }

    std::string_view next(std::string_view what) {
        if (empty())
            throw Incomplete(fmt::format("{} is missing", what));
        std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
        word = word.substr(0, word.find("\u00a0"));
        rest_ = trim(rest_.substr(word.size()));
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

    /// For a word, the last one read, that is none of `names`.
    template <class Names>
    [[noreturn]] void failUnknown(std::string_view what, std::string_view word, const Names& names) const {
        const auto begins = [&](std::string_view name) { return equalIgnoringCase(name.substr(0, word.size()), word); };
        fail(fmt::format("there is no {} {}{}", what, quote(word), Suggestion(word).considerAll(names).hint()),
             std::ranges::any_of(names, begins));
    }

    void finish() const {
        if (!empty())
            throw expr::Error("unexpected " + quote(rest_) + "; there is one event a line");
    }

private:
    [[noreturn]] void fail(const std::string& message, bool couldGoOn) const {
        if (couldGoOn && empty())
            throw Incomplete(message);
        throw expr::Error(message);
    }

    std::string_view rest_;
};

void parseLine(Words words, Script& script) {
    if (Words ahead = words; equalIgnoringCase(ahead.next("a word"), "seed")) {
        script.seed = parseSeed(ahead.next("the seed"));
        return ahead.finish();
    }
    Input input;
    input.time = fromMilliseconds(words.number("the time", Domain::NotNegative));
    const std::string event = toLower(words.next("the event"));
    const auto known = std::ranges::find(eventNames, event);
    if (known == eventNames.end())
        words.failUnknown("event", event, eventNames);
    const bool isClick = *known == eventNames.back();
    input.type = isClick ? Input::Type::Press : static_cast<Input::Type>(known - eventNames.begin());
    if (input.isKey()) {
        const std::string_view code = words.next("the key");
        const std::optional<Key> key = keyNamed(code);
        if (!key)
            words.failUnknown("key", code, keyNames());
        input.key = *key;
    } else {
        input.at.x = words.number("x");
        input.at.y = words.number("y");
    }
    words.finish();
    script.inputs.push_back(input);
    if (isClick)
        script.inputs.push_back({input.time, Input::Type::Release, {}, input.at});
}

} // namespace

Seed parseSeed(std::string_view word) {
    Seed seed = 0;
    const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), seed);
    if (problem != std::errc() || end != word.data() + word.size())
        throw expr::Error("the seed, " + quote(word) + ", must be a whole number from 0 to 2^64 - 1");
    return seed;
}

Script parseScript(const files::Path& file, std::string bytes) {
    Script script;
    const std::optional<Flaw> flaw = decode(bytes);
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
    const std::string start =
        formatNumber(toMilliseconds(input.time)) + ' ' + std::string(eventNames[ordinal(input.type)]);
    return input.isKey() ? fmt::format("{} {}\n", start, name(input.key))
                         : fmt::format("{} {} {}\n", start, input.at.x, input.at.y);
}

} // namespace sp::load
