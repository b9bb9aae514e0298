#include "engine/load/xml/checker.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"
#include "engine/load/xml/normalise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace sp::load {
namespace {

constexpr std::array<std::string_view, 8> curlyQuotes = {"“", "”", "„", "‘", "’", "«", "»", "″"};
constexpr std::size_t nowhere = std::string::npos;

bool holdsEndOfTag(std::string_view value) {
    const std::size_t end = value.find('>');
    return end != nowhere && ((end > 0 && value[end - 1] == '/') || value.find('\n', end) != nowhere);
}

class Checker {
public:
    explicit Checker(const std::string& text) : text_(text) {}

    /// Throws Flaw.
    void run() {
        skipSpace();
        if (at_ == text_.size())
            throw Flaw{0, "the file is empty; a scene starts with <scene>"};
        if (text_[at_] != '<')
            fail("this is some other kind of file, not XML; a scene starts with <scene>");
        for (; at_ < text_.size(); skipSpace())
            markup();
        if (!open_.empty())
            failAt(open_.back(), fmt::format("<{0}> is never closed; add </{0}>", printable(open_.back(), 40)));
    }

private:
    void markup() {
        if (text_[at_] != '<' || sees("<![CDATA["))
            fail("there is text outside any tag; to show words use a text attribute, and for a note <!-- -->");
        if (sees("<!") || sees("<?"))
            skipIgnored();
        else if (sees("</"))
            closingTag();
        else
            openingTag();
    }

    void skipIgnored() {
        const std::size_t length = ignoredLength(rest());
        if (length == 0)
            fail("a comment starts with <!--");
        if (length == nowhere && sees("<!--"))
            fail("this comment is never closed; add -->");
        if (length == nowhere)
            fail(sees("<?") ? "this <? is never closed; add ?>" : "this DOCTYPE is never closed");
        at_ += length;
    }

    void openingTag() {
        ++at_;
        const std::string_view tag = name();
        if (tag.empty())
            fail("a tag's name must come straight after <");
        attributes_.clear();
        suspect_ = {};
        for (skipSpace(); !sees(">") && !sees("/>"); skipSpace())
            attribute(tag);
        if (sees(">"))
            open_.push_back(tag);
        at_ += sees(">") ? 1U : 2U;
    }

    void attribute(std::string_view tag) {
        const std::string_view key = name();
        if (key.empty() && sees("/"))
            failInTag(R"(write "/>" with no space in it, not "/ >")");
        if (key.empty() && (sees("<") || at_ == text_.size()) && suspect_.empty())
            failAt(tag, fmt::format("<{} is not finished; end it with > or />", printable(tag, 40)));
        if (key.empty())
            failInTag("an attribute is expected, not " + quote(rest().substr(0, rest().find('\n'))));
        if (std::ranges::any_of(attributes_, [&](std::string_view other) { return equalIgnoringCase(key, other); }))
            failInTag("the attribute " + quote(key) + " is given twice");
        if (attributes_.size() == limits::attributesPerElement)
            fail(fmt::format("there are more attributes than the limit of {}", limits::attributesPerElement));
        attributes_.push_back(key);
        skipSpace();
        if (!sees("="))
            failInTag("the attribute " + quote(key) + R"( has no value; add ="...")");
        ++at_;
        skipSpace();
        value(key);
    }

    void value(std::string_view key) {
        if (!sees("\"") && !sees("'")) {
            const bool curly = std::ranges::any_of(curlyQuotes, [&](std::string_view mark) { return sees(mark); });
            failInTag("the value of " + quote(key) +
                      (curly ? R"( is in curly quotes; use straight ones, ")" : " must be in quotes"));
        }
        const std::size_t close = text_.find(text_[at_], at_ + 1);
        const std::string_view content = rest().substr(1, close - at_ - 1);
        const bool runsOn = close != nowhere && !isSpace(text_[close + 1]) && text_[close + 1] != '/' &&
                            text_[close + 1] != '>' && trim(content).ends_with('=');
        if (close == nowhere || runsOn)
            failUnclosed(key, content);
        if (suspect_.empty() && holdsEndOfTag(content)) {
            suspect_ = key;
            suspectContent_ = content;
        }
        at_ = close + 1;
    }

    void closingTag() {
        at_ += 2;
        const std::string_view tag = name();
        skipSpace();
        if (tag.empty() || !sees(">"))
            fail("a closing tag is written </name>");
        ++at_;
        const auto matches = [&](std::string_view open) { return equalIgnoringCase(open, tag); };
        if (!open_.empty() && matches(open_.back())) {
            open_.pop_back();
        } else if (std::ranges::any_of(open_, matches)) {
            failAt(open_.back(), fmt::format("<{0}> is not closed before </{1}>; end it with /> or add </{0}>",
                                             printable(open_.back(), 40), printable(tag, 40)));
        } else {
            failAt(tag,
                   fmt::format("</{}> closes nothing", printable(tag, 40)) +
                       (open_.empty() ? "" : fmt::format("; the open element is <{}>", printable(open_.back(), 40))));
        }
    }

    std::string_view name() {
        const std::size_t start = at_;
        const auto continues = [&](char c) {
            return at_ == start ? (isWordByte(c) && !isDigit(c)) : (isWordByte(c) || c == ':' || c == '-' || c == '.');
        };
        while (continues(text_[at_]) && !seesNoBreakSpace())
            ++at_;
        return std::string_view(text_).substr(start, at_ - start);
    }

    void skipSpace() {
        while (isSpace(text_[at_]) || seesNoBreakSpace())
            at_ += seesNoBreakSpace() ? 2U : 1U;
    }

    [[nodiscard]] std::string_view rest() const { return {text_.data() + at_, text_.size() - at_}; }
    [[nodiscard]] bool sees(std::string_view what) const { return text_[at_] == what[0] && rest().starts_with(what); }
    [[nodiscard]] bool seesNoBreakSpace() const { return sees("\u00a0"); }

    [[noreturn]] void fail(std::string message) const { throw Flaw{at_, std::move(message)}; }
    [[noreturn]] void failAt(std::string_view where, std::string message) const {
        throw Flaw{static_cast<std::size_t>(where.data() - text_.data()), std::move(message)};
    }

    /// An earlier value that swallowed the end of its tag is the likelier cause.
    [[noreturn]] void failInTag(std::string message) const {
        if (!suspect_.empty())
            failUnclosed(suspect_, suspectContent_);
        fail(std::move(message));
    }

    [[noreturn]] void failUnclosed(std::string_view key, std::string_view content) const {
        content = content.substr(0, content.find('\n'));
        const bool curly =
            std::ranges::any_of(curlyQuotes, [&](std::string_view mark) { return content.find(mark) != nowhere; });
        failAt(key, fmt::format(R"(the quote is not closed in {}="{}{})", printable(key, 40), printable(content, 40),
                                curly ? "; a curly quote does not close it, so use a straight one" : ""));
    }

    const std::string& text_;
    std::size_t at_ = 0;
    std::vector<std::string_view> open_;
    std::vector<std::string_view> attributes_;
    /// The first attribute of this tag whose value seems to have run past the tag's end.
    std::string_view suspect_;
    std::string_view suspectContent_;
};

} // namespace

std::optional<Flaw> explainFailure(const std::string& text) {
    try {
        Checker(text).run();
        return std::nullopt;
    } catch (const Flaw& flaw) {
        return flaw;
    }
}

} // namespace sp::load
