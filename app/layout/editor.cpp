#include "app/layout/editor.hpp"

#include "app/io/output.hpp"
#include "app/layout/attribute_edit.hpp"
#include "app/platform/durable.hpp"
#include "engine/base/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/native.hpp"
#include "engine/load/numbers.hpp"
#include "engine/scene/object_names.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t mostUndone = 100;

std::string bytesOnDisk(const files::Path& path) {
    try {
        return files::File(path).read();
    } catch (const files::FileError&) {
        throw Failure(quote(path.name()) + " is in a pack, or is gone");
    }
}

[[noreturn]] void failAsChanged(const files::Path& path) {
    throw Failure(quote(path.name()) + " has been changed meanwhile");
}

bool reads(std::string bytes, const std::string& text) {
    return !files::decode(bytes) && bytes == text;
}

} // namespace

void LayoutEditor::move(const World& world, ObjectId object, Vec by) {
    if (!move_ || move_->object != object || (move_->scene != world.sharedScene() && move_->pending == Vec{})) {
        const auto targetOf = [&](Channel axis) -> Target {
            try {
                return coordinateOf(world, object, axis);
            } catch (const Failure& failure) {
                return failure.what();
            }
        };
        move_ = {world.sharedScene(), object, {targetOf(Channel::X), targetOf(Channel::Y)}};
    }
    move_->pending = move_->pending + by;
}

std::string LayoutEditor::letGo() {
    const Vec by = pending();
    if (!move_ || by == Vec{})
        return {};
    move_->pending = {};
    const std::string object = describe(*move_->scene, move_->object);
    // One that hangs from its circle stops doing so with either coordinate, so it needs both.
    const bool needsBoth = move_->scene->kindOf(move_->object).hangs.has_value();
    try {
        Changes changes;
        std::string words = "Moved " + object + " to";
        for (const Channel axis : {Channel::X, Channel::Y}) {
            const double distance = axis == Channel::X ? by.x : by.y;
            const Target& target = move_->targets[ordinal(axis)];
            if (distance == 0 && !needsBoth)
                continue;
            if (const auto* const refusal = std::get_if<std::string>(&target))
                throw Failure(*refusal);
            words += ' ' + edit(std::get<Coordinate>(target), name(propertyOf(axis)), distance, changes);
        }
        if (done_.size() == mostUndone)
            done_.erase(done_.begin());
        for (const auto& [path, change] : changes) {
            write(path, change.after);
            (path == changes.begin()->first ? done_.emplace_back() : done_.back())[path] = change;
        }
        move_->written = move_->written + by;
        return words + ". Ctrl+Z undoes it";
    } catch (const std::runtime_error& failure) {
        return fmt::format("Nothing is written for {}: {}", object, failure.what());
    }
}

std::string LayoutEditor::edit(const Coordinate& coordinate, std::string_view name, double by, Changes& changes) const {
    const files::Path& path = coordinate.file->path;
    const auto [entry, isNew] = changes.try_emplace(path);
    FileChange& change = entry->second;
    if (isNew) {
        change.before = change.after = bytesOnDisk(path);
        const auto own = lastWritten_.find(path);
        if (!reads(change.before, coordinate.file->text) && (own == lastWritten_.end() || own->second != change.before))
            failAsChanged(path);
    }
    const std::optional<std::string> written = attributeIn(change.after, coordinate.element, name);
    const std::optional<double> old = written ? load::parseNumber(*written) : coordinate.otherwise;
    if (!old)
        throw Failure(fmt::format("its {} is an expression", name));
    const std::string value = formatNumber(*old + by, 6);
    change.after = withAttribute(change.after, coordinate.element, name, value);
    return fmt::format(R"({}="{}")", name, value);
}

void LayoutEditor::write(const files::Path& path, const std::string& bytes) {
    const fs::path stored = files::native(files::File(path).identity());
    // A file is replaced by renaming another, which would take no notice of this.
    if ((fs::status(stored).permissions() & fs::perms::owner_write) == fs::perms::none)
        throw Failure(quote(path.name()) + " is read-only");
    replaceDurably(stored, bytes);
    lastWritten_[path] = bytes;
}

std::string LayoutEditor::undo() {
    if (done_.empty())
        return "There is no move to undo";
    try {
        for (const auto& [path, change] : done_.back()) {
            if (bytesOnDisk(path) != change.after)
                failAsChanged(path);
        }
        for (const auto& [path, change] : done_.back())
            write(path, change.before);
    } catch (const std::runtime_error& failure) {
        return fmt::format("The move is not undone: {}", failure.what());
    }
    done_.pop_back();
    move_.reset();
    return "The move is undone";
}

std::optional<World> LayoutEditor::preview(const World& world) const {
    if (!move_ || world.scene().identity != move_->scene->identity ||
        world.scene().objects.size() != move_->scene->objects.size())
        return std::nullopt;
    const Vec by = move_->pending + (world.sharedScene() == move_->scene ? move_->written : Vec{});
    if (by == Vec{})
        return std::nullopt;
    World moved = world;
    moved.shift(move_->object, by);
    return moved;
}

} // namespace sp::app
