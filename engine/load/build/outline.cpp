#include "engine/load/build/outline.hpp"

#include "engine/math/random.hpp"

#include <algorithm>

namespace sp::load {
namespace {

using expr::Space;

class Outliner {
public:
    explicit Outliner(Draft& draft) : draft_(draft), scene_(draft.scene) {}

    std::vector<const Definition*> definitions;

    /// The definition's scope is the newest one.
    void add(const Definition& definition, Cursor inherited) {
        const KindId id = scene_.kinds.nextId();
        definitions.push_back(&definition);
        Kind& kind = scene_.kinds.emplace_back();
        kind.id = draft_.symbols.scopes[id].id;
        kind.line = definition.node->line;
        kind.family = static_cast<Index>(definition.objects);
        kind.counted = definition.count.has_value();
        kind.keep = draft_.literalOr(definition.find(Attr::Keep), 0) != 0;
        kind.cursor =
            static_cast<Cursor>(draft_.literalOr(definition.find(Attr::Cursor), static_cast<double>(inherited)));
        draft_.literalOr(definition.find(Attr::Type), 0);
        if (const Attribute* const label = definition.find(Attr::Nm))
            kind.label = label->value;

        kind.variables.first = nextIndex(scene_.variables);
        kind.states.first = scene_.states.nextId();
        for (const Node* const part : definition.parts) {
            if (part->tag == Tag::Var)
                declareVariable(*part, id);
            else if (part->tag == Tag::St)
                declareState(*part, id);
        }
        kind.slots = kind.variables.count;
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
            if (name != nullptr && !draft_.symbols.declare(parent, Space::Object, name->value, nextIndex(scene_.kinds)))
                draft_.reporter.error(*name, "duplicate id: there is already an object of this name");
            add(*child, scene_.kinds[parent].cursor);
            offset += stride * child->count.value_or(1);
        }
    }

    void declareVariable(const Node& node, KindId kind) {
        const Attribute& id = *node.find(Attr::Id);
        const std::optional<Attr> attr = attrNamed(id.value);
        if (expr::isReservedWord(id.value) || (attr && attr <= Attr::Loop && name(*attr) == id.value))
            draft_.reporter.error(id, "a variable cannot be named like a property, operand, function or keyword");
        else if (isDigit(id.value.front()) || !std::ranges::all_of(id.value, isWordByte))
            draft_.reporter.error(id, "a variable's name is letters, digits and _, and does not start with a digit");
        else if (!draft_.symbols.declare(kind, Space::Variable, id.value, scene_.kinds[kind].variables.count))
            draft_.reporter.error(id, "duplicate id: there is already a variable of this name");

        const Attribute* const count = node.find(Attr::Count);
        const auto items = static_cast<Index>(draft_.literalOr(count, 1));
        if (count != nullptr) {
            draft_.symbols.declare(kind, Space::Length, id.value, items);
            listBytes_ += items * (sizeof(Variable) + id.value.size());
            if (listBytes_ > limits::listBytes)
                draft_.reporter.refuse(node.line, "variables with a count take more megabytes",
                                       limits::listBytes / limits::mebibyte);
        }
        for (Index item = 0; item < items; ++item) {
            const std::string index = count != nullptr ? '[' + std::to_string(item) + ']' : "";
            scene_.variables.push_back({std::string(id.value) + index, {}, node.line, items - item});
        }
        scene_.kinds[kind].variables.count += items;
    }

    void declareState(const Node& node, KindId kind) {
        const Attribute* const id = node.find(Attr::Id);
        if (id != nullptr && !draft_.symbols.declare(kind, Space::State, id->value, nextIndex(scene_.states)))
            draft_.reporter.error(*id, "duplicate id: this object already has a state of this name");
        State& state = scene_.states.emplace_back();
        state.name = draft_.symbols.numberOfStateName(node.value(Attr::Id));
        state.kind = kind;
        state.line = node.line;
        ++scene_.kinds[kind].states.count;
    }

    Draft& draft_;
    Scene& scene_;
    std::size_t listBytes_ = 0;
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
        return first;
    }

private:
    Draft& draft_;
    Scene& scene_;
    std::span<const Definition* const> definitions_;
};

} // namespace

std::vector<const Definition*> outline(Draft& draft, const Definition& scene) {
    Outliner outliner(draft);
    draft.scene.kinds.reserve(scene.kinds);
    draft.symbols.scopes.reserve(scene.kinds);
    outliner.add(scene, Cursor::Hand);
    return std::move(outliner.definitions);
}

void populate(Draft& draft, std::span<const Definition* const> definitions) {
    draft.scene.objects.reserve(definitions.front()->objects - 1);
    Populator populator(draft, definitions);
    populator.takeSlots(Scene::sharedKind);
    populator.addChildren(Scene::sharedKind, none, 0);
}

} // namespace sp::load
