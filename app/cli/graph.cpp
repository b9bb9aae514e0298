#include "app/cli/commands.hpp"
#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
#include "engine/base/text.hpp"
#include "engine/load/library.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sp::app {
namespace {

/// A DOT string in which quotes, backslashes and entities are only text.
std::string label(std::string_view text) {
    std::string out = "\"";
    for (const char c : printable(text, 80)) {
        if (c == '"' || c == '\\')
            out += '\\';
        out += c == '&' ? std::string("&amp;") : std::string(1, c);
    }
    return out + '"';
}

/// What sets a command off: `click`, `time 3000 ms`, `key Space if x > 5`.
std::string describe(const Scene& scene, const Command& command) {
    const Clauses& clauses = scene.clausesOf(command);
    std::string text(name(command.tag));
    for (const Argument& argument : command.arguments().of(scene.arguments)) {
        if (argument.attr == Attr::Tm && argument.isConstant())
            text += ' ' + formatNumber(argument.value) + " ms";
    }
    if (command.tag == Tag::Key)
        text += ' ' + std::string(name(clauses.key));
    if (clauses.condition)
        text += " if " + printable(scene.conditionTexts[clauses.conditionText], 40);
    if (clauses.chance)
        text += clauses.chance->isConstant() ? ", p " + formatNumber(clauses.chance->value) : ", p";
    return text;
}

/// One chart for each `obj` element, however many objects its count makes.
class Charts {
public:
    explicit Charts(load::Library& library, const std::filesystem::path& file)
        : library_(library), scenes_(library.loadAll(file)) {}

    std::string draw() {
        line("digraph scene {{\n  rankdir=LR; fontname=sans; compound=true;");
        line("  node [shape=box, style=rounded, fontname=sans]; edge [fontname=sans, fontsize=10];");
        for (number_ = 0; number_ < scenes_.size(); ++number_) {
            if (scenes_[number_]->scene)
                drawScene(*scenes_[number_]->scene);
        }
        line("}}");
        return out_;
    }

private:
    template <class... Values>
    void line(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(std::back_inserter(out_), format, std::forward<Values>(values)...);
        out_ += '\n';
    }

    [[nodiscard]] std::string node(StateId state) const { return fmt::format("s{}_{}", number_, state); }

    void drawScene(const Scene& scene) {
        line("  subgraph cluster_{} {{\n    label={};", number_, label(scene.title));
        if (scenes_.size() > 1)
            line("    scene{} [shape=folder, style=solid, label={}];", number_, label(scene.file.name()));
        std::vector<bool> drawn(scene.kinds.size());
        for (const ObjectId object : scene.objects.ids()) {
            const KindId id = scene.objects[object].kind;
            if (!drawn[id] && scene.kinds[id].states.count > 0)
                drawStates(scene, object);
            drawn[id] = true;
        }
        line("  }}");
        for (const StateId state : scene.states.ids()) {
            for (const Command& command : scene.states[state].commands.of(scene.commands)) {
                if (drawn[scene.states[state].kind])
                    drawEdges(scene, state, command);
            }
        }
    }

    void drawStates(const Scene& scene, ObjectId first) {
        const Kind& kind = scene.kindOf(first);
        std::string title =
            kind.id.empty() ? fmt::format("line {}", scene.sources.locate(kind.line).line) : scene.idOf(first);
        for (std::size_t at = 0; (at = title.find("[0]", at)) != std::string::npos;)
            title.replace(at, 3, "[i]");
        line("    subgraph cluster_{}_{} {{", number_, first);
        line("      label={}; style=rounded; color=gray;",
             label(kind.label.empty() ? title : title + ": " + kind.label));
        for (StateId state = kind.states.first; state != kind.states.end(); ++state)
            line("      {} [label={}{}];", node(state), label(scene.stateName(state)),
                 state == kind.start ? ", peripheries=2" : "");
        line("    }}");
    }

    void drawEdges(const Scene& scene, StateId state, const Command& command) {
        const Clauses& clauses = scene.clausesOf(command);
        if (command.go != none)
            line("  {} -> {} [label={}];", node(state), node(command.go), label(describe(scene, command)));
        if (clauses.otherwise != none)
            line(R"(  {} -> {} [label="{}, else"];)", node(state), node(clauses.otherwise), name(command.tag));
        if (clauses.targetState != none)
            line("  {} -> {} [label={}, style=dashed];", node(state), node(clauses.targetState),
                 label(describe(scene, command)));
        if (clauses.link != none) {
            const auto next = std::ranges::find(scenes_, &library_.load(scene.links[clauses.link].file));
            line("  {} -> scene{} [label={}, style=bold];", node(state), next - scenes_.begin(),
                 label(describe(scene, command)));
        }
    }

    load::Library& library_;
    std::vector<const Loaded*> scenes_;
    std::size_t number_ = 0;
    std::string out_;
};

} // namespace

bool graph(const std::filesystem::path& scene) {
    const std::filesystem::path file = orBundled(scene);
    load::Library library;
    const Diagnostics diagnostics = library.check(file);
    writeMessages(diagnostics.text());
    if (library.has(file))
        writeResult(Charts(library, file).draw());
    return !diagnostics.hasErrors();
}

} // namespace sp::app
