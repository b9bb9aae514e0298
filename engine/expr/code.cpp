#include "engine/expr/code.hpp"

namespace sp::expr {

std::vector<Index> yieldedLiterals(std::span<const Instruction> code) {
    std::vector<Index> literals;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at].op != Op::Literal)
            continue;
        std::size_t next = at + 1;
        while (next < code.size() && code[next].op == Op::Skip) // over the other value of an `if`
            next += 1 + fromNumber<Index>(code[next].value);
        if (next == code.size())
            literals.push_back(fromNumber<Index>(code[at].value));
    }
    return literals;
}

} // namespace sp::expr
