#pragma once

#include "engine/math/easing.hpp"
#include "engine/scene/command.hpp"
#include "engine/scene/resource.hpp"

namespace sp {

struct State {
    /// Index into Scene::stateNames.
    Index name = 0;
    TagSet lists;
    RangeOf<CommandId> commands;
    /// The arguments of all its commands.
    Range arguments;
    KindId kind;
    Line line = 0;
};

struct Variable {
    std::string name;
    Argument start;
    Line line = 0;
    /// How many its `var` element makes from this one on.
    Index rest = 1;
};

enum class Cursor : std::uint8_t { Hand, Arrow };
enum class Hit : std::uint8_t { Rect, Pixel };

/// What one `obj` element says, shared by all the objects that its `count` makes.
struct Kind {
    std::string id;
    std::string label;
    Line line = 0;
    /// How many objects one of these is, with its descendants.
    Index family = 1;
    bool counted = false;
    bool keep = false;
    Cursor cursor = Cursor::Hand;
    bool showsText = false;
    /// If it starts straight below the centre of its circle, how far.
    std::optional<Argument> hangs;
    Range properties;
    Range variables;
    /// Its variables, and the hidden ones after them.
    Index slots = 0;
    RangeOf<StateId> states;
    StateId start = none;
    RangeOf<CommandId> commands;
    /// The lists that any of its states has, and those of them with a curved command.
    TagSet lists;
    TagSet curvedLists;
};

/// Objects are in file order, each before its children.
struct Object {
    KindId kind;
    ObjectId parent = none;
    /// Its `i`.
    Index member = 0;
    Index firstVariable = 0;
    /// Makes its luck its own: a hash of its id, or of its rank among its siblings that have none.
    std::uint64_t salt = 0;
};

/// A `text` attribute.
struct Phrase {
    /// Literal text, then perhaps an `{expression}`.
    struct Part {
        std::string literal;
        expr::Expression value;
        bool isState = false;
    };

    std::vector<Part> parts;
    expr::Aspects reads;
    Line line = 0;
};

/// A `scene` action.
struct Link {
    files::Path file;
    Argument restart;
    Line line = 0;
};

/// A loaded scene, with every name resolved to an index. It never changes.
struct Scene {
    /// Kind 0 is the scene itself: it has the shared variables, and no object.
    static constexpr KindId sharedKind{0};

    files::Path file;
    std::string title;
    Index width = 800;
    Index height = 600;
    Color background{0, 0, 0};

    Table<ObjectId, Object> objects;
    Table<KindId, Kind> kinds;
    Table<StateId, State> states;
    Table<CommandId, Command> commands;
    std::vector<Argument> arguments;
    std::vector<Clauses> clauses;
    std::vector<CommandId> jumps;
    std::vector<Target> targets;
    std::vector<Variable> variables;
    std::vector<Easing> easings;
    std::vector<Phrase> phrases;
    std::vector<Link> links;
    Table<ResourceId, Resource> resources;
    std::vector<std::string> stateNames;
    /// Conditions in words, for showing what a process waits for.
    std::vector<std::string> conditionTexts;
    expr::Code code;
    Index variableSlots = 0;
    /// Present if the scene has text, or a placeholder to label.
    std::shared_ptr<const Font> defaultFont;
    /// Something asks what is under the pointer, so it has to be worked out.
    bool tracksHover = false;
    Sources sources;

    [[nodiscard]] const Kind& kindOf(ObjectId object) const { return kinds[objects[object].kind]; }
    [[nodiscard]] const Sheet& sheet(ResourceId id) const { return *std::get_if<Sheet>(&resources[id].content); }
    /// Those of each sheet in turn.
    [[nodiscard]] std::vector<picture::SharedPicture> pictures() const;
    /// `id` may be none, or a font that did not load.
    [[nodiscard]] const Font& font(ResourceId id) const;
    /// Null for a sound that did not load.
    [[nodiscard]] const std::shared_ptr<const Sound>* sound(ResourceId id) const {
        return std::get_if<std::shared_ptr<const Sound>>(&resources[id].content);
    }
    /// Empty clauses for a command that has none.
    [[nodiscard]] const Clauses& clausesOf(const Command& command) const {
        return command.clauses == none ? noClauses : clauses[command.clauses];
    }
    [[nodiscard]] std::string_view stateName(StateId state) const;
    /// As a trace gives it: `card[3].label`. Empty if it has no id.
    [[nodiscard]] std::string idOf(ObjectId object) const;
};

} // namespace sp
