#pragma once

#include "engine/sim/save/json.hpp"

#include <unordered_map>

namespace sp::save {

/// Turns a scene's indexes into the names that a saved game has for them, which outlast edits, and back. A name that
/// the scene no longer has gives none, or nothing.
class Names {
public:
    explicit Names(const Scene& scene);

    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// As forEachKey() gives it.
    [[nodiscard]] const std::string& keyOf(ObjectId object) const { return keys_[object]; }
    [[nodiscard]] ObjectId object(std::string_view key) const;
    /// Tells an object from another that has come to have its key: its commands or, if it has none, its attributes.
    [[nodiscard]] std::uint64_t identityOf(ObjectId object) const;
    /// Of all that its element says but its variables and children.
    [[nodiscard]] std::uint64_t digestOf(ObjectId object) const;

    [[nodiscard]] ResourceId resource(std::string_view id) const;
    [[nodiscard]] const Easing* easing(std::string_view name) const;
    /// One for each `when` of a state: its condition, numbered if an earlier one has the same.
    [[nodiscard]] std::vector<std::string> keysOfWhens(StateId state) const;

    /// For any property but `frame`.
    [[nodiscard]] Json writeValue(KindId kind, Property property, double value) const;
    [[nodiscard]] std::optional<double> readValue(KindId kind, Property property, const Json& value) const;
    /// A phrase or a live value: its words, and its rank among those that the kind gives this property.
    [[nodiscard]] Json writeChoice(KindId kind, Property property, Index choice) const;
    [[nodiscard]] Index readChoice(KindId kind, Property property, const Json& value) const;

private:
    /// The phrases or the live values that a kind gives one property anywhere, in order.
    [[nodiscard]] const std::vector<Index>& choicesFor(KindId kind, Property property) const;
    [[nodiscard]] const std::string& wordsOf(Property property, Index choice) const;

    const Scene& scene_;
    Table<ObjectId, std::string> keys_;
    Table<KindId, std::uint64_t> commandDigests_;
    mutable std::unordered_map<std::string_view, ObjectId> objects_;
    std::map<std::string_view, ResourceId> resources_;
    std::map<std::string, Index, std::less<>> easings_;
    mutable std::map<std::pair<Index, Property>, std::vector<Index>> choices_;
};

} // namespace sp::save
