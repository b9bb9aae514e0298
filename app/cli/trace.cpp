#include "app/cli/headless_run.hpp"
#include "app/io/output.hpp"
#include "app/session/trace_line.hpp"
#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

namespace sp::app {
namespace {

/// `star` picks the whole group, and `star[3]` one of it.
bool picks(std::string_view wanted, std::string_view id) {
    return id == wanted ||
           (id.starts_with(wanted) && id[wanted.size()] == '[' && id.find(']', wanted.size()) == id.size() - 1);
}

/// Throws UsageError for an id that no scene of the run has, which is more likely a typo than a wrong time.
void requireObjects(const HeadlessRun& run, std::vector<std::string> wanted) {
    const auto strikeOff = [&](const Loaded& loaded) {
        for (ObjectId object{0}; loaded.scene && object < loaded.scene->objects.size() && !wanted.empty(); ++object)
            std::erase_if(wanted, [id = loaded.scene->idOf(object)](const std::string& one) { return picks(one, id); });
    };
    const Loaded& first = run.library()->load(run.file());
    strikeOff(first);
    if (wanted.empty())
        return;
    load::Library others; // not the run's, which would then report on scenes that it never came to
    for (const Loaded* const loaded : others.loadAll(run.file()))
        strikeOff(*loaded);
    if (wanted.empty())
        return;
    Suggestion suggestion(wanted.front());
    for (const Kind& kind : first.scene->kinds)
        suggestion.consider(kind.id);
    throw UsageError("--obj: there is no object " + quote(wanted.front()) + suggestion.hint());
}

class Tracer {
public:
    explicit Tracer(std::span<const std::string> wanted) : wanted_(wanted) {}

    void print(const World& world, Time time) {
        if (scene_ != world.sharedScene())
            pick(world.sharedScene(), time);
        for (const Row& row : rows_) {
            appendTraceLine(out_, row.id, world, row.object, time);
            constexpr std::size_t block = 1U << 16U;
            if (out_.size() >= block)
                flush();
        }
    }

    /// Whether every object that was asked for was there at every time.
    [[nodiscard]] bool isComplete() const { return missed_.empty(); }

    void flush() {
        writeResult(out_);
        out_.clear();
    }

private:
    struct Row {
        ObjectId object;
        std::string id;
    };

    void pick(std::shared_ptr<const Scene> scene, Time time) {
        scene_ = std::move(scene);
        rows_.clear();
        std::vector<std::string> absent(wanted_.begin(), wanted_.end());
        for (const ObjectId object : scene_->objects.ids()) {
            const std::string id = scene_->idOf(object);
            if (wanted_.empty() || std::ranges::any_of(wanted_, [&](const std::string& one) { return picks(one, id); }))
                rows_.push_back({object, id});
            std::erase_if(absent, [&](const std::string& one) { return picks(one, id); });
        }
        for (const std::string& id : absent) {
            if (missed_.emplace(scene_.get(), id).second)
                spdlog::error("--obj: at {} ms the scene is {}, which has no object {}",
                              formatNumber(toMilliseconds(time)), quote(scene_->file.name()), quote(id));
        }
    }

    std::span<const std::string> wanted_;
    std::shared_ptr<const Scene> scene_;
    std::vector<Row> rows_;
    /// Each is reported once for each scene that lacks it.
    std::set<std::pair<const Scene*, std::string>> missed_;
    std::string out_;
};

} // namespace

bool trace(const TraceOptions& options) {
    const HeadlessRun run(options.run);
    requireObjects(run, options.objects);
    Game game = run.start();
    Tracer tracer(options.objects);
    const auto printAt = [&](Time time) {
        game.advance(time, run.inputs());
        tracer.print(game.world(), time);
    };
    for (const Time time : std::set(options.at.begin(), options.at.end()))
        printAt(time);
    for (Time time = 0; options.every && time <= options.until; time += *options.every)
        printAt(time);
    tracer.flush();
    return run.finish(game) && tracer.isComplete();
}

} // namespace sp::app
