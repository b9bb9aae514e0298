#include "engine/base/spelling.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <array>

namespace sp {
namespace {

constexpr std::size_t longestName = 48;

/// Cyrillic and Greek letters, and the Latin ones that they cannot be told from.
constexpr std::u32string_view foreign = U"аеорсухіјѕкԁАВЕКМНОРСТХУІοιανρτΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
constexpr std::u32string_view latin = U"aeopcyxijskdabekmhopctxyioiavptabezhikmnoptyx";
static_assert(foreign.size() == latin.size());

/// The Latin letter that this one can be mistaken for, or else itself.
char32_t latinTwin(char32_t letter) {
    const std::size_t twin = letter < 0x80 ? std::u32string_view::npos : foreign.find(letter);
    return twin == std::u32string_view::npos ? letter : latin[twin];
}

/// Letters match if they differ only in case, or look alike.
bool match(char32_t a, char32_t b) {
    if (a < 0x80 && b < 0x80)
        return toLower(static_cast<char>(a)) == toLower(static_cast<char>(b));
    return foldCase(a) == foldCase(b) || foldCase(latinTwin(a)) == foldCase(latinTwin(b));
}

/// Edits between two names, a swap of neighbours counting as one. It gives up once they come to `enough`.
std::size_t distance(std::u32string_view a, std::u32string_view b, std::size_t enough) {
    std::array<std::array<std::size_t, longestName + 1>, longestName + 1> edits;
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& least = edits[i][j];
            if (i == 0 || j == 0) {
                least = i + j;
                continue;
            }
            least = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                              edits[i - 1][j - 1] + (match(a[i - 1], b[j - 1]) ? 0U : 1U)});
            if (i > 1 && j > 1 && match(a[i - 1], b[j - 2]) && match(a[i - 2], b[j - 1]))
                least = std::min(least, edits[i - 2][j - 2] + 1);
        }
        if (*std::min_element(edits[i].begin(), edits[i].begin() + b.size() + 1) >= enough)
            return enough;
    }
    return edits[a.size()][b.size()];
}

} // namespace

std::string hintAtLookAlikes(std::string_view text) {
    const std::u32string typed = codePoints(text.substr(0, 4 * longestName));
    std::string meant;
    for (const char32_t letter : typed) {
        const char32_t c = foldCase(latinTwin(letter));
        if (c >= 0x80)
            return {};
        meant += static_cast<char>(c);
    }
    Suggestion suggestion(text);
    suggestion.consider(meant);
    return meant.size() == text.size() ? "" : suggestion.hint();
}

Suggestion::Suggestion(std::string_view misspelt)
    : typed_(codePoints(misspelt.substr(0, 4 * longestName + 1))),
      bestDistance_(std::min<std::size_t>((typed_.size() + 1) / 3, 3) + 1) {}

void Suggestion::consider(std::string_view candidate) {
    if (candidate.empty() || candidate.size() > 4 * longestName || typed_.size() > longestName)
        return;
    const std::u32string letters = codePoints(candidate);
    if (letters.size() > longestName)
        return;
    if (const std::size_t edits = distance(typed_, letters, bestDistance_); edits < bestDistance_) {
        bestDistance_ = edits;
        best_ = candidate;
    }
}

std::string Suggestion::hint() const {
    if (best_.empty())
        return {};
    std::string text = "; did you mean " + quote(best_) + "?";
    if (bestDistance_ == 0) {
        const std::u32string meant = codePoints(best_);
        for (std::size_t i = 0; i < meant.size(); ++i) {
            if ((meant[i] < 0x80) != (typed_[i] < 0x80))
                return text + " Letter " + std::to_string(i + 1) + " is a look-alike from another script (" +
                       (std::max(meant[i], typed_[i]) < 0x400 ? "Greek" : "Cyrillic") + " and Latin)";
        }
    }
    return text;
}

} // namespace sp
