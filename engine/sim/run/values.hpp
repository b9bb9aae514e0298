#pragma once

#include "engine/language/elements.hpp"

namespace sp {

/// Numbers for some of the keys of a small enum.
template <class Key, std::size_t Count>
class SparseValues {
public:
    using Keys = EnumSet<Key, std::uint64_t>;
    static_assert(Count <= Keys::capacity);

    void set(Key key, double value) {
        given_.add(key);
        values_[ordinal(key)] = value;
    }

    [[nodiscard]] Keys given() const { return given_; }
    [[nodiscard]] bool has(Key key) const { return given_.has(key); }
    [[nodiscard]] double operator[](Key key) const {
        SP_ASSERT(has(key));
        return values_[ordinal(key)];
    }
    [[nodiscard]] double get(Key key, double otherwise) const { return has(key) ? (*this)[key] : otherwise; }

private:
    Keys given_;
    std::array<double, Count> values_; // left unset: clearing it would cost more than most commands
};

/// A command's arguments, evaluated.
using Values = SparseValues<Attr, argumentAttrCount>;
/// The properties among them.
using Settings = SparseValues<Property, propertyCount>;

} // namespace sp
