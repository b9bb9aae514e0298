#include "engine/load/build/conditions.hpp"

#include "engine/load/numbers.hpp"

#include <fmt/core.h>

#include <utility>

namespace sp::load {
namespace {

using expr::Op;

/// Terms joined by one operator, each of which may settle the whole.
class Chain {
public:
    Chain(expr::Compiler& compiler, Op op) : compiler_(compiler), op_(op) {}

    /// Call before compiling each term.
    void next() {
        if (std::exchange(started_, true))
            branches_.push_back(compiler_.branch(op_));
    }

    void close() {
        if (!std::exchange(started_, false))
            compiler_.constant(1);
        for (const Index branch : std::exchange(branches_, {}))
            compiler_.land(branch);
    }

private:
    expr::Compiler& compiler_;
    Op op_;
    bool started_ = false;
    std::vector<Index> branches_;
};

} // namespace

std::string inWords(const Node& node) {
    std::string terms;
    for (const Attribute& attribute : node.attributes) {
        const bool hasSign = attribute.value.find_first_of("<>!=") == 0;
        if (attribute.attr() != Attr::Obj)
            terms += fmt::format("{}{}{}{}", terms.empty() ? "" : " and ", attribute.rule->name, hasSign ? "" : "=",
                                 attribute.value);
    }
    std::string children;
    node.forEachChild([&](const Node& child) {
        children += (children.empty() ? "" : fmt::format(" {} ", name(child.tag))) + inWords(child);
    });
    if (!children.empty())
        terms += fmt::format("{}({})", terms.empty() ? "" : " and ", children);
    return node.find(Attr::Obj) != nullptr ? fmt::format("#{}: {}", node.value(Attr::Obj), terms) : terms;
}

expr::Expression Conditions::compile(const Node& node, KindId kind) {
    expr::Compiler compiler(draft_.scene.code, draft_.symbols, {kind});
    element(compiler, node, kind, nullptr);
    return compiler.finish();
}

void Conditions::element(expr::Compiler& compiler, const Node& node, KindId kind, const Attribute* subject) {
    if (const Attribute* const own = node.find(Attr::Obj)) {
        expr::Code unused;
        if (!draft_.attempt(*own, [&] { expr::Compiler(unused, draft_.symbols, {kind}).object(own->value); }))
            return;
        subject = own;
    }
    Chain all(compiler, Op::And);
    for (const Attribute& attribute : node.attributes) {
        if (attribute.attr() == Attr::Obj)
            continue;
        all.next();
        draft_.attempt(attribute, [&] {
            const auto locate = [&] { return subject == nullptr ? compiler.self() : compiler.object(subject->value); };
            test(compiler, attribute, locate());
            if (attribute.rule->form == Form::Jump) {
                compiler.read(locate(), expr::Fact::Visit);
                compiler.emit(Op::Equal);
            }
        });
        draft_.notePointerUses(attribute);
    }
    if (node.size > 1) {
        all.next();
        children(compiler, node, kind, subject);
    }
    all.close();
}

void Conditions::children(expr::Compiler& compiler, const Node& node, KindId kind, const Attribute* subject) {
    Chain any(compiler, Op::Or);
    Chain all(compiler, Op::And);
    any.next();
    node.forEachChild([&](const Node& child) {
        if (child.tag == Tag::Or && &child != &node + 1) {
            all.close();
            any.next();
        }
        all.next();
        element(compiler, child, kind, subject);
    });
    all.close();
    any.close();
}

/// For `move="5"` this leaves only the visit in which that command last finished.
void Conditions::test(expr::Compiler& compiler, const Attribute& attribute, const expr::Place& place) {
    if (attribute.attr() == Attr::Jump) {
        const std::optional<double> number = draft_.literal(attribute);
        if (!number)
            return;
        Index& slots = draft_.scene.kinds[KindId(place.scope)].slots;
        const auto [mark, isNew] = marks_.try_emplace(
            {KindId(place.scope), attribute.rule->list, static_cast<Index>(*number)}, Mark{slots, {}});
        slots += isNew ? 1 : 0;
        mark->second.askers.push_back(attribute);
        compiler.read(Op::Variable, place, mark->second.slot);
    } else if (attribute.attr() == Attr::St) {
        compiler.read(place, expr::Fact::State);
        compiler.stateName(place.scope, attribute.value);
        compiler.emit(Op::Equal);
    } else {
        expr::Lexer lexer(attribute.value);
        const Op comparison = expr::takeComparison(lexer).value_or(Op::Equal);
        const std::string_view operand = lexer.upTo("");
        compiler.read(place, attribute.rule->property);
        if (const std::optional<double> value = parseNumber(operand))
            compiler.constant(*value);
        else
            compiler.number(operand);
        compiler.emit(comparison);
    }
}

void Conditions::markCommands() {
    Scene& scene = draft_.scene;
    for (auto first = marks_.begin(); first != marks_.end();) {
        const KindId kind = std::get<0>(first->first);
        Index number = 0;
        for (const CommandId id : scene.kinds[kind].commands) {
            Command& command = scene.commands[id];
            if (const auto mark = marks_.find({kind, command.tag, number}); mark != marks_.end()) {
                draft_.clausesOf(command).mark = mark->second.slot;
                mark->second.askers.clear();
            }
            number = command.rest == 1 ? 0 : number + 1;
        }
        first = marks_.lower_bound({kind.plus(1), Tag{}, 0});
    }
    for (const auto& [command, mark] : marks_) {
        for (const Attribute& asker : mark.askers)
            draft_.reportJump(asker,
                              fmt::format("no state of that object has a <{}> of this number", asker.rule->name));
    }
}

} // namespace sp::load
