#pragma once

#include "engine/language/ids.hpp"
#include "engine/sound/cue.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace sp {

/// The sounds that are looping, and the object that started each.
class Sounds {
public:
    [[nodiscard]] std::span<const Cue> loops() const { return loops_; }

    [[nodiscard]] std::vector<Cue> loopsOf(ObjectId object) const {
        std::vector<Cue> own;
        for (std::size_t i = 0; i < loops_.size(); ++i) {
            if (owners_[i] == object)
                own.push_back(loops_[i]);
        }
        return own;
    }

    /// It takes the place of any loop of the same sound.
    void startLoop(const Cue& cue, ObjectId owner) {
        stopLoop(cue.sound.get());
        loops_.push_back(cue);
        owners_.push_back(owner);
    }

    void stopLoop(const Sound* sound) {
        const auto found = std::ranges::find(loops_, sound, [](const Cue& loop) { return loop.sound.get(); });
        if (found == loops_.end())
            return;
        owners_.erase(owners_.begin() + (found - loops_.begin()));
        loops_.erase(found);
    }

private:
    std::vector<Cue> loops_;
    std::vector<ObjectId> owners_;
};

} // namespace sp
