#pragma once

#include "engine/scene/vocabulary.hpp"

namespace sp {

/// A command's arguments, evaluated.
class Values {
public:
    using Attrs = EnumSet<Attr, std::uint64_t>;

    void set(Attr attr, double value) {
        given_.add(attr);
        values_[ordinal(attr)] = value;
    }

    [[nodiscard]] Attrs given() const { return given_; }
    [[nodiscard]] bool has(Attr attr) const { return given_.has(attr); }
    [[nodiscard]] double operator[](Attr attr) const { return values_[ordinal(attr)]; }
    [[nodiscard]] double get(Attr attr, double otherwise) const { return has(attr) ? (*this)[attr] : otherwise; }
    [[nodiscard]] Index index(Attr attr) const { return static_cast<Index>((*this)[attr]); }

private:
    Attrs given_;
    std::array<double, argumentAttrCount> values_; // left unset: clearing it would cost more than most commands
};

} // namespace sp
