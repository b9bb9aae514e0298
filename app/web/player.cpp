#include "app/web/player.hpp"

#include "app/session/loads.hpp"
#include "app/session/trace_line.hpp"
#include "app/web/browser_storage.hpp"
#include "app/web/page.hpp"
#include "engine/load/script.hpp"
#include "engine/picture/cache.hpp"

namespace sp::web {
namespace {

void requireNoErrors(const Diagnostics& messages) {
    if (messages.hasErrors())
        throw std::runtime_error(messages.text());
}

load::Script readScript(std::string text) {
    load::Script script = load::parseScript("input", std::move(text));
    requireNoErrors(script.diagnostics);
    return script;
}

std::shared_ptr<load::Library> libraryFor(const load::Script& script) {
    return std::make_shared<load::Library>(files::disk(), questionsOf(script.inputs));
}

} // namespace

Player::Player(const files::Path& room, const std::string& address, Seed seed, const std::string& locale,
               std::string input) {
    load::Script script = readScript(std::move(input));
    library_ = libraryFor(script);
    const Loaded& first = library_->load(room);
    requireNoErrors(first.diagnostics);
    const std::string& game = first.scene->game;
    store_.emplace(std::make_shared<BrowserStorage>(game.empty() ? address : game), script.stored);
    session_.emplace(app::RunDefinition{.file = room,
                                        .seed = seed,
                                        .inputs = std::move(script.inputs),
                                        .profile = {locale, store_->store()},
                                        .past = app::Past::Forgotten},
                     library_, app::Clock::now);
    followRun();
}

void Player::advance(app::Clock::duration elapsed) {
    session_->update(elapsed);
    followRun();
}

void Player::hide() {
    session_->autosave();
    saves_.add(session_->takeStoreChanges());
    saves_.noteFailed(store_->write(saves_.takeAll()));
    reportSaving();
}

void Player::followRun() {
    variables_.report(world());
    if (scene_ != world().sharedScene())
        enterScene();

    saves_.add(session_->takeStoreChanges());
    if (const std::optional<app::StoreChanges> due = saves_.takeDue(app::Clock::now()))
        saves_.noteFailed(store_->write(*due));
    reportSaving();

    const std::span<const Diagnostic> faults = session_->timeline().game().faults().kept();
    for (; loggedFaults_ < faults.size(); ++loggedFaults_)
        page::tellAuthor(faults[loggedFaults_].text().c_str());

    const WindowRequests requests = session_->takeWindowRequests();
    if (requests.fullscreen)
        page::fullscreen(std::string(fullscreenNames[ordinal(*requests.fullscreen)]).c_str());
    if (requests.quits)
        page::quit();
}

void Player::enterScene() {
    scene_ = world().sharedScene();
    interests_ = app::interestsOf(*scene_);
    hasLookedAhead_ = false;
    shownTime_.reset();
    if (const Diagnostics& warnings = library_->load(scene_->file).diagnostics; warnings.size() > 0)
        page::tellAuthor(warnings.text().c_str());
    page::enter(scene_->file.text().c_str(), world().title().c_str(), scene_->width, scene_->height);
}

void Player::reportSaving() {
    for (const app::StoreNotice& notice : store_->takeNotices())
        page::notify(notice.words.c_str());
}

std::optional<app::Clock::duration> Player::timeUntilWork(bool isSeen) const {
    if (isSeen && !shownTime_)
        return app::Clock::duration::zero();
    std::optional<app::Clock::duration> wait = session_->timeUntilWork(isSeen ? nextVisibleChange() : never);
    if (const std::optional<app::Clock::time_point> write = saves_.nextCheck())
        wait = std::min(wait.value_or(app::Clock::duration::max()), *write - app::Clock::now());
    return wait;
}

bool Player::lookAhead() {
    if (hasLookedAhead_)
        return picture::Cache::shared().decodeNext();
    std::vector<picture::SharedPicture> pictures;
    for (const Loaded* const next : app::lookAhead(library_, *scene_).scenes) {
        if (next->scene)
            std::ranges::move(next->scene->pictures(), std::back_inserter(pictures));
    }
    picture::Cache::shared().prefetch(scene_->pictures(), pictures);
    return hasLookedAhead_ = true;
}

std::string Player::trace(const std::set<Time>& times, std::string input) const {
    const load::Script script = readScript(std::move(input));
    const std::shared_ptr<load::Library> library = libraryFor(script);
    Game game(library->load(session_->file()).scene, script.seed.value_or(1), load::finderFor(library),
              {script.locale.value_or("en"), app::StoreFiles(nullptr, script.stored).store()});
    std::string lines;
    for (const Time time : times) {
        game.advance(time, script.inputs);
        const Scene& scene = game.world().scene();
        for (const ObjectId object : scene.objects.ids())
            app::appendTraceLine(lines, scene.idOf(object), game.world(), object, time);
    }
    return lines;
}

void Player::handle(const app::Event& event) {
    const app::InputMapper::Context context{
        .interests = interests_, .box = letterbox(), .scenePointer = world().pointer()};
    for (const app::Action& action : mapper_.map(event, context)) {
        const Input* const input = std::get_if<Input>(&action);
        const app::Operation* const operation = std::get_if<app::Operation>(&action);
        if (input != nullptr && (!session_->transport().isPaused || app::isRelease(*input)))
            session_->input(*input);
        else if (operation != nullptr && *operation == app::Operation::Fullscreen)
            page::fullscreen("toggle");
    }
}

void Player::resize(Extent size) {
    size_ = size;
    shownTime_.reset();
}

Time Player::nextVisibleChange() const {
    return world().lastVisibleChange() > *shownTime_ ? *shownTime_ : renderer_->nextFrameChange();
}

bool Player::draw() {
    if (shownTime_ && (time() == shownTime_ || time() < nextVisibleChange()))
        return false;
    if (!renderer_)
        renderer_.emplace();
    renderer_->compose(world(), time(), letterbox());
    renderer_->draw(size_);
    shownTime_ = time();
    return true;
}

void Player::forgetGraphics() {
    renderer_.reset();
    shownTime_.reset();
}

Cursor Player::cursor() const {
    const std::optional<Vec> pointer = mapper_.pointer();
    return pointer && letterbox().holds(*pointer) ? world().cursorAt(letterbox().toScene(*pointer)) : Cursor::Arrow;
}

bool Player::updateSound(bool isAudible) {
    SoundUpdate update = session_->takeSounds();
    update.isPaused |= !isAudible;
    for (const std::string& problem : mixer_.update(update))
        page::tellAuthor(problem.c_str());
    return mixer_.isPlaying();
}

std::span<const sound::Frame> Player::mix(std::size_t frames) {
    mixed_.resize(frames);
    mixer_.mix(mixed_);
    return mixed_;
}

} // namespace sp::web
