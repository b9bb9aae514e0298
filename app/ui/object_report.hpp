#pragma once

#include "engine/sim/world.hpp"

#include <optional>
#include <string>
#include <vector>

// What the inspector says of one object, apart from how that is drawn. Every string is safe to show.
namespace sp::app {

/// Its id and its `nm`, or else its line.
std::string nameOf(const Scene& scene, ObjectId object);

struct PropertyReport {
    std::string_view name;
    std::string value;
    std::optional<Color> swatch{};
    /// The attribute that keeps it current, as written; empty if it is not live.
    std::string liveValue{};
    /// Nothing in the scene ever sets it, and it says nothing of where the object is.
    bool isDefault = false;
};

/// One for each row of the property table.
std::vector<PropertyReport> reportProperties(const World& world, ObjectId object);

struct VariableReport {
    /// As it is, and so not safe to show.
    std::string name;
    /// Of a list, its length and first few items.
    std::string value;
    std::string liveValue{};
    /// Where its items are, for itemText(), with a count of 0 unless it is a list. A list can be too long to put into
    /// words at each frame.
    Range items{};
    expr::Type type{};
};

/// The object's own; for none, the shared ones.
std::vector<VariableReport> reportVariables(const World& world, ObjectId object);
std::string itemText(const World& world, expr::Type type, Index address);

struct CommandReport {
    enum class Status : std::uint8_t { Runs, Flies, Waits, IsQueued, Listens, Watches, Holds, IsNested };

    CommandId command;
    Status status;
    /// For Runs, from 0 to 1.
    double progress = 0;
    /// For Waits, Watches and Holds.
    std::string condition{};
    /// How many commands it lies inside.
    Index depth = 0;
};

/// Its processes, each with those queued behind it, then its armed input commands, then its `when`s; each followed by
/// the commands that it holds.
std::vector<CommandReport> reportCommands(const World& world, ObjectId object);

} // namespace sp::app
