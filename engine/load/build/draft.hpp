#pragma once

#include "engine/expr/compiler.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/xml/document.hpp"
#include "engine/scene/scene.hpp"

#include <functional>

namespace sp::load {

/// A scene while it is being built, with what every step of the loader needs.
struct Draft {
    Scene& scene;
    Reporter& reporter;
    expr::Symbols symbols{};
    /// The attributes that read `mouse.wheel`.
    std::vector<Attribute> wheelUses{};
    /// The attributes that read some object's `hover`, with that object's kind.
    std::vector<std::pair<KindId, Attribute>> hoverUses{};
    std::unordered_map<std::string_view, Index> easings{};
    /// For each `res` that has a live `vol` or an `if`, the address of the variable that holds its value.
    std::unordered_map<const Node*, Index> resourceVariables{};
    /// Null unless the load is for listing these.
    WrittenStrings* strings = nullptr;

    /// Runs `job` and reports what it throws as the attribute's fault. False if it threw.
    bool attempt(const Attribute& attribute, const std::function<void()>& job);

    /// Compiles an attribute by calling `steps` with a compiler. An empty expression if that fails.
    template <class Steps>
    expr::Expression compile(const Attribute& attribute, const expr::Site& site, Steps steps) {
        expr::Compiler compiler(scene.code, symbols, site);
        const bool compiles = attempt(attribute, [&] { steps(compiler); });
        notePointerUses(attribute);
        noteStringUses(attribute.line);
        return compiles ? compiler.finish() : expr::Expression{};
    }
    /// Adds to `strings`, if those are being listed.
    void noteString(std::string_view text, Line line, std::string_view variable = {}) const;
    /// Call after compiling an attribute, to add it to `hoverUses` and `wheelUses`.
    void notePointerUses(const Attribute& attribute);

    /// The value of an attribute that is a plain number, a jump, a colour or a choice. Nothing after an error.
    std::optional<double> literal(const Attribute& attribute);
    /// The same, for one that may be absent.
    double literalOr(const Attribute* attribute, double otherwise);
    /// A number or an expression.
    Argument number(const Attribute& attribute, const expr::Site& site);
    /// A number, or an expression that can be worked out at load, whatever its attribute allows. Nothing after an
    /// error.
    std::optional<double> constantNumber(const Attribute& attribute);
    /// Adds an attribute that has been compiled to Scene::liveValues, and gives the argument that stands for it.
    Argument liveValue(const Attribute& attribute, expr::Expression code, const ValueType& type);
    /// Index into Scene::easings; none for `linear`, or after an error.
    Index easing(const Attribute& attribute);
    /// Reports a name that a variable or a counter cannot have.
    bool isGoodVariableName(const Attribute& id);
    /// The state of `kind` that an attribute names, or none after an error.
    StateId state(const Attribute& attribute, KindId kind);
    /// Valid until another command is given clauses.
    Clauses& clausesOf(Command& command);
    /// Reports a jump, with a hint at the attribute that its name is often mistaken for.
    void reportJump(const Attribute& attribute, std::string_view cause, Severity severity = Severity::Error);

private:
    /// Notes what the attribute that has just been compiled gives to `tr`, and the strings that it assigns.
    void noteStringUses(Line line);
    std::optional<double> plainNumber(const Attribute& attribute, double value);
};

} // namespace sp::load
