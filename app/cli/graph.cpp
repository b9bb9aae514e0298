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
    for (const char c : printable(text, 120)) {
        if (c == '"' || c == '\\')
            out += '\\';
        out += c == '&' ? std::string("&amp;") : std::string(1, c);
    }
    return out + '"';
}

/// What sets a command off: `click right`, `time 3000 ms`, `key Space if x > 5`, `when lives == 0`.
std::string describe(const Scene& scene, const Command& command) {
    const Clauses& clauses = scene.clausesOf(command);
    std::string text(name(command.tag));
    for (const Argument& argument : command.arguments().of(scene.arguments)) {
        if (argument.attr == Attr::Tm && argument.isConstant())
            text += ' ' + formatNumber(argument.value) + " ms";
    }
    if (command.tag == Tag::Key)
        text.append(" ").append(name(clauses.key));
    if (clauses.button != Button::Left)
        text.append(" ").append(buttonNames[ordinal(clauses.button)]);
    if (clauses.condition)
        text += (command.tag == Tag::When ? " " : " if ") + printable(scene.conditionTexts[clauses.conditionText], 40);
    if (clauses.chance)
        text += clauses.chance->isConstant() ? ", p " + formatNumber(clauses.chance->value) : ", p";
    return text;
}

bool hasEdges(const Scene& scene, StateId state) {
    return std::ranges::any_of(scene.states[state].commands.of(scene.commands), [&](const Command& command) {
        const Clauses& clauses = scene.clausesOf(command);
        return command.go != none || clauses.otherwise != none || clauses.targetState != none || clauses.link != none;
    });
}

/// The states that are worth a node. Commands outside states are held as a state with no name, which gets one only if
/// an arrow starts there.
std::vector<StateId> nodesOf(const Scene& scene, const Kind& kind) {
    std::vector<StateId> nodes;
    for (const StateId state : kind.states) {
        if (state != kind.common && (!scene.stateName(state).empty() || hasEdges(scene, state)))
            nodes.push_back(state);
    }
    if (kind.common != none && hasEdges(scene, kind.common))
        nodes.push_back(kind.common);
    return nodes;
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
            else
                line("  scene{} [shape=folder, style=solid, color=red, label={}];", number_,
                     label(scenes_[number_]->files.front().path().name()));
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

    [[nodiscard]] std::string node(StateId state) const { return fmt::format("s{}_{}", number_, Index(state)); }

    void drawScene(const Scene& scene) {
        line("  subgraph cluster_{} {{\n    label={};", number_, label(scene.title));
        if (scenes_.size() > 1 || !scene.links.empty())
            line("    scene{} [shape=folder, style=solid, label={}];", number_, label(scene.file.name()));
        std::vector<bool> drawn(scene.kinds.size());
        for (const ObjectId object : scene.objects.ids()) {
            const KindId id = scene.objects[object].kind;
            if (!drawn[id] && !nodesOf(scene, scene.kinds[id]).empty())
                drawStates(scene, object);
            drawn[id] = true;
        }
        line("  }}");
        for (const StateId state : scene.states.ids()) {
            const State& from = scene.states[state];
            if (!drawn[from.kind])
                continue;
            for (const RangeOf<CommandId> outermost : {from.listed(), from.whens}) {
                for (const Command& command : outermost.of(scene.commands))
                    drawEdges(scene, state, command, "");
            }
        }
    }

    void drawStates(const Scene& scene, ObjectId first) {
        const Kind& kind = scene.kindOf(first);
        std::string title =
            kind.id.empty() ? fmt::format("line {}", scene.sources.locate(kind.line).line) : scene.idOf(first);
        for (std::size_t at = 0; (at = title.find("[0]", at)) != std::string::npos;)
            title.replace(at, 3, "[i]");
        line("    subgraph cluster_{}_{} {{", number_, Index(first));
        line("      label={}; style=rounded; color=gray;",
             label(kind.label.empty() ? title : title + ": " + kind.label));
        for (const StateId state : nodesOf(scene, kind)) {
            if (const std::string_view id = scene.stateName(state); id.empty())
                line(R"(      {} [label="{}", style="rounded,dotted"];)", node(state),
                     state == kind.common ? "any state" : "always");
            else
                line("      {} [label={}{}];", node(state), label(id), state == kind.start ? ", peripheries=2" : "");
        }
        line("    }}");
    }

    /// `cause` tells of the commands that hold this one, as in `click: `.
    void drawEdges(const Scene& scene, StateId state, const Command& command, const std::string& cause) {
        const Clauses& clauses = scene.clausesOf(command);
        const std::string text = cause + describe(scene, command);
        if (command.go != none)
            line("  {} -> {} [label={}];", node(state), node(command.go), label(text));
        if (clauses.otherwise != none)
            line("  {} -> {} [label={}];", node(state), node(clauses.otherwise),
                 label(fmt::format("{}{}, else", cause, name(command.tag))));
        if (clauses.targetState != none)
            line("  {} -> {} [label={}, style=dashed];", node(state), node(clauses.targetState), label(text));
        if (clauses.link != none) {
            const auto next = std::ranges::find(scenes_, &library_.load(scene.links[clauses.link].file));
            line("  {} -> scene{} [label={}, style=bold];", node(state), next - scenes_.begin(), label(text));
        }
        for (const Command& nested : clauses.nested.of(scene.commands))
            drawEdges(scene, state, nested, text + ": ");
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
