#include "engine/load/build/kinds.hpp"

#include "engine/load/build/commands.hpp"
#include "engine/load/build/digest.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::load {
namespace {

class KindBuilder {
public:
    KindBuilder(Draft& draft, Resources& resources)
        : draft_(draft), scene_(draft.scene), arguments_(draft, resources), conditions_(draft),
          commands_(draft, arguments_, conditions_) {}

    std::vector<const Node*> build(std::span<const Definition* const> definitions) {
        scene_.commands.reserve(static_cast<Index>(definitions.front()->elements));
        for (const KindId kind : scene_.kinds.ids())
            buildKind(kind, *definitions[kind]);
        conditions_.markCommands();
        return std::move(stateNodes_);
    }

private:
    void buildKind(KindId id, const Definition& definition) {
        Kind& kind = scene_.kinds[id];
        kind.digest = digestOf(definition.attributes);
        arguments_.beginKind(id);
        if (id != Scene::sharedKind)
            kind.properties = arguments_.add(Tag::Obj, definition.attributes, {id, expr::Stage::Start});
        kind.commands.first = scene_.commands.nextId();
        buildStates(kind, definition);
        kind.commands.count = scene_.commands.nextId() - kind.commands.first;
        arguments_.endKind();

        if (definition.givesAny({"cx"_property, "cy"_property}) && !definition.givesAny({"x"_property, "y"_property}))
            kind.hangs = firstRadius(kind);
        if (kind.lists.hasAny(pointerTags) && !arguments_.kindHasSize())
            warnOfNoSize(kind);
        if (kind.settable.has("text"_property))
            countText(id);
    }

    /// In the order in which outline() has declared them.
    void buildStates(const Kind& kind, const Definition& definition) {
        const auto buildNext = [&](const Node* element) {
            const StateId state(nextIndex(stateNodes_));
            commands_.build(state, nodes_);
            scene_.states[state].digest = digestOf(nodes_);
            stateNodes_.push_back(element);
        };
        for (const Node* const part : definition.parts) {
            if (part->tag != Tag::St)
                continue;
            nodes_.clear();
            part->forEachChild([&](const Node& child) { nodes_.push_back(&child); });
            buildNext(part);
        }
        nodes_.clear();
        std::ranges::copy_if(definition.parts, std::back_inserter(nodes_), isOfState, &Node::tag);
        if (!nodes_.empty())
            buildNext(nullptr);
        if (kind.common == none)
            return;
        const Hearing& everywhere = scene_.states[kind.common].hears;
        for (const StateId state : kind.states) {
            scene_.states[state].hears.lists.add(everywhere.lists);
            scene_.states[state].hears.buttons.add(everywhere.buttons);
        }
    }

    [[nodiscard]] Argument firstRadius(const Kind& kind) const {
        for (const Command& command : kind.commands.of(scene_.commands)) {
            for (const Argument& argument : command.arguments().of(scene_.arguments)) {
                if (argument.attr == Attr::Radius)
                    return argument;
            }
        }
        return {.attr = Attr::Radius, .value = 100};
    }

    void warnOfNoSize(const Kind& kind) {
        const auto commands = kind.commands.of(scene_.commands);
        const Command& first = *std::ranges::find_if(commands, [](const Command& c) { return pointerTags.has(c.tag); });
        draft_.reporter.add(Severity::Warning, first.line,
                            fmt::format("this <{}> can never run, as its object has no size; give it w and h, or a res",
                                        name(first.tag)));
    }

    void countText(KindId id) {
        std::uint64_t objects = 1;
        for (Index at = id; at != none; at = draft_.symbols.scopes[at].parent)
            objects *= draft_.symbols.scopes[at].count.value_or(1);
        textCharacters_ += objects * arguments_.longestText();
        if (textCharacters_ > limits::textCharacters)
            draft_.reporter.refuse(scene_.kinds[id].line, "the scene's texts have more characters",
                                   limits::textCharacters);
    }

    Draft& draft_;
    Scene& scene_;
    Arguments arguments_;
    Conditions conditions_;
    Commands commands_;
    std::vector<const Node*> stateNodes_;
    std::vector<const Node*> nodes_;
    std::uint64_t textCharacters_ = 0;
};

} // namespace

std::vector<const Node*> buildKinds(Draft& draft, Resources& resources,
                                    std::span<const Definition* const> definitions) {
    return KindBuilder(draft, resources).build(definitions);
}

} // namespace sp::load
