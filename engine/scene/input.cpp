#include "engine/scene/input.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace sp {

std::size_t lengthOfBrackets(std::string_view text) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += text[at] == '[' ? 1 : text[at] == ']' ? -1 : 0;
        if (depth == 0)
            return at + 1;
    }
    return 0;
}

std::vector<std::string_view> computedIndexes(std::string_view name) {
    std::vector<std::string_view> indexes;
    for (std::size_t open = name.find('['); open != std::string_view::npos; open = name.find('[')) {
        const std::size_t length = lengthOfBrackets(name.substr(open));
        if (length == 0)
            break;
        if (const std::string_view index = name.substr(open + 1, length - 2); !std::ranges::all_of(index, isDigit))
            indexes.push_back(index);
        name.remove_prefix(open + length);
    }
    return indexes;
}

QuestionTexts questionsOf(std::span<const Input> inputs) {
    QuestionTexts questions;
    const auto addFrom = [&](std::string_view name) {
        for (const std::string_view index : computedIndexes(name))
            questions.emplace(index);
    };
    for (const Input& input : inputs) {
        addFrom(input.object);
        if (input.type == Input::Type::Set || input.type == Input::Type::Drag)
            addFrom(input.text);
    }
    return questions;
}

} // namespace sp
