#pragma once

#include "engine/load/build/arguments.hpp"
#include "engine/load/build/conditions.hpp"

namespace sp::load {

/// Builds the commands of one state after another.
class Commands {
public:
    Commands(Draft& draft, Arguments& arguments, Conditions& conditions)
        : draft_(draft), scene_(draft.scene), arguments_(arguments), conditions_(conditions) {}

    void build(StateId state, const Node& node);

private:
    struct Written {
        const Node* node;
        Index order;
    };
    struct Condition {
        expr::Expression expression;
        Line line;
        Index text;
    };

    void buildCommand(const Node& node, Command& command, bool isFirst);
    void readClause(const Attribute& attribute, Command& command);
    std::optional<Condition> readGuard(const Attribute& attribute);
    void readJumps(const Node& node, Command& command, bool isFirst);
    void readTarget(const Node& node, Command& command);
    Index easing(const Attribute& attribute);
    void warnOfAbsentCommands(const Node& parent);
    void checkCompanions(const Node& node);

    Draft& draft_;
    Scene& scene_;
    Arguments& arguments_;
    Conditions& conditions_;
    std::unordered_map<std::string_view, Index> easings_;

    // The state being built.
    KindId kind_{0};
    std::array<std::vector<Written>, listCount> written_;
    std::array<CommandId, listCount> heads_{};
    std::vector<Condition> ifs_;
};

} // namespace sp::load
