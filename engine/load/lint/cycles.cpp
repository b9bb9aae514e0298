#include "engine/load/lint/lint.hpp"

#include <map>

namespace sp::load {
namespace {

using expr::Op;
using expr::Source;

/// A property or a variable of one object; of the scene, for none.
struct Holder {
    ObjectId object;
    bool isVariable;
    /// The Property, or the variable's slot.
    Index which;

    auto key() const { return std::tuple(Index{object}, isVariable, which); }
};

/// Follows what live values are sure to read: by plain names, and outside any `if`, `and`, `or` or query. The cycles
/// that this cannot see are caught while playing.
class CycleFinder {
public:
    /// With `init`, only the live values in those arguments count; else those that objects start with.
    CycleFinder(Draft& draft, std::optional<Range> init) : draft_(draft), scene_(draft.scene), init_(init) {}

    void searchFrom(ObjectId object, Range arguments) {
        home_ = object;
        for (const Argument& argument : arguments.of(scene_.arguments)) {
            if (argument.sort == Argument::Sort::Live)
                search({object, false, static_cast<Index>(argument.property)});
        }
    }

    void search(const Holder& root) {
        enter(root);
        while (!path_.empty()) {
            Step& step = path_.back();
            if (const std::optional<Holder> read = takeRead(step)) {
                enter(*read);
            } else {
                isOnPath_[step.holder.key()] = false;
                path_.pop_back();
            }
        }
    }

private:
    struct Step {
        Holder holder;
        const expr::Instruction* next;
    };

    void enter(const Holder& holder) {
        const LiveValue* const live = liveValueOf(holder);
        if (live == nullptr)
            return;
        const auto [known, isNew] = isOnPath_.try_emplace(holder.key(), true);
        if (isNew)
            path_.push_back({holder, &scene_.code[live->code]});
        else if (known->second)
            draft_.reporter.error(live->line, live->text + ": this is a cycle: the value ends up following itself");
    }

    [[nodiscard]] const LiveValue* liveValueOf(const Holder& holder) const {
        const Kind& kind = holder.object == none ? scene_.kinds[Scene::sharedKind] : scene_.kindOf(holder.object);
        if (init_ && (holder.isVariable || holder.object != home_))
            return nullptr;
        Range arguments = init_.value_or(kind.properties);
        if (holder.isVariable) {
            const std::span<const Variable> all = kind.variables.of(scene_.variables);
            const auto found =
                std::ranges::lower_bound(all, holder.which, {}, [](const Variable& v) { return v.slots.first; });
            arguments =
                found != all.end() && found->slots.first == holder.which ? Range{found->starts.first, 1} : Range{};
        }
        for (const Argument& argument : arguments.of(scene_.arguments)) {
            if (argument.sort == Argument::Sort::Live &&
                (holder.isVariable || ordinal(argument.property) == holder.which))
                return &scene_.liveValues[argument.code];
        }
        return nullptr;
    }

    /// None if it is only known while playing.
    [[nodiscard]] ObjectId objectOf(const expr::Instruction* read, ObjectId self) const {
        if (read->source != Source::Stack)
            return ObjectId(read->source == Source::Self ? self + read->object : read->object);
        if (read[-1].op != Op::Ancestor)
            return none;
        for (auto levels = static_cast<Index>(read[-1].value); levels > 0; --levels)
            self = scene_.objects[self].parent;
        return self.plus(read->object);
    }

    std::optional<Holder> takeRead(Step& step) const {
        while (step.next->op != Op::End) {
            const expr::Instruction* const at = step.next++;
            const Op op = at->op;
            const auto slot = [&] { return static_cast<Index>(at->value); };
            if (op == Op::And || op == Op::Or || op == Op::Skip)
                step.next += slot();
            else if (op == Op::SkipUnless)
                step.next += slot() - 1; // to the Skip over the second value
            else if (op == Op::SharedVariable || (op == Op::Constant && at[1].op == Op::LoadString))
                return Holder{none, true, slot()};
            const bool isVariable = op == Op::Variable || (op == Op::VariableAddress && at[1].op == Op::LoadString);
            if (!isVariable && op != Op::Channel && op != Op::Property)
                continue;
            if (const ObjectId object = objectOf(at, step.holder.object); object != none)
                return Holder{object, isVariable,
                              isVariable ? slot()
                                         : static_cast<Index>(op == Op::Channel ? propertyOf(at->about<Channel>())
                                                                                : at->about<Property>())};
        }
        return std::nullopt;
    }

    Draft& draft_;
    const Scene& scene_;
    std::optional<Range> init_;
    ObjectId home_ = none;
    std::vector<Step> path_;
    /// Has every holder that the search has come to.
    std::map<std::tuple<Index, bool, Index>, bool> isOnPath_;
};

} // namespace

void reportCycles(Draft& draft) {
    const Scene& scene = draft.scene;
    if (scene.liveValues.empty())
        return;
    CycleFinder atStart(draft, std::nullopt);
    for (const KindId id : scene.kinds.ids()) {
        const Kind& kind = scene.kinds[id];
        const ObjectId first = id == Scene::sharedKind ? none : ObjectId(draft.symbols.scopes[id].first);
        if (first != none && (first >= scene.objects.size() || scene.objects[first].kind != id))
            continue; // its count is 0
        atStart.searchFrom(first, kind.properties);
        for (const Variable& variable : kind.variables.of(scene.variables))
            atStart.search({first, true, variable.slots.first});
        for (const Command& command : kind.commands.of(scene.commands))
            CycleFinder(draft, command.arguments()).searchFrom(first, command.arguments());
    }
}

} // namespace sp::load
