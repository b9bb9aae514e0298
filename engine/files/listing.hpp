#pragma once

#include <map>
#include <string>
#include <vector>

namespace sp::files {

/// Lists a folder for a source that keeps its files by path. `prefix` is what the paths in that folder start with.
template <class Entry>
std::vector<std::string> namesUnder(const std::map<std::string, Entry>& entries, const std::string& prefix,
                                    std::size_t most) {
    std::vector<std::string> names;
    for (auto entry = entries.lower_bound(prefix);
         entry != entries.end() && entry->first.starts_with(prefix) && names.size() < most; ++entry) {
        std::string name = entry->first.substr(prefix.size(), entry->first.find('/', prefix.size()) - prefix.size());
        if (names.empty() || names.back() != name)
            names.push_back(std::move(name));
    }
    return names;
}

} // namespace sp::files
