#pragma once

#include "engine/load/build/draft.hpp"

#include <map>
#include <tuple>

namespace sp::load {

/// An `if` element on one line: `#door: st=open and (x>5 or al=0)`.
std::string inWords(const Node& node);

/// Compiles `if` elements into the same code as expressions.
class Conditions {
public:
    explicit Conditions(Draft& draft) : draft_(draft) {}

    expr::Expression compile(const Node& node, KindId kind);
    /// Once all commands are built: has those that conditions ask about leave a mark when they finish.
    void markCommands();

private:
    struct Mark {
        Index slot;
        std::vector<Attribute> askers;
    };

    void element(expr::Compiler& compiler, const Node& node, KindId kind, const Attribute* subject);
    void children(expr::Compiler& compiler, const Node& node, KindId kind, const Attribute* subject);
    void test(expr::Compiler& compiler, const Attribute& attribute, const expr::Place& place);

    Draft& draft_;
    /// By kind, list and number.
    std::map<std::tuple<KindId, Tag, Index>, Mark> marks_;
};

} // namespace sp::load
