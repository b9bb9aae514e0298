#pragma once

#include "engine/sim/run/reader.hpp"

namespace sp {

/// A Reader whose numbers are Trends. A changing number that an expression does more to than add and scale counts
/// as moves(). Subclasses say whose course they know. They share this one copy of the stack machine, which is large.
class TrendReader : public Reader {
public:
    using Number = Trend;
    using Reader::Reader;
    virtual ~TrendReader() = default;

    /// Throws expr::Error.
    Trend trend(Index code) { return expr::evaluate(&context_.scene.code[code], *this); }

    // The rest is for expr::evaluate.
    double plain(const Trend& number) {
        moves_ |= !number.isStill();
        return number.value;
    }
    virtual void noteMargin(const Trend& margin) { plain(margin); }
    virtual Trend channel(Index object, Channel channel) = 0;
    virtual Trend fact(Index object, expr::Fact fact) { return Reader::fact(object, fact); }
    virtual Trend signal(expr::Signal signal) { return Reader::signal(signal); }
    virtual bool overlaps(Index other) { return Reader::overlaps(other); }
};

} // namespace sp
