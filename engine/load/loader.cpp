#include "engine/load/loader.hpp"

#include "engine/load/build/commands.hpp"
#include "engine/load/build/lint.hpp"
#include "engine/load/build/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace sp::load {
namespace {

/// Fills in the outlined kinds.
class Builder {
public:
    Builder(Draft& draft, Resources& resources)
        : draft_(draft), scene_(draft.scene), arguments_(draft, resources), conditions_(draft),
          commands_(draft, arguments_, conditions_) {}

    void build(std::span<const Definition* const> definitions) {
        scene_.commands.reserve(definitions.front()->elements);
        for (KindId kind{0}; kind < definitions.size(); ++kind)
            buildKind(kind, *definitions[kind]);
        conditions_.markCommands();
        if (!draft_.reporter.diagnostics().hasErrors())
            warnOfDeadParts(draft_, stateNodes_);
    }

private:
    void buildKind(KindId id, const Definition& definition) {
        Kind& kind = scene_.kinds[id];
        arguments_.beginKind(id);
        if (id != Scene::sharedKind)
            kind.properties = arguments_.add(Tag::Obj, definition.attributes);
        kind.commands.first = scene_.commands.nextId();
        Index variable = kind.variables.first;
        for (const Node* const part : definition.parts) {
            if (part->tag == Tag::St) {
                commands_.build(StateId(nextIndex(stateNodes_)), *part);
                stateNodes_.push_back(part);
            } else if (part->tag == Tag::Var) {
                const Attribute* const val = part->find(Attr::Val);
                const Argument start = val != nullptr ? draft_.number(*val, id, expr::Stage::Start) : Argument{};
                for (const Index end = variable + scene_.variables[variable].rest; variable != end; ++variable)
                    scene_.variables[variable].start = start;
            }
        }
        kind.commands.count = nextIndex(scene_.commands) - kind.commands.first;
        arguments_.endKind();

        const auto has = [&](Attr attr) { return definition.find(attr) != nullptr; };
        if ((has(Attr::Cx) || has(Attr::Cy)) && !has(Attr::X) && !has(Attr::Y))
            kind.hangs = firstRadius(kind);
        if (kind.lists.hasAny(pointerTags) && !arguments_.kindHasSize())
            warnOfNoSize(kind);
        if (kind.showsText)
            countText(id);
    }

    [[nodiscard]] Argument firstRadius(const Kind& kind) const {
        for (const Command& command : kind.commands.of(scene_.commands)) {
            for (const Argument& argument : command.arguments().of(scene_.arguments)) {
                if (command.tag == Tag::Spin && argument.attr == Attr::R)
                    return argument;
            }
        }
        return {.attr = Attr::R, .value = 100};
    }

    void warnOfNoSize(const Kind& kind) {
        const auto commands = kind.commands.of(scene_.commands);
        const Command& first = *std::ranges::find_if(commands, [](const Command& c) { return pointerTags.has(c.tag); });
        draft_.reporter.add(Severity::Warning, first.line,
                            fmt::format("this <{}> can never run, as its object has no size; give it w and h, or a res",
                                        name(first.tag)));
    }

    void countText(KindId id) {
        std::size_t objects = 1;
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
    std::size_t textCharacters_ = 0;
};

void readHeader(Draft& draft, const Node& root) {
    Scene& scene = draft.scene;
    scene.title = root.find(Attr::Nm) != nullptr ? std::string(root.value(Attr::Nm)) : scene.file.name();
    scene.width = static_cast<Index>(draft.literalOr(root.find(Attr::W), scene.width));
    scene.height = static_cast<Index>(draft.literalOr(root.find(Attr::H), scene.height));
    const double background = draft.literalOr(root.find(Attr::Bg), std::bit_cast<std::uint32_t>(scene.background));
    scene.background = std::bit_cast<Color>(static_cast<std::uint32_t>(background));
}

bool tracksHover(const Scene& scene) {
    const auto readsHover = [](const expr::Instruction& step) {
        return step.op == expr::Op::Field && step.field == expr::Field::Hover;
    };
    const auto hasHoverLists = [](const Kind& kind) { return kind.lists.hasAny({Tag::Enter, Tag::Leave}); };
    return std::ranges::any_of(scene.code, readsHover) || std::ranges::any_of(scene.kinds, hasHoverLists);
}

/// Throws Refusal.
void build(Scene& scene, const Document& document, Reporter& reporter, files::Dependencies& dependencies) {
    Draft draft{scene, reporter};
    readHeader(draft, document.root());
    const Templates templates(draft, document);
    const std::vector<const Definition*> definitions = outline(draft, templates.scene());
    Resources resources(draft, document, dependencies);
    Builder(draft, resources).build(definitions);
    resources.finish();
    populate(draft, definitions);
    scene.stateNames.assign(draft.symbols.stateNames().begin(), draft.symbols.stateNames().end());
    scene.tracksHover = tracksHover(scene);
}

/// `read` supplies the bytes of the scene's own file.
Loaded loadWith(const files::Path& path, std::shared_ptr<const files::Source> source,
                const std::function<std::string(const files::File&)>& read) {
    Loaded loaded;
    files::Dependencies dependencies(std::move(source));
    const files::File file = dependencies.add(path);
    auto scene = std::make_shared<Scene>();
    scene->file = file.path();
    Reporter reporter(scene->sources, loaded.diagnostics);
    Document document(scene->sources, reporter, dependencies);
    try {
        document.read(file, read(file));
        build(*scene, document, reporter, dependencies);
    } catch (const files::FileError& error) {
        loaded.diagnostics.add(Severity::Error, file.path(), error.what());
    } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): it was reported where it was thrown
    } catch (const std::bad_alloc&) {
        loaded.diagnostics.add(Severity::Error, file.path(), "there is not enough memory to load this scene");
    }
    loaded.diagnostics.sort();
    loaded.files = dependencies.files();
    if (loaded.diagnostics.hasErrors()) {
        loaded.linkedScenes = document.linkedScenes();
        return loaded;
    }
    for (const Link& link : scene->links)
        loaded.linkedScenes.push_back(link.file);
    loaded.scene = std::move(scene);
    return loaded;
}

} // namespace

Loaded loadScene(const files::Path& file, std::shared_ptr<const files::Source> source) {
    return loadWith(file, std::move(source), [](const files::File& found) { return found.read(); });
}

Loaded loadScene(const files::Path& file, std::string bytes, std::shared_ptr<const files::Source> source) {
    return loadWith(file, std::move(source), [&](const files::File&) { return std::move(bytes); });
}

} // namespace sp::load
