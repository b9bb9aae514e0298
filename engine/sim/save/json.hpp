#pragma once

#include "engine/sim/save/store.hpp"

#include <nlohmann/json.hpp>

// The plain values of the format that docs/developers/save-format.md describes. What reads them throws SaveError or
// Json::exception, and so is called inside reading().
namespace sp::save {

using Json = nlohmann::json;

[[noreturn]] void failAsDamaged();
[[noreturn]] void failAsTooLarge();

inline void require(bool isSound) {
    if (!isSound)
        failAsDamaged();
}

template <class Read>
auto reading(Read read) {
    try {
        return read();
    } catch (const Json::exception&) {
        failAsDamaged();
    }
}

/// A JSON object that is written member by member, one to a line. A large one needs no tree, and stops at the limit.
class ObjectText {
public:
    void add(std::string_view key, const Json& value);
    void addText(std::string_view key, std::string_view json);
    std::string finish() &&;

private:
    std::string text_;
};

/// With the format's version.
ObjectText beginFile();
Json parseFile(std::string_view text);
/// A part of a file, which has no version.
Json parse(std::string_view text);

/// Null if there is no such member.
const Json* find(const Json& object, std::string_view key);
/// The elements of a member that may be absent.
const Json::array_t& arrayAt(const Json& object, std::string_view key);
const std::string& stringOf(const Json& value);
bool flagAt(const Json& object, std::string_view key);
/// A place, a speed or an angle, which must be small enough to calculate with.
double measureOf(const Json& value);
Index indexOf(const Json& value);
/// A span of time in microseconds, which is not negative.
Time spanOf(const Json& value);

/// 64 bits are written as a string, as most programs read a JSON number as a double.
Json writeBits(std::uint64_t bits);
std::uint64_t bitsOf(const Json& value);

Json writeItems(const Items& items, bool isList);
Items readItems(const Json& value);
/// A list's name has `[]` after it.
std::string variableKey(std::string_view name, bool isList);
Json writeSharedValues(const SharedValues& values);
SharedValues readSharedValues(const Json& object);

} // namespace sp::save
