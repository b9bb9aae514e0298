#pragma once

#include "engine/files/file.hpp"

#include <map>
#include <mutex>

namespace sp::files {

/// What `make(file)` returns, made once for all who ask while the file is unchanged and any of them still holds it.
/// The result must keep its File, so that no other source can come to have the same address.
template <class Make>
auto madeOnce(const File& file, Make make) {
    using Pointer = decltype(make(file));
    static std::mutex mutex;
    static std::map<std::pair<const Source*, Version>, typename Pointer::weak_type> made;
    const std::scoped_lock lock(mutex);
    const std::pair key(file.source().get(), file.version());
    Pointer result = made[key].lock();
    if (!result) {
        std::erase_if(made, [](const auto& entry) { return entry.second.expired(); });
        made[key] = result = make(file);
    }
    return result;
}

} // namespace sp::files
