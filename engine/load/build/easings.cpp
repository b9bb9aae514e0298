#include "engine/load/build/easings.hpp"

#include "engine/base/spelling.hpp"
#include "engine/expr/lexer.hpp"
#include "engine/language/domain.hpp"
#include "engine/load/numbers.hpp"

#include <array>

namespace sp::load {
namespace {

struct CssEasing {
    std::string_view name;
    std::string_view nearest;
    std::string_view exactly;
};

constexpr auto cssEasings = std::to_array<CssEasing>({{"ease", "out-quad", "0.25, 0.1, 0.25, 1"},
                                                      {"ease-in", "in-sine", "0.42, 0, 1, 1"},
                                                      {"ease-out", "out-sine", "0, 0, 0.58, 1"},
                                                      {"ease-in-out", "in-out-sine", "0.42, 0, 0.58, 1"}});

/// `text` is in lower case.
std::string hintAtEasing(std::string_view text) {
    for (const CssEasing& css : cssEasings) {
        if (text == css.name)
            return "; did you mean " + quote(css.nearest) + "? CSS's own curve is " +
                   quote("cubic-bezier(" + std::string(css.exactly) + ')');
    }
    if (text.starts_with("ease")) // as in easeInOutSine and ease-out-back
        text.remove_prefix(text.starts_with("ease-") ? 5 : 4);
    Suggestion suggestion(text);
    suggestion.consider("linear");
    return suggestion.considerAll(Easing::names()).hint();
}

} // namespace

Easing parseEasing(std::string_view written) {
    const std::string text = toLower(written);
    if (const std::optional<Easing> named = Easing::named(text))
        return *named;
    expr::Lexer lexer(text);
    if (!lexer.take("cubic-bezier")) {
        const std::string hint = hintAtEasing(text);
        throw expr::Error("there is no such easing" + (hint.empty() ? R"(; they are named like "in-out-sine")" : hint));
    }
    lexer.expect("(");
    std::array<double, 4> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::optional<double> value = parseNumber(lexer.upTo(",)"));
        if (!value || !allows(i % 2 == 0 ? Domain::Fraction : Domain::Any, *value))
            throw expr::Error("cubic-bezier takes four numbers, the first and third from 0 to 1");
        points[i] = *value;
        lexer.expect(i + 1 < points.size() ? "," : ")");
    }
    lexer.expectEnd();
    return Easing::bezier(points[0], points[1], points[2], points[3]);
}

} // namespace sp::load
