#include "engine/expr/constant.hpp"

#include "engine/expr/evaluate.hpp"

namespace sp::expr {
namespace {

class NoWorld : public PlainArithmetic {
public:
    explicit NoWorld(std::span<const std::string> literals) : literals_(literals) {}

    StringStack& strings() { return strings_; }
    [[nodiscard]] std::string_view literal(Index number) const { return literals_[number]; }
    static void charge(std::size_t /*instructions*/) {}
    static void chargeBulk(std::size_t /*instructions*/) {}

    static Index self() { refuse(); }
    static Index asker() { refuse(); }
    static Index ancestor(Index /*object*/, Index /*levels*/) { refuse(); }
    static Index beginQuery() { refuse(); }
    static void becomeMember(Index /*object*/) { refuse(); }
    static void endQuery(Index /*outer*/) { refuse(); }
    static double channel(Index /*object*/, Channel /*channel*/) { refuse(); }
    static double property(Index /*object*/, Property /*property*/) { refuse(); }
    static double fact(Index /*object*/, Fact /*fact*/) { refuse(); }
    static void pushText(Index /*object*/) { refuse(); }
    static void translate() { refuse(); }
    static double distance(Index /*object*/) { refuse(); }
    static bool overlaps(Index /*object*/) { refuse(); }
    static double signal(Signal /*signal*/) { refuse(); }
    static bool isSaved(Index /*slot*/) { refuse(); }
    static std::string_view locale() { refuse(); }
    static double counter(Index /*each*/) { refuse(); }
    static Index address(Index /*object*/, Index /*slot*/) { refuse(); }
    static double variable(Index /*address*/) { refuse(); }
    static double sum(Index /*address*/, Index /*count*/) { refuse(); }
    static std::string_view string(Index /*address*/) { refuse(); }
    static std::string_view stateName(Index /*number*/) { refuse(); }
    static void assign(Index /*address*/, double /*value*/) { refuse(); }
    static void assignString(Index /*address*/, std::string_view /*text*/) { refuse(); }
    static double random() { refuse(); }
    static double shuffle(const Deal& /*deal*/) { refuse(); }

private:
    [[noreturn]] static void refuse() { throw Error("it must be made of numbers alone"); }

    std::span<const std::string> literals_;
    StringStack strings_;
};

} // namespace

Constant evaluateConstant(const Instruction* start, std::span<const std::string> literals) {
    NoWorld host(literals);
    const double number = evaluate(start, host);
    return host.strings().size() == 0 ? Constant(number) : Constant(std::string(host.strings().pop()));
}

} // namespace sp::expr
