#pragma once

#include "engine/math/easing.hpp"
#include "engine/scene/command.hpp"
#include "engine/scene/resource.hpp"
#include "engine/scene/translation.hpp"
#include "engine/text/styled_text.hpp"

#include <map>

namespace sp {

/// The input that some commands answer.
struct Hearing {
    /// Tag::Click stands for the left button alone.
    TagSet lists;
    EnumSet<Button, std::uint8_t> buttons{};
    /// In a search for who answers: an object with `scroll` does too.
    bool scrolling = false;
};

struct State {
    /// Index into Scene::stateNames.
    Index name = 0;
    TagSet lists;
    /// All its commands: first those in its lists, then its `when`s, and then those that other commands hold.
    RangeOf<CommandId> commands;
    RangeOf<CommandId> whens;
    /// The arguments of all its commands.
    Range arguments;
    /// With that of the commands that hold in every state.
    Hearing hears;
    KindId kind = none;
    Line line = 0;
    /// Of its commands as they are written, so that a saved game can tell whether they have been edited.
    std::uint64_t digest = 0;

    [[nodiscard]] RangeOf<CommandId> listed() const { return {commands.first, whens.first - commands.first}; }
};

/// A `var` element.
struct Variable {
    std::string name;
    expr::Type type = expr::Type::Number;
    bool isList = false;
    /// It is live, or some `tween` changes it.
    bool isBindable = false;
    /// Among those of its object.
    Range slots;
    /// In Scene::arguments: one for all its slots, or one for each.
    Range starts;
    Line line = 0;
    bool isLasting = false;

    /// As a trace gives it: `score`, `got[3]`.
    [[nodiscard]] std::string nameOf(Index item) const;
};

/// What one `obj` element says, shared by all the objects that its `count` makes.
struct Kind {
    std::string id;
    std::string label;
    Line line = 0;
    /// How many elements begin before its own in the file, by which the window finds it to write to.
    Index element = none;
    /// How many objects one of these is, with its descendants.
    Index family = 1;
    bool counted = false;
    bool keep = false;
    Cursor cursor = Cursor::Hand;
    /// An expression reads its `over`.
    bool tracksOver = false;
    /// If it starts straight below the centre of its circle, how far.
    std::optional<Argument> hangs;
    /// Its starting values, in Scene::arguments.
    Range properties;
    /// The properties that anything sets, and those of them that are live or tweened at some time.
    PropertySet settable;
    PropertySet bindable;
    Range variables;
    /// The slots of its variables, and of the hidden ones after them.
    Index slots = 0;
    RangeOf<StateId> states;
    StateId start = none;
    /// The commands that stand beside its states and hold in all of them, as a state that is never entered.
    StateId common = none;
    RangeOf<CommandId> commands;
    /// The lists that any of its states has, and those of them with a curved command.
    TagSet lists;
    TagSet curvedLists;
    /// Of its attributes as they are written.
    std::uint64_t digest = 0;
};

/// Objects are in file order, each before its children.
struct Object {
    KindId kind = none;
    ObjectId parent = none;
    /// Its `i`.
    Index member = 0;
    Index firstVariable = 0;
    /// Seeds this object's random stream, so that adding an object changes no other's. It is a hash of its id, or of
    /// its rank among the siblings that have none.
    std::uint64_t salt = 0;
};

/// A `text` attribute.
struct Phrase {
    /// Literal text, then perhaps an `{expression}`, compiled to yield a string.
    struct Part {
        std::string literal;
        expr::Expression value;
    };

    /// What a saved game knows it by.
    std::string written;
    std::vector<Part> parts;
    /// Each part's literal text as `rich` reads it. Empty if none has a bracket.
    std::vector<text::StyledText> richLiterals;
    /// In Scene::wordings: one for each translation that has a target for it, in their order.
    Range wordings;
    Line line = 0;
};

/// An attribute in braces.
struct LiveValue {
    Index code = none;
    /// What its result has to be. Form::Text is a string variable.
    ValueType type;
    /// As written, name and all: `x="{mouse.x}"`.
    std::string text;
    /// The arguments of its element.
    Range siblings;
    Line line = 0;
};

/// A `scene` action.
struct Link {
    files::Path file;
    Argument restart;
    Argument fade;
    Line line = 0;
};

/// One of the actions in requestAttrs, which is the `attr` of its argument.
struct Request {
    Argument argument;
    /// For `load`.
    Argument fade{};
};

/// An `init` that gives `x` or `y`.
struct Placing {
    CommandId command;
    /// As in Kind.
    Index element;
};

/// An expression from an input file: what it expects, or an index in a name.
struct Question {
    expr::Expression expression;
    /// Why it means nothing in this scene, if it does not.
    std::string fault;
};

/// A loaded scene, with every name resolved to an index. It never changes.
struct Scene {
    /// Kind 0 is the scene itself: it has the shared variables, and no object.
    static constexpr KindId sharedKind{0};

    files::Path file;
    /// The same for all the ways to write that path.
    files::Path identity;
    std::string title;
    /// Its `game` and `autosave`; empty and none without them.
    std::string game;
    Index autosave = none;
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
    /// In file order, which is their order of precedence.
    std::vector<Translation> translations;
    std::vector<Wording> wordings;
    std::vector<Phrase> translatedPhrases;
    std::vector<LiveValue> liveValues;
    std::vector<Link> links;
    std::vector<Request> requests;
    std::vector<Placing> placings;
    /// By their text.
    std::map<std::string, Question, std::less<>> questions;
    Table<ResourceId, Resource> resources;
    std::vector<ResourceId> soundsWithLiveLevels;
    std::vector<std::string> stateNames;
    /// Conditions in words, for showing what a process waits for.
    std::vector<std::string> conditionTexts;
    expr::Code code;
    std::vector<std::string> literals;
    /// For a picture whose id is only known while playing.
    std::map<std::string, ResourceId, std::less<>> picturesById;
    Index variableSlots = 0;
    /// How many `each` commands there are.
    Index counters = 0;
    /// The commands that any object has, and the properties that any sets.
    TagSet lists;
    PropertySet settable;
    /// Present if the scene has text, or a placeholder to label.
    std::shared_ptr<const text::Font> defaultFont;
    /// Something asks what is under the pointer, so it has to be worked out.
    bool tracksHover = false;
    /// It writes saved games or lasting variables; and it does that or reads them.
    bool stores = false;
    bool usesStore = false;
    bool readsLocale = false;
    /// Some object has `cursor="none"`.
    bool hidesCursor = false;
    /// Those that some `key` has a `repeat` for.
    std::vector<Key> repeatedKeys;
    Sources sources;

    [[nodiscard]] const Kind& kindOf(ObjectId object) const { return kinds[objects[object].kind]; }
    /// The object and its descendants.
    [[nodiscard]] RangeOf<ObjectId> familyOf(ObjectId object) const { return {object, kindOf(object).family}; }
    /// Null for none, which is linear.
    [[nodiscard]] const Easing* easing(Index index) const { return index == none ? nullptr : &easings[index]; }
    [[nodiscard]] const Sheet& sheet(ResourceId id) const { return *std::get_if<Sheet>(&resources[id].content); }
    /// Those of each sheet in turn.
    [[nodiscard]] std::vector<picture::SharedPicture> pictures() const;
    /// `id` may be none, or a font that did not load.
    [[nodiscard]] const text::Font& font(ResourceId id) const;
    /// Null for a sound that did not load.
    [[nodiscard]] const std::shared_ptr<const Sound>* sound(ResourceId id) const {
        return std::get_if<std::shared_ptr<const Sound>>(&resources[id].content);
    }
    /// Empty clauses for a command that has none.
    [[nodiscard]] const Clauses& clausesOf(const Command& command) const {
        return command.clauses == none ? noClauses : clauses[command.clauses];
    }
    [[nodiscard]] bool isLive(const Variable& variable) const {
        return arguments[variable.starts.first].sort == Argument::Sort::Live;
    }
    [[nodiscard]] std::string_view stateName(StateId state) const;
    /// None if the kind has no such state.
    [[nodiscard]] StateId stateNamed(const Kind& kind, std::string_view name) const;
    /// The first command of one of a state's lists, or none.
    [[nodiscard]] CommandId headOf(StateId state, Tag list) const;
    /// As a trace gives it: `card[3].label`. Empty if it has no id.
    [[nodiscard]] std::string idOf(ObjectId object) const;
};

} // namespace sp
