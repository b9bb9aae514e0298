#include "engine/load/xml/scanner.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"
#include "engine/load/xml/normalise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace sp::load {
namespace {

constexpr std::array<std::string_view, 8> curlyQuotes = {"“", "”", "„", "‘", "’", "«", "»", "″"};
constexpr std::string_view cdataStart = "<![CDATA[";
constexpr std::size_t nowhere = std::string::npos;

bool holdsEndOfTag(std::string_view value) {
    const std::size_t end = value.find('>');
    return end != nowhere && ((end > 0 && value[end - 1] == '/') || value.find('\n', end) != nowhere);
}

} // namespace

XmlPiece XmlScanner::next() {
    using enum XmlPiece::Sort;
    if (std::exchange(closesItself_, false))
        return {Closing, rest().substr(0, 0), close()};
    while ((sees("<!") && !sees(cdataStart)) || sees("<?"))
        skipIgnored();
    const std::string_view from = rest();
    XmlPiece piece{End, {}};
    if (sees(cdataStart)) {
        piece = {Cdata, {}, cdata()};
    } else if (sees("</")) {
        piece = {Closing, {}, closingTag()};
    } else if (sees("<")) {
        piece = {Opening, {}, openingTag()};
    } else if (!from.empty()) {
        piece.sort = Text;
        at_ = std::min(text_.find('<', at_), text_.size());
    } else if (!open_.empty()) {
        failAt(open_.back(), fmt::format("<{0}> is never closed; add </{0}>", printable(open_.back(), 40)));
    }
    piece.written = from.substr(0, from.size() - rest().size());
    return piece;
}

std::string_view XmlScanner::cdata() {
    constexpr std::string_view end = "]]>";
    const std::string_view content = rest().substr(cdataStart.size());
    const std::size_t length = content.find(end);
    if (length == nowhere)
        fail("this CDATA is never closed; add ]]>");
    at_ += cdataStart.size() + length + end.size();
    return content.substr(0, length);
}

void XmlScanner::skipIgnored() {
    const std::size_t length = ignoredLength(rest());
    if (length == 0)
        fail("a comment starts with <!--");
    if (length == nowhere && sees("<!--"))
        fail("this comment is never closed; add -->");
    if (length == nowhere)
        fail(sees("<?") ? "this <? is never closed; add ?>" : "this DOCTYPE is never closed");
    at_ += length;
}

std::string_view XmlScanner::openingTag() {
    ++at_;
    const std::string_view tag = name();
    if (sees("<<<<<<"))
        fail("this is the mark of a merge conflict; keep one of the two versions, and remove the marks");
    if (tag.empty())
        fail("a tag's name must come straight after <; for the sign itself, write &lt;");
    attributes_.clear();
    suspect_ = {};
    for (skipSpace(); !sees(">") && !sees("/>"); skipSpace())
        attribute(tag);
    open_.push_back(tag);
    closesItself_ = sees("/>");
    at_ += closesItself_ ? 2U : 1U;
    return tag;
}

void XmlScanner::attribute(std::string_view tag) {
    const std::string_view key = name();
    if (key.empty() && sees("/"))
        failInTag(R"(write "/>" with no space in it, not "/ >")");
    if (key.empty() && (sees("<") || at_ == text_.size()) && suspect_.name.empty())
        failAt(tag, fmt::format("<{} is not finished; end it with > or />", printable(tag, 40)));
    if (key.empty())
        failInTag("an attribute is expected, not " + quote(rest().substr(0, rest().find('\n'))));
    if (std::ranges::any_of(attributes_, [&](const auto& other) { return equalIgnoringCase(key, other.name); }))
        failInTag("the attribute " + quote(key) + " is given twice");
    if (attributes_.size() == limits::attributesPerElement)
        fail(fmt::format("there are more attributes than the limit of {}", limits::attributesPerElement));
    skipSpace();
    if (!sees("="))
        failInTag("the attribute " + quote(key) + R"( has no value; add ="...")");
    ++at_;
    skipSpace();
    attributes_.push_back({key, value(key)});
}

std::string_view XmlScanner::value(std::string_view key) {
    if (!sees("\"") && !sees("'")) {
        const bool curly = std::ranges::any_of(curlyQuotes, [&](std::string_view mark) { return sees(mark); });
        failInTag("the value of " + quote(key) +
                  (curly ? R"( is in curly quotes; use straight ones, ")" : " must be in quotes"));
    }
    const std::size_t end = text_.find(text_[at_], at_ + 1);
    const std::string_view content = rest().substr(1, end - at_ - 1);
    const bool runsOn = end != nowhere && !isSpace(text_[end + 1]) && text_[end + 1] != '/' && text_[end + 1] != '>' &&
                        trim(content).ends_with('=');
    if (end == nowhere || runsOn)
        failUnclosed(key, content);
    if (suspect_.name.empty() && holdsEndOfTag(content))
        suspect_ = {key, content};
    at_ = end + 1;
    return content;
}

std::string_view XmlScanner::closingTag() {
    at_ += 2;
    const std::string_view tag = name();
    skipSpace();
    if (tag.empty() || !sees(">"))
        fail("a closing tag is written </name>");
    ++at_;
    const auto matches = [&](std::string_view open) { return equalIgnoringCase(open, tag); };
    if (!open_.empty() && matches(open_.back()))
        return close();
    if (std::ranges::any_of(open_, matches))
        failAt(open_.back(), fmt::format("<{0}> is not closed before </{1}>; end it with /> or add </{0}>",
                                         printable(open_.back(), 40), printable(tag, 40)));
    failAt(tag, fmt::format("</{}> closes nothing", printable(tag, 40)) +
                    (open_.empty() ? "" : fmt::format("; the open element is <{}>", printable(open_.back(), 40))));
}

std::string_view XmlScanner::close() {
    const std::string_view tag = open_.back();
    open_.pop_back();
    return tag;
}

std::string_view XmlScanner::name() {
    const std::size_t start = at_;
    const auto continues = [&](char c) {
        return at_ == start ? (isWordByte(c) && !isDigit(c)) : (isWordByte(c) || c == ':' || c == '-' || c == '.');
    };
    while (continues(text_[at_]) && !seesNoBreakSpace())
        ++at_;
    return std::string_view(text_).substr(start, at_ - start);
}

void XmlScanner::skipSpace() {
    while (isSpace(text_[at_]) || seesNoBreakSpace())
        at_ += seesNoBreakSpace() ? 2U : 1U;
}

void XmlScanner::fail(std::string message) const {
    throw Flaw{at_, std::move(message)};
}

void XmlScanner::failAt(std::string_view where, std::string message) const {
    throw Flaw{offsetOf(where), std::move(message)};
}

/// An earlier value that swallowed the end of its tag is the likelier cause.
void XmlScanner::failInTag(std::string message) const {
    if (!suspect_.name.empty())
        failUnclosed(suspect_.name, suspect_.value);
    fail(std::move(message));
}

void XmlScanner::failUnclosed(std::string_view key, std::string_view content) const {
    content = content.substr(0, content.find('\n'));
    const bool curly =
        std::ranges::any_of(curlyQuotes, [&](std::string_view mark) { return content.find(mark) != nowhere; });
    failAt(key, fmt::format(R"(the quote is not closed in {}="{}{})", printable(key, 40), printable(content, 40),
                            curly ? "; a curly quote does not close it, so use a straight one" : ""));
}

} // namespace sp::load
