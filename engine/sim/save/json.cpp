#include "engine/sim/save/json.hpp"

#include "engine/base/text.hpp"
#include "engine/files/json.hpp"

#include <charconv>

namespace sp::save {
namespace {

constexpr int formatVersion = 1;

std::string dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class T>
std::vector<T> itemsIn(std::span<const Json> values) {
    std::vector<T> items;
    for (const Json& value : values)
        items.push_back(value.get<T>());
    return items;
}

} // namespace

void failAsDamaged() {
    throw SaveError("it is damaged");
}

void failAsTooLarge() {
    throw SaveError("it is larger than the limit of " + std::to_string(limits::saveBytes / limits::mebibyte) + " MB");
}

void ObjectText::add(std::string_view key, const Json& value) {
    addText(key, dump(value));
}

void ObjectText::addText(std::string_view key, std::string_view json) {
    text_ += text_.empty() ? "{\n" : ",\n";
    text_.append(dump(key)).append(": ").append(json);
    constexpr std::size_t ending = 3;
    if (text_.size() + ending > limits::saveBytes)
        failAsTooLarge();
}

std::string ObjectText::finish() && {
    return text_.empty() ? "{}" : std::move(text_) + "\n}";
}

ObjectText beginFile() {
    ObjectText file;
    file.add("format", formatVersion);
    return file;
}

Json parse(std::string_view text) {
    try {
        return files::parseJson(text);
    } catch (const files::FileError& error) {
        throw SaveError(error.what());
    }
}

Json parseFile(std::string_view text) {
    if (text.size() > limits::saveBytes)
        failAsTooLarge();
    Json file = parse(text);
    const Index version = indexOf(file.at("format"));
    if (version > formatVersion)
        throw SaveError("it was saved by a newer release of the player");
    require(version > 0);
    return file;
}

const Json* find(const Json& object, std::string_view key) {
    require(object.is_object());
    const auto found = object.find(key);
    return found == object.end() ? nullptr : &*found;
}

const Json::array_t& arrayAt(const Json& object, std::string_view key) {
    static const Json::array_t empty;
    const Json* const found = find(object, key);
    return found != nullptr ? found->get_ref<const Json::array_t&>() : empty;
}

const std::string& stringOf(const Json& value) {
    return value.get_ref<const std::string&>();
}

bool flagAt(const Json& object, std::string_view key) {
    const Json* const found = find(object, key);
    return found != nullptr && found->get<bool>();
}

double measureOf(const Json& value) {
    const auto number = value.get<double>();
    require(std::abs(number) < 1e60);
    return number;
}

Index indexOf(const Json& value) {
    const auto number = value.get<double>();
    require(allows(Domain::Whole, number));
    return static_cast<Index>(number);
}

Time spanOf(const Json& value) {
    constexpr Time longest = never / 2;
    const auto span = value.get<double>();
    require(span >= 0);
    return span < static_cast<double>(longest) ? value.get<Time>() : longest;
}

Json writeBits(std::uint64_t bits) {
    return std::to_string(bits);
}

std::uint64_t bitsOf(const Json& value) {
    const std::string& digits = stringOf(value);
    std::uint64_t bits = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), bits);
    require(problem == std::errc() && end == digits.data() + digits.size());
    return bits;
}

Json writeItems(const Items& items, bool isList) {
    return std::visit([&](const auto& all) { return isList ? Json(all) : Json(all.front()); }, items);
}

Items readItems(const Json& value) {
    const std::span<const Json> values =
        value.is_array() ? std::span(value.get_ref<const Json::array_t&>()) : std::span(&value, 1);
    require(!values.empty() && values.size() <= limits::listItems);
    if (!values.front().is_string())
        return itemsIn<double>(values);
    for (const Json& text : values)
        require(stringOf(text).size() <= limits::stringBytes);
    return itemsIn<std::string>(values);
}

std::string variableKey(std::string_view name, bool isList) {
    return std::string(name) + (isList ? "[]" : "");
}

Json writeSharedValues(const SharedValues& values) {
    Json object = Json::object();
    for (const auto& [key, entry] : values.entries)
        object[variableKey(key.first, key.second)] = writeItems(*entry.items, key.second);
    return object;
}

SharedValues readSharedValues(const Json& object) {
    SharedValues values;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        require(key.ends_with("[]") == value.is_array());
        if (!value.is_number() && !value.is_string() && !value.is_array())
            throw SaveError("it is damaged: " + quote(key) + " must be a number or a text");
        values.entries[{key.substr(0, key.find('[')), value.is_array()}] = {
            std::make_shared<const Items>(readItems(value))};
    }
    return values;
}

} // namespace sp::save
