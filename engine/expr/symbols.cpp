#include "engine/expr/symbols.hpp"

#include "engine/base/spelling.hpp"

#include <algorithm>

namespace sp::expr {

bool Symbols::declare(Index scope, Space space, std::string_view name, Index meaning) {
    const Key key{scope, space, name};
    if (!meanings_.try_emplace(key, meaning).second)
        return false;
    if (newest_.size() <= scope)
        newest_.resize(scopes.size(), none);
    entries_.push_back({key, newest_[scope]});
    newest_[scope] = nextIndex(entries_) - 1;
    return true;
}

std::optional<Index> Symbols::find(Index scope, Space space, std::string_view name) const {
    const auto found = meanings_.find({scope, space, name});
    return found == meanings_.end() ? std::nullopt : std::optional(found->second);
}

Index Symbols::nearestDeclaring(Index scope, Space space, std::string_view name) const {
    while (scope != none && !find(scope, space, name))
        scope = scopes[scope].parent;
    return scope;
}

Index Symbols::nearestCounted(Index scope) const {
    while (scope != none && !scopes[scope].count)
        scope = scopes[scope].parent;
    return scope;
}

std::string Symbols::hint(Index scope, Space space, std::string_view name, bool outwards,
                          std::span<const std::string_view> alsoKnown) {
    if (comparisonsLeft_ == 0)
        return {};
    newest_.resize(scopes.size(), none);
    Suggestion suggestion(name);
    for (; scope != none; scope = outwards ? scopes[scope].parent : none) {
        for (Index at = newest_[scope]; at != none && comparisonsLeft_ > 0; at = entries_[at].previous) {
            --comparisonsLeft_;
            const Space declared = entries_[at].key.space;
            if (declared == space || (declared == Space::Constant && space == Space::Variable))
                suggestion.consider(entries_[at].key.name);
        }
    }
    comparisonsLeft_ -= std::min(comparisonsLeft_, alsoKnown.size());
    return suggestion.considerAll(alsoKnown).hint();
}

Index Symbols::numberOfStateName(std::string_view name) {
    if (name.empty())
        return 0;
    const auto [entry, added] = stateNumbers_.try_emplace(name, nextIndex(stateNames_));
    if (added)
        stateNames_.push_back(name);
    return entry->second;
}

} // namespace sp::expr
