#pragma once

#include <hb.h>

#include <memory>

namespace sp::text {

/// Takes ownership of one of HarfBuzz's objects.
template <class Object>
std::unique_ptr<Object, void (*)(Object*)> own(Object* object, void (*destroy)(Object*)) {
    return {object, destroy};
}

} // namespace sp::text
