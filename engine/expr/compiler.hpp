#pragma once

#include "engine/expr/code.hpp"
#include "engine/expr/cursor.hpp"
#include "engine/expr/symbols.hpp"

namespace sp::expr {

/// An object, or a group of them, as the code so far has located it.
struct Place {
    Index scope = sceneScope;
    Source source = Source::Fixed;
    Index offset = 0;
};

enum class Stage : std::uint8_t {
    Start,   ///< before there is a world: only constants, `i` and functions
    Playing, ///< everything
};

/// Whether a variable may not have this name, because expressions use it for something else.
bool isReservedWord(std::string_view name);

/// Takes `<`, `>=` or the like, if one comes next.
std::optional<Op> takeComparison(Cursor& cursor);

/// Compiles one expression, as evaluated by the objects of one scope. Every step throws Error at a fault.
class Compiler {
public:
    Compiler(Code& code, Symbols& symbols, Index scope, Stage stage = Stage::Playing);

    void number(std::string_view text);
    /// A number or a state; true for a state.
    bool numberOrState(std::string_view text);
    /// `a += 1; #b.c = 2`
    void assignments(std::string_view text);
    /// An `obj` attribute, such as `card[k].label`. With `group`, a `count` left without an index means all of them.
    Place object(std::string_view path, std::vector<Dimension>* group = nullptr);

    // The pieces from which a tree of `if` elements is put together.
    [[nodiscard]] Place self() const;
    void read(Op op, const Place& place, Index which = 0);
    void read(const Place& place, Field field);
    void constant(double value);
    void stateName(Index scope, std::string_view name);
    void emit(Op op, double value = 0);
    /// Emits And or Or, to be closed by `land` once the right-hand side is compiled.
    Index branch(Op op);
    void land(Index branch);

    Expression finish();

private:
    /// What a part of an expression yields.
    struct Value {
        enum class Type : std::uint8_t { Number, State, QuotedName } type = Type::Number;
        Index scope = none; ///< whose state
        std::string_view name{};
    };
    class Nested;
    using Operand = Value (Compiler::*)();

    // compiler.cpp: operators and functions
    Value whole(std::string_view text);
    Value logic(std::string_view keyword, Op op, Operand side);
    Value arithmetic(std::optional<Op> (*takeOperator)(Cursor&), Operand side);
    Value disjunction();
    Value conjunction();
    Value negation();
    Value comparison();
    Value sum();
    Value product();
    Value unary();
    Value primary();
    void call(std::string_view function);
    void compareStates(const Value& left, const Value& right);
    static void requireNumber(const Value& value);
    std::optional<Index> index(Index count);
    void assignment();

    // names.cpp: objects, their fields and variables
    Value operand(Op variableOp);
    Value ownName(std::string_view word, Op variableOp);
    Value memberOf(const Place& owner, std::string_view word, Op variableOp);
    void variable(const Place& owner, std::string_view word, Index slot, Op variableOp);
    Place reference(std::string_view* lastWord);
    Place descend(const std::optional<Place>& from, std::string_view id, std::vector<Dimension>* group);
    Place pick(Place place, std::vector<Dimension>* group);
    Place enclosing(Index scope);
    Place ancestor();
    [[nodiscard]] Index scopeDeclaring(Space space, std::string_view word) const;
    [[nodiscard]] bool isWithin(Index scope) const;
    [[nodiscard]] std::string describe(Index scope) const;
    void requireState(Index scope, std::string_view name);
    void requirePlaying(std::string_view what) const;

    Code& code_;
    Symbols& symbols_;
    Index scope_;
    Stage stage_;
    Expression expression_;
    Cursor cursor_;
    std::size_t depth_ = 0;
    /// Nothing before this may be merged with what follows, because a branch lands here.
    Index fence_;
};

} // namespace sp::expr
