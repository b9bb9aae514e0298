#include "engine/sim/save/names.hpp"

#include "engine/language/colors.hpp"
#include "engine/scene/object_names.hpp"

#include <algorithm>

namespace sp::save {

Names::Names(const Scene& scene) : scene_(scene), keys_(scene.objects.size()), commandDigests_(scene.kinds.size()) {
    std::size_t keyBytes = 0;
    forEachKey(scene, [&](ObjectId object, const std::string& key) {
        keys_[object] = key;
        return (keyBytes += key.size()) <= limits::saveBytes;
    });
    if (keyBytes > limits::saveBytes)
        failAsTooLarge();
    for (const State& state : scene.states)
        commandDigests_[state.kind] =
            derive(derive(commandDigests_[state.kind], scene.stateNames[state.name]), state.digest);
    for (const ResourceId id : scene.resources.ids())
        resources_.emplace(scene.resources[id].id, id);
    for (const Index easing : Range{0, nextIndex(scene.easings)})
        easings_.emplace(scene.easings[easing].name(), easing);
}

ObjectId Names::object(std::string_view key) const {
    for (const ObjectId id : objects_.empty() ? keys_.ids() : RangeOf<ObjectId>{})
        objects_.emplace(keys_[id], id);
    const auto found = objects_.find(key);
    return found == objects_.end() ? none : found->second;
}

std::uint64_t Names::identityOf(ObjectId object) const {
    const Kind& kind = scene_.kindOf(object);
    return kind.states.count == 0 ? kind.digest : commandDigests_[scene_.objects[object].kind];
}

std::uint64_t Names::digestOf(ObjectId object) const {
    return derive(identityOf(object), scene_.kindOf(object).digest);
}

ResourceId Names::resource(std::string_view id) const {
    const auto found = resources_.find(id);
    return found == resources_.end() ? none : found->second;
}

const Easing* Names::easing(std::string_view name) const {
    const auto found = easings_.find(name);
    return found == easings_.end() ? nullptr : &scene_.easings[found->second];
}

std::vector<std::string> Names::keysOfWhens(StateId state) const {
    std::vector<std::string> keys;
    std::map<std::string_view, Index> earlier;
    for (const CommandId when : scene_.states[state].whens) {
        const std::string& condition = scene_.conditionTexts[scene_.clausesOf(scene_.commands[when]).conditionText];
        const Index repeats = earlier[condition]++;
        keys.push_back(repeats == 0 ? condition : condition + ';' + std::to_string(repeats));
    }
    return keys;
}

Json Names::writeValue(KindId kind, Property property, double value) const {
    const ValueType& type = rowOf(property).type;
    if (type.form == Form::Number)
        return value;
    if (type.form == Form::Color) {
        std::string color;
        appendColor(color, fromNumber<Color>(value));
        return color;
    }
    const auto index = fromNumber<Index>(value);
    if (type.form == Form::Choice)
        return type.choices[index];
    if (type.form == Form::Phrase)
        return writeChoice(kind, property, index);
    if (type.form == Form::Easing)
        return index == none ? "linear" : scene_.easings[index].name();
    SP_ASSERT(type.form == Form::Picture || type.form == Form::Font);
    return index == none ? "" : scene_.resources[ResourceId(index)].id;
}

std::optional<double> Names::readValue(KindId kind, Property property, const Json& value) const {
    const ValueType& type = rowOf(property).type;
    const auto unlessNone = [](Index index) { return index == none ? std::nullopt : std::optional<double>(index); };
    if (type.form == Form::Number) {
        const Bounds allowed = bounds(type.domain);
        const bool isPose = rowOf(property).field.home == Home::Pose; // motion may take it past any limit
        return isPose ? measureOf(value) : std::clamp(value.get<double>(), allowed.least, allowed.most);
    }
    if (type.form == Form::Phrase)
        return unlessNone(readChoice(kind, property, value));
    const std::string& name = stringOf(value);
    if (type.form == Form::Color) {
        const std::optional<Color> color = parseColor(name);
        require(color.has_value());
        return toNumber(color.value_or(Color{}));
    }
    if (type.form == Form::Choice) {
        const auto found = std::ranges::find(type.choices, name);
        require(found != type.choices.end());
        return static_cast<double>(found - type.choices.begin());
    }
    if (type.form == Form::Easing) {
        const auto found = easings_.find(name);
        return name == "linear" ? toNumber(Index{none}) : unlessNone(found == easings_.end() ? none : found->second);
    }
    const ResourceId id = resource(name);
    const bool fits =
        id != none && (type.form == Form::Font || std::holds_alternative<Sheet>(scene_.resources[id].content));
    return unlessNone(fits ? Index{id} : none);
}

Json Names::writeChoice(KindId kind, Property property, Index choice) const {
    const std::vector<Index>& choices = choicesFor(kind, property);
    return Json::array(
        {wordsOf(property, choice), std::ranges::lower_bound(choices, choice) - choices.begin(), choices.size()});
}

/// Words that are nowhere any more have been reworded, if the object has as many choices as it had.
Index Names::readChoice(KindId kind, Property property, const Json& value) const {
    const std::vector<Index>& choices = choicesFor(kind, property);
    const Index rank = indexOf(value.at(1));
    const auto isSame = [&](Index choice) { return wordsOf(property, choice) == stringOf(value.at(0)); };
    if (rank < choices.size() && isSame(choices[rank]))
        return choices[rank];
    if (const auto moved = std::ranges::find_if(choices, isSame); moved != choices.end())
        return *moved;
    return rank < choices.size() && choices.size() == indexOf(value.at(2)) ? choices[rank] : none;
}

const std::vector<Index>& Names::choicesFor(KindId kind, Property property) const {
    const auto [entry, isNew] = choices_.try_emplace({kind, property});
    std::vector<Index>& choices = entry->second;
    if (!isNew)
        return choices;
    const auto addFrom = [&](Range arguments) {
        for (const Argument& argument : arguments.of(scene_.arguments)) {
            if (argument.attr != Attr::Property || argument.property != property)
                continue;
            if (argument.sort == Argument::Sort::Live)
                choices.push_back(argument.code);
            else if (rowOf(property).type.form == Form::Phrase)
                choices.push_back(fromNumber<Index>(argument.value));
        }
    };
    addFrom(scene_.kinds[kind].properties);
    for (const Command& command : scene_.kinds[kind].commands.of(scene_.commands))
        addFrom(command.arguments());
    SP_ASSERT(std::ranges::is_sorted(choices));
    return choices;
}

const std::string& Names::wordsOf(Property property, Index choice) const {
    return rowOf(property).type.form == Form::Phrase ? scene_.phrases[choice].written : scene_.liveValues[choice].text;
}

} // namespace sp::save
