#pragma once

#include "engine/files/encoding.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace sp::load {

/// A tag, or the text between two. Its views are of the file's text, so they also say where it lies.
struct XmlPiece {
    enum class Sort : std::uint8_t { Opening, Closing, Text, Cdata, End };

    Sort sort;
    /// All of it. The Closing that follows `<a/>` is empty.
    std::string_view written;
    /// A tag's name, or what a CDATA section holds.
    std::string_view content{};
};

/// Takes XML apart piece by piece, and words each slip in it for the one who typed it. It passes over comments,
/// processing instructions and a DOCTYPE. Unlike tinyxml2 it keeps every space and every position.
class XmlScanner {
public:
    explicit XmlScanner(const std::string& text) : text_(text) {}

    /// Throws Flaw.
    XmlPiece next();

    struct WrittenAttribute {
        std::string_view name;
        std::string_view value;
    };
    /// Those of the last Opening.
    [[nodiscard]] const std::vector<WrittenAttribute>& attributes() const { return attributes_; }
    /// How many elements are open.
    [[nodiscard]] std::size_t depth() const { return open_.size(); }
    /// Where a view of the text starts.
    [[nodiscard]] std::size_t offsetOf(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

private:
    void skipIgnored();
    std::string_view cdata();
    std::string_view openingTag();
    void attribute(std::string_view tag);
    std::string_view value(std::string_view key);
    std::string_view closingTag();
    std::string_view close();
    std::string_view name();
    void skipSpace();

    [[nodiscard]] std::string_view rest() const { return {text_.data() + at_, text_.size() - at_}; }
    [[nodiscard]] bool sees(std::string_view what) const { return text_[at_] == what[0] && rest().starts_with(what); }
    [[nodiscard]] bool seesNoBreakSpace() const { return sees("\u00a0"); }

    [[noreturn]] void fail(std::string message) const;
    [[noreturn]] void failAt(std::string_view where, std::string message) const;
    [[noreturn]] void failInTag(std::string message) const;
    [[noreturn]] void failUnclosed(std::string_view key, std::string_view content) const;

    const std::string& text_;
    std::size_t at_ = 0;
    std::vector<std::string_view> open_;
    /// The last tag ended with `/>`, and its Closing comes next.
    bool closesItself_ = false;
    std::vector<WrittenAttribute> attributes_;
    /// The first attribute of this tag whose value seems to have run past the tag's end.
    WrittenAttribute suspect_;
};

} // namespace sp::load
