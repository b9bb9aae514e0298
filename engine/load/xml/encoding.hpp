#pragma once

#include "engine/files/encoding.hpp"

namespace sp::load {

using files::declaredEncoding;
using files::decode;
using sp::Flaw;

} // namespace sp::load
