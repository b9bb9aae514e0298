#include "engine/scene/clips.hpp"

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"
#include "engine/files/accents.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace sp {
namespace {

/// An extension starts with a letter, so `walk.001` has none.
std::string_view withoutExtension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const bool hasOne = dot != std::string_view::npos && dot + 1 < name.size() && !isDigit(name[dot + 1]) &&
                        std::ranges::all_of(name.substr(dot + 1), isWordByte);
    return hasOne ? name.substr(0, dot) : name;
}

} // namespace

bool matchesPattern(std::string_view name, std::string_view pattern) {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return name == pattern;
    if (!name.starts_with(pattern.substr(0, star)))
        return false;
    name.remove_prefix(star);
    // Each part between two stars takes the first place that fits, which leaves the most for those after it.
    for (pattern.remove_prefix(star + 1); (star = pattern.find('*')) != std::string_view::npos;
         pattern.remove_prefix(star + 1)) {
        const std::size_t found = name.find(pattern.substr(0, star));
        if (found == std::string_view::npos)
            return false;
        name.remove_prefix(found + star);
    }
    return name.ends_with(pattern);
}

Clips::Clips(std::vector<Frame> frames, std::vector<Sequence> sequences)
    : frames_(std::move(frames)), sequences_(std::move(sequences)) {
    SP_ASSERT(!frames_.empty());
    for (Frame& frame : frames_)
        frame.name = files::composed(std::move(frame.name));
    std::vector<Index> every(frames_.size());
    std::iota(every.begin(), every.end(), 0);
    for (const Index frame : every)
        frameByName_.try_emplace(frames_[frame].name, frame);
    for (const Index frame : every)
        frameByName_.try_emplace(withoutExtension(frames_[frame].name), frame);
    frameByName_.erase("");
    for (Sequence& sequence : sequences_) {
        sequence.name = files::composed(std::move(sequence.name));
        sequenceByName_.try_emplace(sequence.name, &sequence);
    }
    all_ = clipOf(std::move(every));
}

const Clip* Clips::find(std::string_view name) const {
    const std::lock_guard lock(mutex_);
    if (const auto known = found_.find(name); known != found_.end())
        return &known->second;
    std::vector<Index> frames = framesNamed(files::composed(std::string(name)));
    effort_ += name.find('*') == std::string_view::npos ? frames.size() : frames_.size();
    if (frames.empty())
        return nullptr;
    Clip& clip = found_.emplace(name, clipOf(std::move(frames))).first->second;
    clip.name = name;
    return &clip;
}

std::string Clips::hintAt(std::string_view name) const {
    const bool isPattern = name.ends_with('*');
    Suggestion suggestion(isPattern ? name.substr(0, name.size() - 1) : name);
    for (const Sequence& sequence : sequences_)
        suggestion.consider(sequence.name);
    for (const auto& [known, frame] : frameByName_) // for a pattern, without the number that ends it
        suggestion.consider(isPattern ? known.substr(0, known.find_last_not_of("0123456789") + 1) : known);
    std::string hint = suggestion.hint();
    if (isPattern && !hint.empty())
        hint.insert(hint.rfind('"'), 1, '*');
    if (hint.empty() && !frameByName_.empty())
        return "; its first frame is " + quote(frames_.front().name);
    return hint;
}

std::size_t Clips::effort() const {
    const std::lock_guard lock(mutex_);
    return effort_;
}

std::vector<Index> Clips::framesNamed(std::string_view name) const {
    std::vector<Index> frames;
    if (const auto sequence = sequenceByName_.find(name); sequence != sequenceByName_.end()) {
        for (const auto [from, to] : sequence->second->runs) {
            frames.push_back(from);
            while (frames.back() != to)
                frames.push_back(from < to ? frames.back() + 1 : frames.back() - 1);
        }
    } else if (const auto frame = frameByName_.find(name); frame != frameByName_.end()) {
        frames.push_back(frame->second);
    } else if (name.find('*') != std::string_view::npos) {
        std::ranges::copy_if(all_.frames, std::back_inserter(frames), [&](Index candidate) {
            const std::string_view whole = frames_[candidate].name;
            return matchesPattern(whole, name) || matchesPattern(withoutExtension(whole), name);
        });
    }
    return frames;
}

Clip Clips::clipOf(std::vector<Index> frames) const {
    Clip clip{std::move(frames), {}};
    const Frame& first = frames_[clip.frames.front()];
    if (first.duration > 0)
        clip.starts.push_back(0);
    for (const Index frame : clip.frames) {
        clip.isUneven |= frames_[frame].size != first.size;
        if (first.duration > 0)
            clip.starts.push_back(clip.starts.back() + frames_[frame].duration);
    }
    return clip;
}

} // namespace sp
