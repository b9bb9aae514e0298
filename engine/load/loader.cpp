#include "engine/load/loader.hpp"

#include "engine/load/build/header.hpp"
#include "engine/load/build/kinds.hpp"
#include "engine/load/build/outline.hpp"
#include "engine/load/lint/lint.hpp"

#include <algorithm>

namespace sp::load {
namespace {

void summariseStorage(Scene& scene) {
    const auto requests = [&](Attr attr) {
        return std::ranges::any_of(scene.requests, [&](const Request& one) { return one.argument.attr == attr; });
    };
    const auto computes = [&](expr::Op op) { return std::ranges::count(scene.code, op, &expr::Instruction::op) > 0; };
    scene.stores = scene.autosave != none || requests(Attr::Save) || requests(Attr::Erase) ||
                   std::ranges::any_of(scene.variables, &Variable::isLasting);
    scene.usesStore = scene.stores || requests(Attr::Load) || computes(expr::Op::Saved);
    scene.readsLocale = computes(expr::Op::Locale);
}

void addQuestion(Draft& draft, const std::string& text) {
    Question& question = draft.scene.questions[text];
    try {
        expr::Compiler compiler(draft.scene.code, draft.symbols, {});
        compiler.number(text);
        question.expression = compiler.finish();
    } catch (const expr::Error& error) {
        question.fault = error.what();
    }
    draft.scene.tracksHover |= !draft.symbols.hoverReads.empty();
}

/// Notes what the scene as a whole uses, so that a run spends nothing on what it does not.
void summarise(Draft& draft) {
    Scene& scene = draft.scene;
    scene.stateNames.assign(draft.symbols.stateNames().begin(), draft.symbols.stateNames().end());
    scene.literals = std::move(draft.symbols.literals);
    for (const KindId id : scene.kinds.ids()) {
        Kind& kind = scene.kinds[id];
        kind.tracksOver = draft.symbols.scopes[id].tracksOver;
        scene.lists.add(kind.lists);
        scene.settable.add(kind.settable);
        scene.hidesCursor |= kind.cursor == Cursor::Hidden;
    }
    summariseStorage(scene);
    scene.tracksHover |= !draft.hoverUses.empty() || scene.lists.hasAny({Tag::Enter, Tag::Leave});
    for (const ResourceId id : scene.liveValues.empty() ? RangeOf<ResourceId>{} : scene.resources.ids()) {
        if (std::holds_alternative<Sheet>(scene.resources[id].content))
            scene.picturesById.emplace(scene.resources[id].id, id);
    }
}

/// Throws Refusal.
void build(Draft& draft, const Document& document, files::Dependencies& dependencies, const QuestionTexts& questions) {
    readHeader(draft, document.root());
    Variables variables(draft, document.root());
    const Templates templates(draft, document);
    const std::vector<const Definition*> definitions = outline(draft, variables, templates.scene());
    variables.compileStarts();
    Resources resources(draft, document, dependencies);
    const std::vector<const Node*> stateNodes = buildKinds(draft, resources, definitions);
    for (const std::string& question : questions)
        addQuestion(draft, question);
    summarise(draft);
    resources.finish();
    populate(draft, definitions);
    if (draft.reporter.errorCount() > 0)
        return;
    warnOfUnreachableStates(draft, stateNodes);
    warnOfCommandsThatNeverRun(draft);
    warnOfSurprises(draft);
    warnOfTextsThatCannotShow(draft);
    checkLayers(draft);
    reportCycles(draft);
}

/// `bytes` stand in for those of the scene's own file.
Loaded loadWith(const files::Path& path, std::shared_ptr<const files::Source> source, std::optional<std::string> bytes,
                WrittenStrings* strings = nullptr, const QuestionTexts& questions = {}) {
    Loaded loaded;
    files::Dependencies dependencies(std::move(source));
    const files::File file = dependencies.add(path);
    auto scene = std::make_shared<Scene>();
    scene->file = file.path();
    scene->identity = file.identity();
    Reporter reporter(scene->sources, loaded.diagnostics);
    Document document(scene->sources, reporter, dependencies);
    try {
        document.read(file, bytes ? std::move(*bytes) : file.read());
        Draft draft{.scene = *scene, .reporter = reporter, .strings = strings};
        build(draft, document, dependencies, questions);
    } catch (const files::FileError& error) {
        loaded.diagnostics.add(Severity::Error, file.path(), error.what());
    } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): it was reported where it was thrown
    } catch (const std::bad_alloc&) {
        loaded.diagnostics.add(Severity::Error, file.path(), "there is not enough memory to load this scene");
    }
    loaded.diagnostics.sort();
    loaded.files = dependencies.files();
    loaded.references = dependencies.references();
    for (files::Reference& link : document.linkedScenes()) {
        if (loaded.diagnostics.hasErrors())
            loaded.linkedScenes.push_back(link.target);
        loaded.references.push_back(std::move(link));
    }
    if (loaded.diagnostics.hasErrors())
        return loaded;
    for (const Link& link : scene->links)
        loaded.linkedScenes.push_back(link.file);
    loaded.scene = std::move(scene);
    return loaded;
}

} // namespace

Loaded loadScene(const files::Path& file, std::shared_ptr<const files::Source> source, const QuestionTexts& questions) {
    return loadWith(file, std::move(source), std::nullopt, nullptr, questions);
}

Loaded loadScene(const files::Path& file, std::string bytes, std::shared_ptr<const files::Source> source) {
    return loadWith(file, std::move(source), std::move(bytes));
}

Loaded loadUntranslated(const files::Path& file, std::shared_ptr<const files::Source> source, WrittenStrings& strings) {
    return loadWith(file, std::move(source), std::nullopt, &strings);
}

} // namespace sp::load
