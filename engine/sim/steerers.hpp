#pragma once

#include "engine/base/index.hpp"

#include <optional>

namespace sp {

/// What the conditions of flights have been seen to read, so that a flight looks ahead again only when one of those
/// things changes. Each thing remembers the one flight that reads it, or that several do.
class Steerers {
public:
    static constexpr Index all = none - 1;

    void addObject(Index object, Index flight) { add(objects_, object, flight); }
    void addVariable(Index address, Index flight) { add(variables_, address, flight); }

    void noteObject(Index object) { note(objects_, object); }
    void noteVariable(Index address) { note(variables_, address); }
    void disturbAll() { disturbed_.assign(1, all); }

    [[nodiscard]] bool hasDisturbed() const { return !disturbed_.empty(); }
    /// The object whose flight has to look again, or `all`.
    std::optional<Index> takeDisturbed() {
        if (disturbed_.empty())
            return std::nullopt;
        const Index flight = disturbed_.back();
        disturbed_.pop_back();
        return flight;
    }

private:
    static void add(std::vector<Index>& readers, Index thing, Index flight) {
        if (thing >= readers.size())
            readers.resize(thing + 1, none);
        readers[thing] = readers[thing] == none || readers[thing] == flight ? flight : all;
    }

    void note(const std::vector<Index>& readers, Index thing) {
        const Index flight = thing < readers.size() ? readers[thing] : none;
        if (flight == all)
            disturbAll();
        else if (flight != none && (disturbed_.empty() || (disturbed_.front() != all && disturbed_.back() != flight)))
            disturbed_.push_back(flight);
    }

    std::vector<Index> objects_;
    std::vector<Index> variables_;
    std::vector<Index> disturbed_;
};

} // namespace sp
