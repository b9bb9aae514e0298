#include "engine/load/build/outline.hpp"

#include "engine/math/random.hpp"

#include <algorithm>

namespace sp::load {
namespace {

using expr::Space;

class Outliner {
public:
    Outliner(Draft& draft, Variables& variables) : draft_(draft), scene_(draft.scene), variables_(variables) {}

    std::vector<const Definition*> definitions;

    /// The definition's scope is the newest one.
    void add(const Definition& definition, Cursor inherited) {
        const KindId id(nextIndex(definitions));
        definitions.push_back(&definition);
        Kind& kind = scene_.kinds[id];
        kind.id = draft_.symbols.scopes[id].id;
        kind.line = definition.node->line;
        kind.element = definition.node->number;
        kind.family = static_cast<Index>(definition.objects);
        kind.counted = definition.count.has_value();
        kind.keep = draft_.literalOr(definition.find(Attr::Keep), 0) != 0;
        kind.cursor =
            static_cast<Cursor>(draft_.literalOr(definition.find(Attr::Cursor), static_cast<double>(inherited)));
        draft_.literalOr(definition.find(Attr::Type), 0);
        if (const Attribute* const label = definition.find(Attr::Nm))
            kind.label = label->value;

        for (const Node* const part : id == Scene::sharedKind ? std::span<const Node* const>() : definition.parts) {
            if (part->tag == Tag::Var)
                variables_.declare(*part, id);
        }
        declareStates(definition, id);
        if (const Attribute* const start = definition.find(Attr::State))
            kind.start = draft_.state(*start, id);
        else if (kind.states.count > 0)
            kind.start = kind.states.first;
        addChildren(definition, id);
    }

private:
    void addChildren(const Definition& definition, KindId parent) {
        Index offset = parent == expr::sceneScope ? 0 : 1;
        for (const Definition* const child : definition.children) {
            const Attribute* const name = child->find(Attr::Id);
            const expr::Scope outer = draft_.symbols.scopes[parent];
            const auto stride = static_cast<Index>(child->objects);
            draft_.symbols.scopes.push_back({child->node->value(Attr::Id), parent, child->count, offset, stride,
                                             outer.first + offset, outer.repeated || child->count});
            if (name != nullptr && !draft_.symbols.declare(parent, Space::Object, name->value, nextIndex(definitions)))
                draft_.reporter.error(*name, "duplicate id: there is already an object of this name");
            add(*child, scene_.kinds[parent].cursor);
            offset += stride * child->count.value_or(1);
        }
    }

    /// Commands outside any state are the object's one state, or else hold in all of its states.
    void declareStates(const Definition& definition, KindId id) {
        Kind& kind = scene_.kinds[id];
        kind.states.first = scene_.states.nextId();
        for (const Node* const part : definition.parts) {
            if (part->tag != Tag::St)
                continue;
            const Attribute* const name = part->find(Attr::Id);
            if (name != nullptr && !draft_.symbols.declare(id, Space::State, name->value, scene_.states.nextId()))
                draft_.reporter.error(*name, "duplicate id: this object already has a state of this name");
            addState(id, part->value(Attr::Id), part->line);
            ++kind.states.count;
        }
        if (std::ranges::none_of(definition.parts, isOfState, &Node::tag))
            return;
        if (kind.states.count > 0)
            kind.common = scene_.states.nextId();
        else
            kind.states.count = 1;
        addState(id, "", kind.line);
    }

    void addState(KindId kind, std::string_view name, Line line) {
        State& state = scene_.states.emplace_back();
        state.name = draft_.symbols.numberOfStateName(name);
        state.kind = kind;
        state.line = line;
    }

    Draft& draft_;
    Scene& scene_;
    Variables& variables_;
};

class Populator {
public:
    Populator(Draft& draft, std::span<const Definition* const> definitions)
        : draft_(draft), scene_(draft.scene), definitions_(definitions) {}

    void addChildren(KindId parentKind, ObjectId parent, Seed parentSalt) {
        KindId kind = parentKind.plus(1);
        std::uint64_t nameless = 0;
        for (const Definition* const child : definitions_[parentKind]->children) {
            const std::string& id = scene_.kinds[kind].id;
            const Seed named = derive(parentSalt, id);
            for (Index member = 0; member < child->count.value_or(1); ++member) {
                const Seed salt = id.empty() ? derive(derive(parentSalt, "#"), nameless++) : derive(named, member);
                scene_.objects.push_back({kind, parent, member, takeSlots(kind), salt});
                addChildren(kind, ObjectId(nextIndex(scene_.objects) - 1), salt);
            }
            kind += static_cast<Index>(child->kinds);
        }
    }

    Index takeSlots(KindId kind) {
        const Index first = scene_.variableSlots;
        scene_.variableSlots += scene_.kinds[kind].slots;
        if (scene_.variableSlots > limits::variables)
            draft_.reporter.refuse(scene_.kinds[kind].line, "with counts there are more variables", limits::variables);
        bindings_ += scene_.kinds[kind].bindable.size();
        for (const Variable& variable : scene_.kinds[kind].variables.of(scene_.variables))
            bindings_ += variable.isBindable ? variable.slots.count : 0;
        if (bindings_ > limits::bindings)
            draft_.reporter.refuse(scene_.kinds[kind].line, "with counts there are more live and tweened values",
                                   limits::bindings);
        return first;
    }

private:
    std::size_t bindings_ = 0;
    Draft& draft_;
    Scene& scene_;
    std::span<const Definition* const> definitions_;
};

} // namespace

std::vector<const Definition*> outline(Draft& draft, Variables& variables, const Definition& scene) {
    Outliner outliner(draft, variables);
    draft.scene.kinds.resize(static_cast<Index>(scene.kinds));
    draft.symbols.scopes.reserve(static_cast<Index>(scene.kinds));
    outliner.add(scene, Cursor::Hand);
    return std::move(outliner.definitions);
}

void populate(Draft& draft, std::span<const Definition* const> definitions) {
    draft.scene.objects.reserve(static_cast<Index>(definitions.front()->objects - 1));
    Populator populator(draft, definitions);
    populator.takeSlots(Scene::sharedKind);
    populator.addChildren(Scene::sharedKind, none, 0);
}

} // namespace sp::load
