#pragma once

#include "engine/base/index_set.hpp"
#include "engine/base/memory.hpp"
#include "engine/base/time.hpp"
#include "engine/language/ids.hpp"

#include <utility>

// Which objects have a condition that has to be looked at again, and when.
namespace sp {

/// For waiting processes and `when`s.
class Waiters {
public:
    explicit Waiters(std::size_t objects) : due(objects), objects_(objects), sleeping_(objects) {}

    /// For conditions that nothing but the passing of time can change, and not before `time`.
    void setAlarm(ObjectId object, Time time) {
        alarms_.resize(objects_);
        alarms_[object] = time;
        sleeping_.add(object);
        firstAlarm_ = std::min(firstAlarm_, time);
    }

    /// Makes those due whose alarms go off by `time`.
    void ringAlarms(Time time) {
        if (time < firstAlarm_)
            return;
        firstAlarm_ = never;
        sleeping_.forEach([&](ObjectId object) {
            if (alarms_[object] > time) {
                firstAlarm_ = std::min(firstAlarm_, alarms_[object]);
                return;
            }
            sleeping_.remove(object);
            due.add(object);
        });
    }

    /// Notes that the object is being tested, and says whether it was at the tick before too.
    bool noteTest(ObjectId object, Time tick) {
        if (lastTests_.empty())
            lastTests_.resize(objects_, never);
        return std::exchange(lastTests_[object], tick) == tick - tickLength;
    }

    [[nodiscard]] Time firstAlarm() const { return firstAlarm_; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(alarms_, lastTests_); }

    /// To be tested at the next tick.
    IndexSet<ObjectId> due;

private:
    std::size_t objects_;
    IndexSet<ObjectId> sleeping_;
    /// Empty until one is set.
    Table<ObjectId, Time> alarms_;
    Time firstAlarm_ = never;
    Table<ObjectId, Time> lastTests_;
};

/// For flights that last while a condition holds.
class Flights {
public:
    explicit Flights(std::size_t objects) : objects_(objects), isDisturbed_(objects), polled_(objects) {}

    /// Its end has to be worked out again before time moves on. False if that was known already.
    bool disturb(ObjectId object) {
        if (isDisturbed_.has(object))
            return false;
        isDisturbed_.add(object);
        disturbed_.push_back(object);
        return true;
    }

    /// None if there are no more.
    ObjectId takeDisturbed() {
        if (disturbed_.empty())
            return none;
        const ObjectId object = disturbed_.back();
        disturbed_.pop_back();
        isDisturbed_.remove(object);
        return object;
    }

    /// Its end cannot be solved for, so it looks ahead at every tick, and more closely at `nextChange`.
    void poll(ObjectId object, Time nextChange) {
        nextChanges_.resize(objects_);
        nextChanges_[object] = nextChange;
        polled_.add(object);
    }
    void stopPolling(ObjectId object) { polled_.remove(object); }
    [[nodiscard]] const IndexSet<ObjectId>& polled() const { return polled_; }
    [[nodiscard]] Time nextChange(ObjectId object) const { return nextChanges_[object]; }

    [[nodiscard]] std::size_t bytes() const { return bytesOf(nextChanges_); }

    /// The pairs of objects, lower id first, of which one has stopped against the other during this tick.
    std::vector<std::pair<ObjectId, ObjectId>> contacts;

private:
    std::size_t objects_;
    IndexSet<ObjectId> isDisturbed_;
    std::vector<ObjectId> disturbed_;
    IndexSet<ObjectId> polled_;
    /// Empty until one is polled.
    Table<ObjectId, Time> nextChanges_;
};

} // namespace sp
