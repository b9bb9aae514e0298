#pragma once

#include "engine/load/build/arguments.hpp"
#include "engine/load/build/conditions.hpp"

#include <deque>

namespace sp::load {

/// Builds the commands of one state after another.
class Commands {
public:
    Commands(Draft& draft, Arguments& arguments, Conditions& conditions)
        : draft_(draft), scene_(draft.scene), arguments_(arguments), conditions_(conditions) {}

    /// `nodes` are its commands and its `if` elements, in file order.
    void build(StateId id, std::span<const Node* const> nodes);

private:
    /// A command that has been given its place, and is still to be built.
    struct Placed {
        const Node* node;
        Index order = 0;
        Index rest = 1;
        /// Those of the `each` commands round it.
        std::vector<expr::Counter> counters{};
    };
    struct Condition {
        expr::Expression expression;
        Line line;
        Index text;
    };

    void place(State& state, std::span<const Node* const> nodes);
    Command buildCommand(const Placed& placed, bool isFirstOfList);
    void placeNested(const Placed& placed, Command& command);
    void readClause(const Attribute& attribute, Command& command, const expr::Site& site);
    std::optional<Condition> readGuard(const Attribute& attribute, const expr::Site& site);
    void readRequests(const Node& node, Command& command, const expr::Site& site);
    void readJumps(const Node& node, Command& command, bool isFirstOfList);
    void readTarget(const Node& node, Command& command, const expr::Site& site);
    void readVariable(const Attribute& attribute, Command& command, const expr::Site& site);
    void warnOfAbsentCommands(const Node& node);

    Draft& draft_;
    Scene& scene_;
    Arguments& arguments_;
    Conditions& conditions_;

    // The state being built.
    KindId kind_ = none;
    bool isCommon_ = false;
    CommandId first_ = none;
    /// In the order of their ids. Building one may place more.
    std::deque<Placed> placed_;
    std::array<std::vector<Placed>, commandTagCount> written_;
    std::array<CommandId, commandTagCount> heads_{};
    std::vector<Condition> ifs_;
};

} // namespace sp::load
