#include "engine/load/build/variables.hpp"

#include "engine/load/build/phrases.hpp"
#include "engine/load/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace sp::load {

using expr::Space;
using expr::Type;

namespace {

/// The attribute of a `res` that has to be kept current, or null.
const Attribute* followedBy(const Node& resource) {
    return resource.value(Attr::Level).starts_with('{') ? resource.find(Attr::Level) : resource.find(Attr::If);
}

} // namespace

Variables::Variables(Draft& draft, const Node& root) : draft_(draft) {
    draft.scene.kinds.emplace_back();
    root.forEachChild([&](const Node& node) {
        if (node.tag == Tag::Var)
            declare(node, Scene::sharedKind);
        else if (node.tag == Tag::Res && followedBy(node) != nullptr)
            declareOfResource(node);
    });
}

void Variables::declare(const Node& node, KindId kind) {
    expr::Symbols& symbols = draft_.symbols;
    const Attribute& id = *node.find(Attr::Id);
    const bool isNamedWell = draft_.isGoodVariableName(id);
    if (symbols.find(kind, Space::Variable, id.value) || symbols.find(kind, Space::Constant, id.value))
        draft_.reporter.error(id, "duplicate id: there is already a variable of this name");
    const bool isLasting = readLasting(node, kind);
    if (const Attribute* const constant = node.find(Attr::Const); draft_.literalOr(constant, 0) != 0) {
        if (kind == Scene::sharedKind && node.find(Attr::Items) == nullptr && node.find(Attr::List) == nullptr)
            return declareConstant(node);
        draft_.reporter.error(*constant, "only a single variable of the whole scene can be const");
    }
    const std::optional<Index> length = lengthOf(node);
    if (isNamedWell)
        symbols.declare(kind, Space::Variable, id.value, nextIndex(symbols.variables));

    add(node, kind, id.value, length, node.value(Attr::Val).starts_with('{'));
    draft_.scene.variables.back().isLasting = isLasting;
}

bool Variables::readLasting(const Node& node, KindId kind) {
    const Attribute* const lasting = node.find(Attr::Lasting);
    if (draft_.literalOr(lasting, 0) == 0)
        return false;
    if (kind != Scene::sharedKind)
        draft_.reporter.error(*lasting, "only a shared variable can be lasting; move this one out of its object");
    else if (node.value(Attr::Val).starts_with('{') || draft_.literalOr(node.find(Attr::Const), 0) != 0)
        draft_.reporter.error(*lasting, "a live or const variable is never assigned, so it has nothing to remember");
    return true;
}

void Variables::declareOfResource(const Node& resource) {
    draft_.resourceVariables.emplace(&resource, draft_.scene.kinds[Scene::sharedKind].slots);
    add(resource, Scene::sharedKind, "", std::nullopt, true);
}

void Variables::add(const Node& node, KindId kind, std::string_view name, std::optional<Index> length, bool isLive) {
    Kind& owner = draft_.scene.kinds[kind];
    if (owner.variables.count++ == 0)
        owner.variables.first = nextIndex(draft_.scene.variables);
    draft_.symbols.variables.push_back({owner.slots, length, std::nullopt, isLive});
    draft_.scene.variables.push_back({std::string(name),
                                      Type::Number,
                                      length.has_value(),
                                      isLive,
                                      {owner.slots, length.value_or(1)},
                                      {},
                                      node.line});
    declarations_.push_back({&node, kind});
    owner.slots += length.value_or(1);
    if (owner.slots > limits::variables)
        draft_.reporter.refuse(node.line, "with counts there are more variables", limits::variables);
}

void Variables::declareConstant(const Node& node) {
    expr::Constant value = 0.0;
    if (const Attribute* const val = node.find(Attr::Val)) {
        const std::size_t before = draft_.scene.arguments.size();
        addStart(*val, val->value, Scene::sharedKind);
        const Argument start = draft_.scene.arguments.back();
        draft_.scene.arguments.resize(before);
        draft_.attempt(*val, [&] {
            value = start.isConstant()
                        ? expr::Constant(start.value)
                        : expr::evaluateConstant(&draft_.scene.code[start.code], draft_.symbols.literals);
        });
    }
    draft_.symbols.declare(expr::sceneScope, Space::Constant, node.value(Attr::Id),
                           nextIndex(draft_.symbols.constants));
    draft_.symbols.constants.push_back(std::move(value));
}

std::optional<Index> Variables::lengthOf(const Node& node) {
    const Attribute* const count = node.find(Attr::Items);
    const Attribute* const list = node.find(Attr::List);
    const Attribute* const val = node.find(Attr::Val);
    if (list != nullptr && (count != nullptr || val != nullptr))
        draft_.reporter.error(*list, R"(it gives the items and so their number; leave "val" and "count" out)");
    if (list == nullptr && count == nullptr)
        return std::nullopt;
    if (val != nullptr && val->value.starts_with('{'))
        draft_.reporter.error(*val, "a list cannot be live; give each object of a group a live variable of its own");
    const double length = list != nullptr ? static_cast<double>(splitItems(list->value).size())
                                          : draft_.constantNumber(*count).value_or(1);
    if (allows(Domain::Items, length))
        return static_cast<Index>(length);
    draft_.reporter.error(list != nullptr ? *list : *count,
                          list != nullptr ? fmt::format("it has more items than the limit of {}", limits::listItems)
                                          : "it " + complaint(Domain::Items, length));
    return 1;
}

/// A live variable may read others that are further down the file. Each waits on a stack for those whose type it needs.
void Variables::compileStarts() {
    enum class Progress : std::uint8_t { Untried, Waiting, Compiled };
    std::vector<expr::VariableSymbol>& symbols = draft_.symbols.variables;
    std::vector<Progress> progress(symbols.size());
    std::vector<Index> stack;
    for (const bool live : {true, false}) { // so the others are on top, in file order
        for (Index variable = nextIndex(symbols); variable-- > 0;) {
            if (symbols[variable].isLive == live)
                stack.push_back(variable);
        }
    }
    while (!stack.empty()) {
        const Index variable = stack.back();
        if (progress[variable] == Progress::Compiled) {
            stack.pop_back();
            continue;
        }
        const std::vector<Index> needed = tryStart(variable);
        progress[variable] = needed.empty() ? Progress::Compiled : Progress::Waiting;
        for (const Index other : needed) {
            if (progress[other] == Progress::Waiting)
                symbols[other].type = Type::Number; // a cycle, which is reported later
            else
                stack.push_back(other);
        }
    }
}

/// Compiles a first value, unless it reads live variables whose types are still unknown. Returns those.
std::vector<Index> Variables::tryStart(Index index) {
    Scene& scene = draft_.scene;
    const std::size_t code = scene.code.size();
    const std::size_t arguments = scene.arguments.size();
    const std::size_t liveValues = scene.liveValues.size();
    compileStart(index);
    if (!draft_.symbols.untypedReads.empty()) {
        scene.code.resize(code);
        scene.arguments.resize(arguments);
        scene.liveValues.resize(liveValues);
        return std::exchange(draft_.symbols.untypedReads, {});
    }
    const Type type = scene.variables[index].type;
    const std::optional<Type> assumed = std::exchange(draft_.symbols.variables[index].type, type);
    if (assumed && assumed != type)
        draft_.reporter.error(*declarations_[index].node->find(Attr::Val),
                              "this is a cycle: the value ends up following itself");
    return {};
}

void Variables::compileStart(Index index) {
    const auto [node, kind] = declarations_[index];
    Variable& variable = draft_.scene.variables[index];
    const Index first = nextIndex(draft_.scene.arguments);
    const Attribute* const val = node->find(Attr::Val);
    if (node->tag == Tag::Res) {
        addStartOfResource(*followedBy(*node));
    } else if (const Attribute* const list = node->find(Attr::List)) {
        std::vector<std::string_view> items = splitItems(list->value);
        items.resize(variable.slots.count);
        variable.type = addStart(*list, items.front(), kind);
        for (const std::string_view item : std::span(items).subspan(1)) {
            if (addStart(*list, item, kind) != variable.type)
                draft_.reporter.error(*list, "its items must be all numbers or all strings");
        }
    } else if (val == nullptr) {
        draft_.scene.arguments.emplace_back();
    } else if (val->value.starts_with('{')) {
        variable.type = addLiveStart(*val, kind);
    } else {
        variable.type = addStart(*val, oneValueOf(*val, variable.isList), kind);
    }
    variable.starts = {first, nextIndex(draft_.scene.arguments) - first};
}

/// Reports a `val` that has several values, and returns the one to go on with.
std::string_view Variables::oneValueOf(const Attribute& val, bool isList) {
    const std::vector<std::string_view> items = splitItems(val.value);
    const bool isDecimal =
        items.size() == 2 && val.value.find_first_not_of("+-\u2212,0123456789eE") == std::string_view::npos;
    if (items.size() > 1 && (isList || !isDecimal))
        draft_.reporter.add(isDecimal ? Severity::Warning : Severity::Error, val,
                            fmt::format(R"(this is one value, not {}; for several, write list={} and no "count")",
                                        items.size(), quote(val.value)));
    return items.size() == 1 || isDecimal ? val.value : items.front();
}

/// Whether a first value is plain words that name nothing, nor nearly so: a string whose quotes were forgotten.
bool Variables::isUnquotedString(std::string_view text, KindId kind) {
    const std::string_view word = text.substr(0, text.find(' '));
    expr::Symbols& symbols = draft_.symbols;
    return !word.empty() && std::ranges::all_of(text, [](char c) { return isWordByte(c) || c == ' '; }) &&
           !expr::isReservedWord(word) && word != "locale" && word != "true" && word != "false" &&
           !word.starts_with("‘") && symbols.nearestDeclaring(kind, Space::Variable, word) == none &&
           !symbols.find(expr::sceneScope, Space::Constant, word) &&
           symbols.hint(kind, Space::Variable, word, true).empty();
}

Type Variables::addStart(const Attribute& attribute, std::string_view text, KindId kind) {
    const expr::Site site{kind, expr::Stage::Start};
    // What starts like a number and has no string in it can only be a number, and gets the messages that numbers get.
    const bool startsAsNumber = text.find_first_of("+-.,0123456789") == 0 || text.starts_with("\u2212");
    if (startsAsNumber && text.find('\'') == std::string_view::npos) {
        Attribute item = attribute;
        item.value = text;
        draft_.scene.arguments.push_back(draft_.number(item, site));
        draft_.scene.arguments.back().attr = Attr::Val;
        return Type::Number;
    }
    const bool lacksQuotes = isUnquotedString(text, kind);
    Type type = lacksQuotes ? Type::String : Type::Number;
    const Index code =
        draft_
            .compile(attribute, site,
                     [&](expr::Compiler& compiler) {
                         if (lacksQuotes)
                             throw expr::Error("a string is written in single quotes: '" + printable(text, 40) + "'");
                         type = compiler.value(text);
                     })
            .start;
    draft_.scene.arguments.push_back(code == none ? Argument{}
                                                  : Argument{.sort = Argument::Sort::Computed, .code = code});
    return type;
}

Type Variables::addLiveStart(const Attribute& val, KindId kind) {
    Type type = Type::Number;
    const expr::Expression code = draft_.compile(val, {kind, expr::Stage::Live}, [&](expr::Compiler& compiler) {
        type = compiler.value(insideBraces(val.value).value_or(""));
    });
    draft_.scene.arguments.push_back(
        draft_.liveValue(val, code, {type == Type::Number ? Form::Number : Form::Text, Domain::Finite}));
    return type;
}

void Variables::addStartOfResource(const Attribute& attribute) {
    const bool isLevel = attribute.attr() == Attr::Level;
    const expr::Expression code =
        draft_.compile(attribute, {Scene::sharedKind, expr::Stage::Live}, [&](expr::Compiler& compiler) {
            compiler.number(isLevel ? insideBraces(attribute.value).value_or("") : attribute.value);
        });
    const ValueType type = isLevel ? ValueType(*attribute.rule) : ValueType{Form::Number, Domain::Finite};
    draft_.scene.arguments.push_back(draft_.liveValue(attribute, code, type));
    draft_.scene.arguments.back().value = isLevel ? Resource().level : 0;
}

} // namespace sp::load
