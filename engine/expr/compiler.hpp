#pragma once

#include "engine/expr/functions.hpp"
#include "engine/expr/lexer.hpp"
#include "engine/expr/symbols.hpp"

namespace sp::expr {

/// An object, or a group of them, as the code so far has located it.
struct Place {
    Index scope = sceneScope;
    Source source = Source::Fixed;
    /// Added to the object that `source` gives.
    Index offset = 0;

    bool operator==(const Place&) const = default;
};

/// When an expression is evaluated, which decides what it may use.
enum class Stage : std::uint8_t {
    Start,   ///< before there is a world: only constants, `i` and functions
    Command, ///< once, by a command: everything
    Text,    ///< whenever it may have changed: not the counter of an `each`
    Live,    ///< the same, and it must have one value at a time: no `rand` either
};

/// The `as` of an `each`.
struct Counter {
    std::string_view name;
    Index number;
};

/// Where an expression stands.
struct Site {
    /// Of the objects that evaluate it.
    Index scope = sceneScope;
    Stage stage = Stage::Command;
    /// Of the object that `self` names, if that is another.
    Index asker = none;
    /// Those of the `each` commands round it, outermost first.
    std::span<const Counter> counters{};
    /// In an `each`'s own attributes: its `as`, which has no value yet.
    std::string_view comingCounter{};
};

/// Whether a variable may not have this name. These are the words that the first release kept for itself; any later
/// word gives way to a variable, so that adding one never breaks a scene.
bool isReservedWord(std::string_view name);

/// Takes `<`, `>=` or the like, if one comes next.
std::optional<Op> takeComparison(Lexer& lexer);

/// Compiles one expression. Every step throws Error at a fault.
class Compiler {
public:
    Compiler(Code& code, Symbols& symbols, const Site& site);

    // Each of these compiles the whole of `text`: one that has to be a number, a string, or either.
    void number(std::string_view text);
    void string(std::string_view text);
    Type value(std::string_view text);
    /// Any value, as the string that text shows for it.
    void display(std::string_view text);
    /// A string, as it is.
    void literalString(std::string text) { literal(std::move(text)); }
    /// `a += 1; #b.c = 2`
    void assignments(std::string_view text);
    /// The address of a variable that can be assigned. Returns its place in Symbols::variables.
    Index variableAddress(std::string_view text);
    /// An `obj` attribute, such as `card[k].label`. With `group`, a `count` left without an index means all of them.
    Place object(std::string_view path, std::vector<Dimension>* group = nullptr);

    // The pieces from which a tree of `if` elements is put together.
    [[nodiscard]] Place self() const;
    void read(Op op, const Place& place, Index slot = 0);
    void read(const Place& place, Property property);
    void read(const Place& place, Fact fact);
    void constant(double value);
    void stateName(Index scope, std::string_view name);
    void emit(Op op, double value = 0);
    /// Emits an Op that skips, to be closed by `land` once what it skips is compiled.
    Index branch(Op op);
    void land(Index branch);

    Expression finish();

private:
    /// What a part of an expression yields.
    struct Value {
        Type type = Type::Number;
        /// For a number: it is 0 or 1 already.
        bool isTruth = false;
        /// For `st`, which is the number of a name until a string is needed: whose state it is.
        Index stateOf = none;
        /// For a string in quotes: its instruction.
        Index literal = none;
        /// For a variable: its place in Symbols::variables.
        Index variable = none;
    };
    enum class Access : std::uint8_t { Read, Address };
    /// Counts a level of nesting for as long as it lives.
    class Nested {
    public:
        explicit Nested(Compiler& compiler);
        Nested(const Nested&) = delete;
        Nested& operator=(const Nested&) = delete;
        ~Nested() { --depth_; }

    private:
        std::size_t& depth_;
    };

    // compiler.cpp: code and types
    Value whole(std::string_view text);
    Value literal(std::string text);
    std::optional<Index> index(Index count);
    static void requireNumber(const Value& value);
    /// Turns a state into its name, so that the value is on the stack of its type.
    Type settle(const Value& value);
    void toString(const Value& value);
    void toStrings(const Value& left, const Value& right);

    // operators.cpp
    Value logic(std::string_view keyword, Op op, Value (Compiler::*side)());
    Value disjunction();
    Value conjunction();
    Value negation();
    Value comparison();
    void compareStrings(const Value& left, const Value& right);
    Value sum();
    Value product();
    Value unary();
    Value primary();
    void refuseBareColor() const;
    void assignment();

    // calls.cpp: functions
    Value call(std::string_view name);
    Value plainCall(std::string_view name);
    Value apply(std::string_view name, Types given);
    void extremeCall(const Function& function);
    Value choice();
    Value listCall(const Function& function);
    void objectCall(const Function& function);
    template <class Body>
    void query(Query sort, const Place& first, std::span<const Dimension> group, Body body);

    // names.cpp: variables, properties and the other operands
    Value operand(Access access);
    std::optional<Value> inheritedBySelf(Access access);
    Value ownName(std::string_view word, Access access);
    std::optional<Value> builtInName(std::string_view word);
    std::string adviceOnUnknown(std::string_view word);
    Value memberOf(const Place& owner, std::string_view word, Access access);
    Value variable(const Place& owner, std::string_view word, Index symbol, Access access);
    void requireState(Index scope, std::string_view name);
    void requirePlaying(std::string_view what) const;
    void requireObject(std::string_view what) const;

    // paths.cpp: objects
    Place reference(std::string_view* lastWord, std::vector<Dimension>* group = nullptr);
    Place descend(const std::optional<Place>& from, std::string_view id, std::vector<Dimension>* group);
    Place pick(Place place, std::vector<Dimension>* group);
    Place enclosing(const Place& from, Index scope);
    Place ancestor(const Place& from);
    [[nodiscard]] Place asker() const;
    [[nodiscard]] Index scopeDeclaring(Space space, std::string_view word) const;
    [[nodiscard]] bool isWithin(Index scope) const;
    [[nodiscard]] std::string describe(Index scope) const;

    Code& code_;
    Symbols& symbols_;
    Site site_;
    Expression expression_;
    Lexer lexer_;
    std::size_t depth_ = 0;
    /// Nothing before this may be merged with what follows, because a branch lands here.
    Index fence_;
    /// A list may be named without an index here, as in `len(list)`.
    bool takesWholeList_ = false;
};

} // namespace sp::expr
