#include "engine/load/xml/normalise.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <vector>

namespace sp::load {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view noBreakSpace = "\u00a0";

std::size_t lengthThrough(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t found = text.find(end, from);
    return found == npos ? npos : found + end.size();
}

std::size_t remarkLength(std::string_view text) {
    if (text.starts_with("<!--"))
        return lengthThrough(text, "-->", 4);
    return text.starts_with("<?") ? lengthThrough(text, "?>", 1) : 0;
}

/// A DOCTYPE ends at the `>` that matches its `<`. Those in quotes, comments and instructions do not count.
std::size_t doctypeLength(std::string_view text) {
    std::size_t depth = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const char c = rest.front();
        const std::size_t skipped =
            c == '"' || c == '\'' ? lengthThrough(rest, rest.substr(0, 1), 1) : remarkLength(rest);
        if (skipped == npos)
            break;
        rest.remove_prefix(std::max<std::size_t>(skipped, 1));
        if (c == '<' && skipped == 0)
            ++depth;
        if (c == '>' && --depth == 0)
            return text.size() - rest.size();
    }
    return npos;
}

class Normaliser {
public:
    explicit Normaliser(std::string& text) : text_(text) {}

    bool run() {
        for (skipSpace(); at_ < text_.size(); skipSpace()) {
            if (text_[at_] != '<')
                return false;
            const char second = text_[at_ + 1];
            if (!(second == '/' ? closingTag() : second == '!' || second == '?' ? blankIgnored() : openingTag()))
                return false;
        }
        return true;
    }

private:
    bool blankIgnored() {
        const std::size_t length = ignoredLength(std::string_view(text_).substr(at_));
        if (length == 0 || length == npos)
            return false;
        for (const std::size_t end = at_ + length; at_ < end; ++at_)
            text_[at_] = text_[at_] == '\n' ? '\n' : ' ';
        return true;
    }

    bool openingTag() {
        ++at_;
        const std::string_view tag = name();
        requireRoom(++elements_, limits::elements, "there are more elements");
        if (equalIgnoringCase(tag, "obj"))
            requireRoom(++objects_, limits::objects, "there are more objects");
        requireRoom(open_.size() + 1, limits::nesting, "elements are nested deeper");
        for (std::size_t values = 0; skipSpace(), text_[at_] != '>'; ++at_) {
            if (text_[at_] == '"' || text_[at_] == '\'') {
                at_ = text_.find(text_[at_], at_ + 1);
                ++values;
            }
            if (at_ >= text_.size() || text_[at_] == '<' || values > limits::attributesPerElement)
                return false;
        }
        if (text_[at_++ - 1] != '/')
            open_.push_back(tag);
        return !tag.empty();
    }

    bool closingTag() {
        const std::size_t start = at_ += 2;
        if (open_.empty() || !equalIgnoringCase(name(), open_.back()))
            return false;
        open_.back().copy(&text_[start], npos);
        open_.pop_back();
        skipSpace();
        return text_[at_++] == '>';
    }

    std::string_view name() {
        const std::size_t start = at_;
        while (at_ < text_.size() && !isSpace(text_[at_]) && text_[at_] != '/' && text_[at_] != '>' &&
               !seesNoBreakSpace())
            ++at_;
        return {&text_[start], at_ - start};
    }

    void skipSpace() {
        for (;; ++at_) {
            if (seesNoBreakSpace())
                text_[at_] = text_[at_ + 1] = ' ';
            if (!isSpace(text_[at_]))
                return;
        }
    }

    [[nodiscard]] bool seesNoBreakSpace() const {
        return text_[at_] == noBreakSpace[0] && text_[at_ + 1] == noBreakSpace[1];
    }

    void requireRoom(std::size_t count, std::size_t limit, const char* what) const {
        if (count > limit)
            throw Flaw{at_, std::string(what) + " than the limit of " + std::to_string(limit)};
    }

    std::string& text_;
    std::size_t at_ = 0;
    std::size_t elements_ = 0;
    std::size_t objects_ = 0;
    std::vector<std::string_view> open_;
};

} // namespace

bool normalise(std::string& text) {
    return Normaliser(text).run();
}

std::size_t ignoredLength(std::string_view text) {
    return equalIgnoringCase(text.substr(0, 9), "<!doctype") ? doctypeLength(text) : remarkLength(text);
}

} // namespace sp::load
