// What the page's script can ask of the player; page/engine.ts lists the same calls. A text comes through
// page::takeText(), in the order of the arguments there, and any other argument as a number.
#include "app/web/fetched_files.hpp"
#include "app/web/page.hpp"
#include "app/web/player.hpp"
#include "app/web/visible_text.hpp"
#include "engine/language/domain.hpp"
#include "engine/load/numbers.hpp"
#include "engine/load/script.hpp"

#include <deque>
#include <limits>

#define SP_FOR_PAGE(name) __attribute__((export_name(#name))) name

namespace sp::web {
namespace {

using page::takeText;

std::deque<std::string> texts;
std::optional<Player> player;

/// No exception may leave for the page, which could make nothing of it.
template <class Job>
double answer(Job job) {
    try {
        if constexpr (std::is_void_v<decltype(job())>)
            job();
        else if constexpr (std::is_arithmetic_v<decltype(job())>)
            return job();
        else
            page::reply(job().c_str());
    } catch (const app::SceneOnItsWay&) { // the page has been told which
    } catch (const std::bad_alloc&) {
        page::fail("There is not enough memory for this game.");
    } catch (const std::exception& error) {
        page::fail(error.what());
    }
    return 0;
}

std::set<Time> parseTimes(std::string_view list) {
    std::set<Time> times;
    while (!list.empty()) {
        const std::string_view word = list.substr(0, list.find(','));
        list.remove_prefix(std::min(word.size() + 1, list.size()));
        const double time = load::parseNumber(word).value_or(-1);
        if (!allows(Domain::NotNegative, time))
            throw std::runtime_error("a time " + complaint(Domain::NotNegative, time));
        times.insert(fromMilliseconds(time));
    }
    return times;
}

bool isSceneTyping() {
    const World& world = player->world();
    return player->interests().takesText &&
           std::ranges::any_of(world.state().drawOrder.keyListeners(),
                               [&](ObjectId object) { return world.listens(object, {Tag::Typing}); });
}

} // namespace

std::string page::takeText() {
    std::string text = std::move(texts.front());
    texts.pop_front();
    return text;
}

/// Makes room for the next text.
char* SP_FOR_PAGE(reserve)(std::size_t bytes) {
    return texts.emplace_back(bytes, '\0').data();
}

// Files

void SP_FOR_PAGE(awaitRoom)() {
    FetchedFiles::shared()->await(takeText());
}

void SP_FOR_PAGE(addFile)() {
    const std::string name = takeText();
    FetchedFiles::shared()->add(name, takeText());
}

void SP_FOR_PAGE(releaseRoom)() {
    FetchedFiles::shared()->release(takeText());
}

double SP_FOR_PAGE(lookAhead)() {
    return answer([] { return player->lookAhead(); });
}

// The run

void SP_FOR_PAGE(start)() {
    answer([] {
        const std::string room = takeText();
        const std::string address = takeText();
        const std::string seed = takeText();
        const std::string locale = takeText();
        std::string input = takeText();
        player.emplace(room, address, load::parseSeed(seed), load::parseLocale(locale), std::move(input));
    });
}

/// Gives the scene time that has been reached.
double SP_FOR_PAGE(advance)(double elapsed) {
    return answer([&] {
        player->advance(std::chrono::microseconds(fromMilliseconds(elapsed)));
        return toMilliseconds(player->time());
    });
}

void SP_FOR_PAGE(setPaused)(bool isPaused) {
    player->setPaused(isPaused);
}

void SP_FOR_PAGE(hide)() {
    answer([] { player->hide(); });
}

double SP_FOR_PAGE(timeUntilWork)(bool isSeen) {
    const std::optional<app::Clock::duration> wait = player->timeUntilWork(isSeen);
    return wait ? app::inMilliseconds(*wait) : std::numeric_limits<double>::infinity();
}

void SP_FOR_PAGE(trace)() {
    answer([] {
        const std::string times = takeText();
        std::string input = takeText();
        return player->trace(parseTimes(times), std::move(input));
    });
}

// What is shown and heard

void SP_FOR_PAGE(resize)(Index width, Index height) {
    player->resize({width, height});
}

double SP_FOR_PAGE(drawFrame)() {
    return answer([] { return player->draw(); });
}

void SP_FOR_PAGE(forgetGraphics)() {
    player->forgetGraphics();
}

void SP_FOR_PAGE(visibleText)() {
    answer([] { return visibleTextOf(player->world()); });
}

void SP_FOR_PAGE(cursor)() {
    answer([] { return std::string(cursorNames[ordinal(player->cursor())]); });
}

double SP_FOR_PAGE(updateSound)(bool isAudible) {
    return answer([&] { return player->updateSound(isAudible); });
}

const sound::Frame* SP_FOR_PAGE(mix)(std::size_t frames) {
    return player->mix(frames).data();
}

// Input. Those that give a result say whether the event is the scene's, and so not the page's.

bool SP_FOR_PAGE(takesDrags)() {
    const Scene& scene = player->world().scene();
    return scene.lists.hasAny({Tag::Drag, Tag::Release}) || scene.settable.has("scroll"_property);
}

bool SP_FOR_PAGE(isTyping)() {
    return isSceneTyping();
}

void SP_FOR_PAGE(pointerMove)(double x, double y) {
    player->handle(app::event::PointerMove{{x, y}});
}

void SP_FOR_PAGE(pointerLeave)() {
    player->handle(app::event::PointerLeave{});
}

void SP_FOR_PAGE(click)(double x, double y, bool isDown) {
    const auto button = static_cast<Button>(std::ranges::find(buttonNames, takeText()) - buttonNames.begin());
    player->handle(app::event::Click{{x, y}, button, isDown});
}

bool SP_FOR_PAGE(wheel)(double x, double y, double notches) {
    player->handle(app::event::Scroll{{x, y}, notches});
    return player->interests().takesWheel;
}

bool SP_FOR_PAGE(key)(bool isDown, bool control, bool alt, bool isRepeat) {
    const std::optional<Key> key = keyNamed(takeText());
    if (!key)
        return false;
    const app::event::Modifiers modifiers{.control = control, .alt = alt};
    player->handle(isDown ? app::Event(app::event::KeyDown{*key, modifiers, isRepeat}) : app::event::KeyUp{*key});
    if (control && !player->interests().takesControl())
        return false;
    return player->interests().keys.contains(*key) || (name(*key) == "Backspace" && isSceneTyping());
}

void SP_FOR_PAGE(type)() {
    player->handle(app::event::Text{takeText()});
}

void SP_FOR_PAGE(blur)() {
    player->handle(app::event::Blur{});
}

void SP_FOR_PAGE(setNumber)(double value) {
    player->set({.type = Input::Type::Set, .text = takeText(), .value = value});
}

void SP_FOR_PAGE(setString)() {
    player->set({.type = Input::Type::Set, .text = takeText(), .value = takeText()});
}

} // namespace sp::web
