#include "engine/sim/run/explain.hpp"

#include "engine/sim/run/reader.hpp"

#include <algorithm>

namespace sp {
namespace {

/// A Reader that writes down what it reads, and draws no random numbers.
class NotingReader : public Reader {
public:
    using Reader::Reader;

    std::vector<std::string> notes;

    /// Evaluates some instructions, as far as they have a value.
    std::optional<double> run(std::vector<expr::Instruction> code) {
        code.emplace_back();
        const std::size_t stacked = strings().size();
        try {
            return expr::evaluate(code.data(), *this);
        } catch (const expr::Error&) {
            strings().shrinkTo(stacked);
            self_ = asker_ = subject_;
            queries_ = 0;
            return std::nullopt;
        }
    }

    void note(const std::string& name, const std::string& value) {
        const std::string words = name + " = " + value;
        if (queries_ == 0 && !name.empty() && std::ranges::count(notes, words) == 0 && notes.size() < mostNotes)
            notes.push_back(words);
    }
    double note(const std::string& name, double value) {
        note(name, formatNumber(value, 6));
        return value;
    }

    /// `#door`, as the expression would write it.
    [[nodiscard]] std::string reference(Index index) const {
        const std::string id = context_.scene.idOf(ObjectId(index));
        return id.empty() ? "parent" : '#' + printable(id, 60);
    }

    // The rest is for expr::evaluate.
    static double random() { return 0.5; }
    ObjectId beginQuery() {
        ++queries_;
        return Reader::beginQuery();
    }
    void endQuery(ObjectId outerAsker) {
        --queries_;
        Reader::endQuery(outerAsker);
    }
    double channel(Index index, Channel channel) {
        return note(member(index, name(propertyOf(channel))), Reader::channel(index, channel));
    }
    double property(Index index, Property property) {
        const double value = Reader::property(index, property);
        if (rowOf(property).type.form != Form::Color)
            return note(member(index, name(property)), value);
        std::string color;
        appendColor(color, fromNumber<Color>(value));
        note(member(index, name(property)), inQuotes(color));
        return value;
    }
    double fact(Index index, expr::Fact fact) {
        const double value = Reader::fact(index, fact);
        if (fact == expr::Fact::State)
            note(member(index, "st"), inQuotes(stateName(fromNumber<Index>(value))));
        else if (fact != expr::Fact::Visit)
            note(member(index, expr::factNames[ordinal(fact)]), value);
        return value;
    }
    double signal(expr::Signal signal) {
        return note(std::string(expr::signalNames[ordinal(signal)]), Reader::signal(signal));
    }
    void pushText(Index index) {
        Reader::pushText(index);
        note(member(index, "text"), inQuotes(strings().top()));
    }
    std::string_view locale() {
        note("locale", inQuotes(Reader::locale()));
        return Reader::locale();
    }
    bool isSaved(Index slot) { return note("saved(" + std::to_string(slot) + ')', Reader::isSaved(slot) ? 1 : 0) != 0; }
    double distance(Index other) { return note("dist(" + reference(other) + ')', Reader::distance(other)); }
    bool overlaps(Index other) {
        return note("overlaps(" + reference(other) + ')', Reader::overlaps(other) ? 1 : 0) != 0;
    }
    double variable(Index address) { return note(variableAt(address), Reader::variable(address)); }
    double sum(Index address, Index count) {
        const std::string item = variableAt(address);
        return note("sum(" + item.substr(0, item.rfind('[')) + ')', Reader::sum(address, count));
    }
    std::string_view string(Index address) {
        note(variableAt(address), inQuotes(Reader::string(address)));
        return Reader::string(address);
    }

private:
    static constexpr std::size_t mostNotes = 30;

    static std::string inQuotes(std::string_view text) { return '\'' + printable(text, 100) + '\''; }

    /// Empty inside a question about a group, whose members' values would be too many to read.
    [[nodiscard]] std::string member(Index object, std::string_view word) const {
        if (queries_ > 0)
            return {};
        return (object == subject_ || object == none ? "" : reference(object) + '.') + std::string(word);
    }

    /// Empty for one of the engine's own.
    [[nodiscard]] std::string variableAt(Index address) const {
        const Scene& scene = context_.scene;
        const auto after = std::ranges::upper_bound(scene.objects, address, {}, &Object::firstVariable);
        const ObjectId owner =
            after == scene.objects.begin() ? none : ObjectId(static_cast<Index>(after - scene.objects.begin() - 1));
        const VariableSlot slot = slotAt(scene, owner, address);
        const bool isNamed = slot.variable != nullptr && !slot.variable->name.empty();
        return isNamed ? member(owner, slot.variable->nameOf(slot.item)) : "";
    }

    ObjectId subject_ = self_;
    int queries_ = 0;
};

/// Notes the result of a question about a group, unless working out which group it is takes earlier instructions.
void noteQuery(NotingReader& reader, ObjectId self, std::span<const expr::Instruction> query) {
    constexpr std::array<const char*, 3> names = {"count(", "sum(", "first("};
    const expr::Instruction& head = query.front();
    if (head.source == expr::Source::Stack)
        return;
    const std::string first = reader.reference(head.object + (head.source == expr::Source::Fixed ? 0 : Index{self}));
    const std::string group = first.ends_with(']') ? first.substr(0, first.rfind('[')) : first;
    if (const std::optional<double> value = reader.run({query.begin(), query.end()}))
        reader.note(names[head.which] + group + ", ...)", *value);
}

} // namespace

std::string operandsOf(const Context& context, ObjectId self, expr::Expression expression) {
    Context apart(context.world, context.scratch, nullptr); // with a budget of its own
    NotingReader reader(apart, self, context.world.now);
    std::vector<expr::Instruction> code;
    for (const expr::Instruction* step = &context.scene.code[expression.start]; step->op != expr::Op::End;) {
        std::size_t length = 1;
        if (step->op == expr::Op::Query) { // its dimensions, a skip, and what that skips
            length += fromNumber<Index>(step->value);
            length += 1 + fromNumber<Index>(step[length].value);
            noteQuery(reader, self, {step, length});
        }
        code.insert(code.end(), step, step + length);
        if (step->op == expr::Op::And || step->op == expr::Op::Or)
            code.back() = {.op = expr::Op::SkipUnless}; // which drops the left side, and skips nothing
        step += length;
    }
    reader.run(std::move(code));
    std::string words;
    for (const std::string& note : reader.notes)
        words += (words.empty() ? "" : ", ") + note;
    return words;
}

std::optional<std::string> whyNot(Context& context, const Question& question) {
    if (!question.expression)
        return question.fault;
    std::string cause = "this does not hold";
    try {
        NotingReader reader(context, none, context.world.now); // as it draws no random numbers
        if (expr::evaluate(&context.scene.code[question.expression.start], reader) != 0)
            return std::nullopt;
    } catch (const expr::Error& error) {
        context.scratch.strings.shrinkTo(0);
        cause = error.what();
    }
    const std::string operands = operandsOf(context, none, question.expression);
    return operands.empty() ? cause : cause + ": " + operands;
}

} // namespace sp
