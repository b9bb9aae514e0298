// A page never rewinds, so it keeps no copies of the game, which would take memory that a phone does not have.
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
