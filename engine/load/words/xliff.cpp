#include "engine/load/words/xliff.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/load/xml/references.hpp"
#include "engine/load/xml/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace sp::load {
namespace {

using Sort = XmlPiece::Sort;

/// Stands for a line break that only lays the file out, until it is known whether words lie on both sides of it.
constexpr char layoutBreak = '\0';

/// `xlf:` of `xlf:body`.
std::string_view prefixOf(std::string_view name) {
    return name.substr(0, name.find(':') + 1);
}

/// Without `xml:space="preserve"`, a line break lays the file out if it is indented or touches a tag. Any other is
/// meant, as some tools never write that attribute.
std::string withLayoutMarked(std::string_view text) {
    constexpr std::string_view spaces = " \t\n";
    std::string marked;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = std::min(text.find_first_of(spaces, at), text.size());
        const std::size_t end = std::min(text.find_first_not_of(spaces, start), text.size());
        const std::string_view run = text.substr(start, end - start);
        const bool isLayout =
            run.find('\n') != std::string_view::npos && (start == 0 || end == text.size() || !run.ends_with('\n'));
        marked.append(text.substr(at, start - at)).append(isLayout ? std::string_view(&layoutBreak, 1) : run);
        at = end;
    }
    return marked;
}

/// Layout is a space between words, and nothing at either end.
std::string withoutLayout(std::string text) {
    const auto repeats = [](char a, char b) { return a == layoutBreak && b == layoutBreak; };
    text.erase(std::unique(text.begin(), text.end(), repeats), text.end());
    text.erase(text.find_last_not_of(layoutBreak) + 1);
    text.erase(0, text.find_first_not_of(layoutBreak));
    std::ranges::replace(text, layoutBreak, ' ');
    return text;
}

class XliffReader {
public:
    XliffReader(const std::string& text, const std::function<void(XliffUnit&)>& visit)
        : text_(text), scanner_(text), visit_(visit) {}

    XliffBody read() {
        if (!trim(text_).starts_with('<'))
            throw Flaw{0, "this is some other kind of file, not XLIFF; save the translation as XLIFF 1.2"};
        std::string_view root;
        forEachChild([&](const Element& element) {
            if (!std::exchange(root, element.tag).empty())
                fail(element.tag, "this stands after </xliff>, where the file should end");
            requireXliff(element);
            readContainer(element);
        });
        if (body_.opening.empty())
            fail(root.empty() ? text_ : root, "there is no <file> with a <body> here, as an XLIFF 1.2 file has");
        return body_;
    }

private:
    /// An element that has just been opened.
    struct Element {
        std::string_view tag;
        std::string_view prefix;
        /// Without its prefix. Empty if that is of another namespace, as the elements that tools add are.
        std::string_view name;
        /// The spaces and line breaks before it.
        std::string_view indent;
    };

    /// Reads up to the end of the open element, and returns its closing tag. What `onChild` leaves of a child unread
    /// is passed over.
    template <class OnChild, class OnText>
    std::string_view readContent(OnChild onChild, OnText onText) {
        const std::size_t depth = scanner_.depth();
        const bool inherited = preservesSpace_;
        for (;;) {
            const XmlPiece piece = scanner_.next();
            if (piece.sort == Sort::End || scanner_.depth() < depth)
                return last_ = piece.written;
            if (scanner_.depth() > limits::nesting)
                fail(piece.written, fmt::format("elements are nested deeper than the limit of {}", limits::nesting));
            if (piece.sort == Sort::Opening && scanner_.depth() == depth + 1)
                onChild(open(piece));
            else if (piece.sort != Sort::Closing && scanner_.depth() == depth)
                onText(piece);
            preservesSpace_ = inherited;
        }
    }

    template <class OnChild>
    std::string_view forEachChild(OnChild onChild) {
        return readContent(onChild, [](const XmlPiece&) {});
    }

    Element open(const XmlPiece& piece) {
        const std::string_view prefix = prefixOf(piece.content);
        for (const auto& [name, value] : scanner_.attributes()) {
            if (name == "xml:space")
                preservesSpace_ = value == "preserve";
            else if (name.starts_with("xmlns:") && value.starts_with("urn:oasis:names:tc:xliff:document"))
                prefixes_.insert(std::string(name.substr(name.find(':') + 1)) + ':');
        }
        const std::string_view before(text_.data(), scanner_.offsetOf(piece.written));
        return {piece.written, prefix, prefixes_.contains(prefix) ? piece.content.substr(prefix.size()) : "",
                before.substr(before.find_last_not_of(" \t\r\n") + 1)};
    }

    void requireXliff(const Element& root) {
        if (root.name != "xliff")
            fail(root.tag, "this is some other kind of XML, as XLIFF starts with <xliff>; save the translation as "
                           "XLIFF 1.2");
        const std::string version = attribute("version").value_or("1.2");
        if (!version.starts_with('1'))
            fail(root.tag, fmt::format("this is XLIFF {}, and the player reads XLIFF 1.2; have the translation tool "
                                       "export that version",
                                       printable(version, 10)));
    }

    void readContainer(const Element& container) {
        const std::string_view closing = forEachChild([&](const Element& child) {
            if (child.name == "trans-unit")
                readUnit(child);
            else if (child.name == "file" || child.name == "body" || child.name == "group" || child.name == "bin-unit")
                readContainer(child);
        });
        if (container.name == "body" && body_.opening.empty())
            body_ = {container.prefix, container.tag, closing};
    }

    void readUnit(const Element& element) {
        unit_ = {};
        unit_.id = attribute("id").value_or("");
        unit_.tag = element.tag;
        unit_.prefix = element.prefix;
        placeholders_.clear();
        bool hasSource = false;
        bool hasTarget = false;
        bool isUntouched = false;
        forEachChild([&](const Element& child) {
            if (child.name == "context-group")
                return readContexts(child);
            if (child.name != "source" && child.name != "target" && child.name != "seg-source")
                return;
            if (child.name != "seg-source" && std::exchange(child.name == "source" ? hasSource : hasTarget, true))
                fail(child.tag, fmt::format("this <trans-unit> has a <{}> already; keep one of the two", child.name));
            if (child.name == "source") {
                unit_.indent = child.indent;
                unit_.source = withoutLayout(words());
            } else if (child.name == "target") {
                const std::string state = attribute("state").value_or("");
                isUntouched = state == "new" || state == "needs-translation";
                unit_.tag = child.tag;
                unit_.target = withoutLayout(words());
            } else {
                words();
            }
            unit_.endOfWords = scanner_.offsetOf(last_) + last_.size();
        });
        if (!hasSource)
            fail(element.tag, "this <trans-unit> has no <source>");
        if (isUntouched && unit_.target == unit_.source) // some tools fill the gaps with copies
            unit_.target.clear();
        visit_(unit_);
    }

    void readContexts(const Element& group) {
        bool isLocation = attribute("purpose") == "location";
        const std::string_view closing = forEachChild([&](const Element&) {
            const std::optional<std::string> type = attribute("context-type");
            isLocation = isLocation && (type == "sourcefile" || type == "linenumber");
        });
        if (isLocation)
            unit_.locations.emplace_back(group.indent.data(), closing.data() + closing.size());
    }

    /// The text of the open element, with that of the inline elements in it.
    std::string words() {
        std::string all;
        readContent([&](const Element& child) { all += inlineWords(child); },
                    [&](const XmlPiece& piece) { all += textOf(piece); });
        return all;
    }

    /// A tool hides a `{...}` or a tag from its translator in a placeholder, which holds what it stands for, or gives
    /// that as `equiv-text`, or has the id of one in the source that does.
    std::string inlineWords(const Element& element) {
        const std::string_view name = element.name;
        if (name == "g" || name == "sub" || name == "mrk")
            return attribute("mtype") == "x-sdl-deleted" ? "" : words();
        const auto known = std::to_array<std::string_view>({"x", "bx", "ex", "ph", "bpt", "ept", "it"});
        if (std::ranges::count(known, name) == 0)
            fail(element.tag, quote(element.tag) + " is no part of XLIFF; write &lt; for a <, and markup as [b]");
        std::string& meaning = placeholders_[{name, attribute("id").value_or("")}];
        const std::string equivalent = attribute("equiv-text").value_or(attribute("ctype") == "lb" ? "\n" : "");
        if (const std::string held = words(); !held.empty() || !equivalent.empty())
            meaning = held.empty() ? equivalent : held;
        placeholderBytes_ += meaning.size(); // a short one can stand for a long one, over and over
        if (placeholderBytes_ > limits::translationBytes)
            fail(element.tag, fmt::format("the placeholders stand for more megabytes than the limit of {}",
                                          limits::translationBytes / limits::mebibyte));
        if (meaning.empty())
            unit_.unknownPlaceholder = element.tag;
        return meaning;
    }

    [[nodiscard]] std::string textOf(const XmlPiece& piece) const {
        std::string text(piece.sort == Sort::Cdata ? piece.content : piece.written);
        std::erase(text, '\r');
        if (piece.sort == Sort::Cdata)
            return text;
        return resolved(preservesSpace_ ? text : withLayoutMarked(text), piece.written);
    }

    /// Of the element that has just been opened.
    [[nodiscard]] std::optional<std::string> attribute(std::string_view name) const {
        const auto found = std::ranges::find(scanner_.attributes(), name, &XmlScanner::WrittenAttribute::name);
        return found == scanner_.attributes().end() ? std::nullopt
                                                    : std::optional(resolved(found->value, found->value));
    }

    [[nodiscard]] std::string resolved(std::string_view text, std::string_view where) const {
        try {
            return resolveReferences(text);
        } catch (const expr::Error& error) {
            fail(where, error.what());
        }
    }

    [[noreturn]] void fail(std::string_view where, std::string message) const {
        throw Flaw{scanner_.offsetOf(where), std::move(message)};
    }

    const std::string& text_;
    XmlScanner scanner_;
    const std::function<void(XliffUnit&)>& visit_;
    /// Those that stand for XLIFF's namespace.
    std::set<std::string, std::less<>> prefixes_{""};
    bool preservesSpace_ = false;
    /// The closing tag that was read last.
    std::string_view last_;
    XliffBody body_;
    XliffUnit unit_;
    /// What those of this unit stand for, by name and id.
    std::map<std::pair<std::string_view, std::string>, std::string> placeholders_;
    std::size_t placeholderBytes_ = 0;
};

} // namespace

bool hasXliffExtension(const files::Path& path) {
    const std::string extension = path.extension();
    return extension == ".xlf" || extension == ".xliff" || extension == ".sdlxliff";
}

std::string withPlainSpaces(std::string_view source) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    std::string plain;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = source.find(noBreakSpace, from)) != std::string::npos;
         from = at + noBreakSpace.size())
        plain.append(source, from, at - from).append(" ");
    return plain.append(source, from);
}

XliffBody readXliff(const std::string& text, const std::function<void(XliffUnit&)>& visit) {
    return XliffReader(text, visit).read();
}

} // namespace sp::load
