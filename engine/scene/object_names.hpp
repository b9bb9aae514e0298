#pragma once

#include "engine/scene/scene.hpp"

#include <functional>

// The names by which input files, saved games and messages pick objects out.
namespace sp {

/// Visits each object in order with its key, which no other has: `hud/slot[2]/#0`. That is its parent's key, and then
/// its id or its rank among the siblings that have none. It stops when `visit` returns false.
void forEachKey(const Scene& scene, const std::function<bool(ObjectId, const std::string&)>& visit);

/// By its id as a trace gives it, or by its key. None if there is no such object.
ObjectId findObject(const Scene& scene, std::string_view name);
/// The plainest name that findObject() takes for it.
std::string nameToFind(const Scene& scene, ObjectId object);
/// `; did you mean "x"?`, or nothing.
std::string hintAtObject(const Scene& scene, std::string_view name);

/// For a message: its id in quotes, or "the object at hall.xml:12".
std::string describe(const Scene& scene, ObjectId object);

} // namespace sp
