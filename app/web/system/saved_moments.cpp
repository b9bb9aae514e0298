// A page forgets its past, so it saves no moment. These only keep the code that copies a game out of the download.
#include "app/session/saved_moments.hpp"

namespace sp::app {

bool SavedMoments::isDue(const Game& /*game*/) const {
    return false;
}

void SavedMoments::save(const Game& /*game*/, std::size_t /*visits*/) {}

const Game* SavedMoments::nearest(Time /*time*/) const {
    return nullptr;
}

void SavedMoments::dropAfter(Time /*time*/) {}

} // namespace sp::app
