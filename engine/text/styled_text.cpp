#include "engine/text/styled_text.hpp"

#include "engine/base/text.hpp"
#include "engine/language/colors.hpp"

#include <algorithm>

namespace sp::text {

void StyledText::clear() {
    plain.clear();
    spans.clear();
}

void StyledText::appendTo(std::string& longer, std::vector<Span>* longerSpans) const {
    for (const Span& span : longerSpans != nullptr ? std::span(spans) : std::span<const Span>())
        longerSpans->emplace_back(span).start += static_cast<std::uint32_t>(longer.size());
    longer += plain;
}

StyledText MarkupReader::read(std::string_view markup) {
    StyledText text;
    for (std::size_t open = 0; (open = markup.find('[')) != std::string_view::npos;) {
        text.plain += markup.substr(0, open);
        markup.remove_prefix(open);
        const std::size_t next = std::min(markup.find_first_of("[]", 1), markup.size());
        const bool isClosed = next < markup.size() && markup[next] == ']';
        if (isClosed && apply(markup.substr(1, next - 1))) {
            const auto start = static_cast<std::uint32_t>(text.plain.size());
            if (!text.spans.empty() && text.spans.back().start == start)
                text.spans.pop_back();
            const std::optional<Color> color = colors_.empty() ? std::nullopt : std::optional(colors_.back());
            text.spans.push_back({start, {bolds_ > 0, italics_ > 0}, color});
            markup.remove_prefix(next + 1);
            continue;
        }
        const bool isDoubled = markup.starts_with("[[");
        if (!isDoubled && mistake_.empty())
            mistake_ = markup.substr(0, isClosed ? next + 1 : next);
        text.plain += '[';
        markup.remove_prefix(isDoubled ? 2 : 1);
    }
    text.plain += markup;
    return text;
}

bool MarkupReader::apply(std::string_view tag) {
    const std::size_t equals = tag.find('=');
    const auto is = [name = trim(tag)](std::string_view word) { return equalIgnoringCase(name, word); };
    if (equals != std::string_view::npos) {
        const std::optional<Color> color = parseColor(trim(tag.substr(equals + 1)));
        if (!color || !equalIgnoringCase(trim(tag.substr(0, equals)), "color"))
            return false;
        colors_.push_back(*color);
    } else if (is("/color") && !colors_.empty()) {
        colors_.pop_back();
    } else if (is("b") || (is("/b") && bolds_ > 0)) {
        bolds_ += is("b") ? 1 : -1;
    } else if (is("i") || (is("/i") && italics_ > 0)) {
        italics_ += is("i") ? 1 : -1;
    } else {
        return false;
    }
    return true;
}

} // namespace sp::text
