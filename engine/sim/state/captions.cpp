#include "engine/sim/state/captions.hpp"

#include "engine/base/memory.hpp"

namespace sp {

Captions::Captions(const Scene& scene) {
    constexpr PropertySet ofLettering = propertiesIn(Home::Lettering);
    for (const ObjectId object : scene.objects.ids()) {
        if (scene.kindOf(object).settable.hasAny(ofLettering))
            captions_.emplace_back().object = object;
    }
    stale = moving = IndexSet<>(captions_.size());
}

bool Captions::show(Index index, const text::StyledText& text, const text::Style& style) {
    Caption& caption = captions_[index];
    if (caption.text == text && caption.style == style)
        return false;
    // The load has held the texts to the limit, taking each `{...}` to be short. Strings can be far from it.
    const std::size_t total = textBytes_ - caption.text.plain.size() + text.plain.size();
    const bool isOneByte = text.plain.size() <= 1; // as is the ? that is shown for a text that does not fit
    if (total > 2 * limits::textCharacters && !isOneByte)
        throw expr::Error("the scene's texts have more characters than the limit of " +
                          std::to_string(limits::textCharacters));
    textBytes_ = total;
    caption.text = text;
    caption.style = style;
    caption.measures = text::measure(text, style);
    return true;
}

std::size_t Captions::bytes() const {
    std::size_t total = bytesOf(captions_) + textBytes_;
    for (const Caption& caption : captions_)
        total += bytesOf(caption.text.spans);
    return total;
}

} // namespace sp
