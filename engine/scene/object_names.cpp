#include "engine/scene/object_names.hpp"

#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"

#include <algorithm>
#include <charconv>

namespace sp {
namespace {

/// An id may be any text, so the characters that keys are built with have a backslash put before them.
void appendId(std::string& key, std::string_view id) {
    for (const char c : id)
        key.append(std::string_view("\\/#[").find(c) != std::string_view::npos ? 1 : 0, '\\').push_back(c);
}

} // namespace

void forEachKey(const Scene& scene, const std::function<bool(ObjectId, const std::string&)>& visit) {
    struct Ancestor {
        ObjectId object;
        std::size_t keyLength;
        Index namelessChildren;
    };
    std::vector<Ancestor> ancestors = {{none, 0, 0}};
    std::string key;
    for (const ObjectId id : scene.objects.ids()) {
        const Kind& kind = scene.kindOf(id);
        while (ancestors.back().object != scene.objects[id].parent)
            ancestors.pop_back();
        key.resize(ancestors.back().keyLength);
        key += key.empty() ? "" : "/";
        appendId(key, kind.id);
        if (kind.id.empty())
            key += '#' + std::to_string(ancestors.back().namelessChildren++);
        else if (kind.counted)
            key += '[' + std::to_string(scene.objects[id].member) + ']';
        if (!visit(id, key))
            return;
        ancestors.push_back({id, key.size(), 0});
    }
}

ObjectId findObject(const Scene& scene, std::string_view name) {
    // Only those whose own id and index end the name are worth spelling out in full.
    const std::string_view stem = name.substr(0, name.rfind('['));
    Index member = none;
    std::from_chars(name.data() + std::min(stem.size() + 1, name.size()), name.data() + name.size(), member);
    for (const ObjectId object : scene.objects.ids()) {
        const Kind& kind = scene.kindOf(object);
        const bool endsName =
            kind.counted ? scene.objects[object].member == member && stem.ends_with(kind.id) : name.ends_with(kind.id);
        if (endsName && !kind.id.empty() && scene.idOf(object) == name)
            return object;
    }
    ObjectId found = none;
    forEachKey(scene,
               [&](ObjectId object, const std::string& key) { return (found = key == name ? object : none) == none; });
    return found;
}

std::string nameToFind(const Scene& scene, ObjectId object) {
    std::string name = scene.idOf(object);
    if (findObject(scene, name) == object)
        return name;
    forEachKey(scene, [&](ObjectId other, const std::string& key) {
        name = key;
        return other != object;
    });
    return name;
}

std::string hintAtObject(const Scene& scene, std::string_view name) {
    std::vector<std::string> ids;
    for (const ObjectId object : scene.objects.ids()) {
        if (scene.objects[object].member == 0 && !scene.kindOf(object).id.empty())
            ids.push_back(scene.idOf(object));
    }
    for (const std::string& id : ids) {
        if (id.starts_with(std::string(name) + '[') || id.ends_with('.' + std::string(name)) ||
            name.ends_with('.' + id))
            return "; did you mean " + quote(id) + "?";
    }
    return Suggestion(name).considerAll(ids).hint();
}

std::string describe(const Scene& scene, ObjectId object) {
    if (const std::string id = scene.idOf(object); !id.empty())
        return quote(id);
    const Location where = scene.sources.locate(scene.kindOf(object).line);
    return "the object at " + printable(where.file->path.name(), 40) + ':' + std::to_string(where.line);
}

} // namespace sp
