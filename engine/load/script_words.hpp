#pragma once

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/files/file.hpp"
#include "engine/files/json.hpp"
#include "engine/language/domain.hpp"
#include "engine/load/numbers.hpp"
#include "engine/scene/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sp::load {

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
        const std::string_view word = firstWord(rest_);
        moveTo(rest_.substr(word.size()));
        return word;
    }

    /// `advice` ends the message if it is no number.
    double number(std::string_view what, Domain domain = Domain::Any, std::string_view advice = {}) {
        std::string_view word = next(what);
        if (word.ends_with(',') && !empty()) // as in `click 290, 40`
            word.remove_suffix(1);
        const std::optional<double> value = parseNumber(word);
        if (!value)
            fail(fmt::format("{}, {}, is not a number{}", what, quote(word), advice),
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
        const std::string_view quoted = rest_.substr(0, close + 1);
        moveTo(rest_.substr(quoted.size()));
        try {
            return files::parseJson(quoted).get<std::string>();
        } catch (const files::FileError&) {
            throw expr::Error(R"(the text is not a JSON string; write \\ for a backslash and \t for a tab)");
        }
    }

    std::variant<double, std::string> value() {
        if (rest_.starts_with('"'))
            return text();
        return number("the value");
    }

    /// The name of an object, a variable or a state: a word, which may have anything between square brackets, or a
    /// JSON string.
    std::string name(std::string_view what) {
        if (empty() && written_.starts_with('#'))
            throw expr::Error(fmt::format("{} is missing, as a # starts a comment; write an id without it", what));
        if (rest_.starts_with('"'))
            return text();
        const std::string_view line = rest_;
        std::size_t length = next(what).size();
        for (std::size_t open = line.find('['); open < length; open = line.find('[', open)) {
            const std::size_t brackets = lengthOfBrackets(line.substr(open));
            if (brackets == 0)
                break;
            open += brackets;
            if (open > length)
                length = open + firstWord(line.substr(open)).size();
        }
        moveTo(line.substr(length));
        return std::string(line.substr(0, length));
    }

    std::string object() {
        const std::string id = name("the object");
        return id.empty() ? throw expr::Error("the object's id is empty") : id;
    }

    /// Takes the next word if it is this one.
    bool take(std::string_view word) {
        Words ahead = *this;
        const bool isNext = !empty() && equalIgnoringCase(ahead.next("a word"), word);
        *this = isNext ? ahead : *this;
        return isNext;
    }

    /// All that is left. As `#door` names an object here, only a `#` with a space after it starts a comment.
    std::string_view expression() {
        std::size_t end = 0;
        for (bool isQuoted = false; end < written_.size() && (isQuoted || !written_.substr(end).starts_with("# "));
             ++end)
            isQuoted ^= written_[end] == '\'';
        return takeRest("the expression", end);
    }

    /// All that is left before a comment, or a JSON string.
    std::string path(std::string_view what) {
        return rest_.starts_with('"') ? text() : std::string(takeRest(what, written_.find(" #")));
    }

    void finish() const {
        if (!empty())
            throw expr::Error("unexpected " + quote(rest_) + "; there is one event a line");
    }

private:
    static std::string_view firstWord(std::string_view text) {
        text = text.substr(0, text.find_first_of(" \t#"));
        return text.substr(0, text.find("\u00a0"));
    }

    std::string_view takeRest(std::string_view what, std::size_t length) {
        const std::string_view taken = trim(written_.substr(0, length));
        if (taken.empty())
            throw Incomplete(fmt::format("{} is missing", what));
        moveTo({});
        return taken;
    }

    /// A `#` between words starts a comment, which is as good as the end of the line.
    void moveTo(std::string_view rest) {
        written_ = trim(rest);
        rest_ = written_.starts_with('#') ? std::string_view() : written_;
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

    /// With any comment, and without one that comes next.
    std::string_view written_;
    std::string_view rest_;
};

} // namespace sp::load
