// The half of the player that answers the author: it turns events into actions, and carries those out.
#include "app/io/output.hpp"
#include "app/io/png.hpp"
#include "app/shell/player.hpp"
#include "engine/base/text.hpp"
#include "engine/files/native.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <cmath>

namespace sp::app {

void Player::handle(const Event& event) {
    pacer_.noteActivity();
    cursorTime_.reset();
    if (std::holds_alternative<event::Repaint>(event)) {
        framesOwed_ = 2; // Mesa's back buffer takes a new size only after a swap
        window_.invalidate();
        overlay_.invalidate();
    }
    overlay_.handle(event);
    const Session* const session = project_.session();
    perform(mapper_.map(event, {.interests = project_.interests(),
                                .box = letterbox(),
                                .scenePointer = session != nullptr ? session->world().pointer() : std::nullopt,
                                .isUnderPanel = [this](Vec pixel) { return overlay_.covers(pixel); },
                                .panelHasKeyboard = overlay_.wantsKeys(),
                                .isInspecting = overlay_.isInspecting(),
                                .hasPickedObject = overlay_.picked() != none}));
}

void Player::perform(const Actions& actions) {
    for (const Action& action : actions) {
        std::visit([this](const auto& particular) { this->perform(particular); }, action);
        if (!std::holds_alternative<Input>(action))
            overlay_.invalidate();
    }
}

void Player::perform(const Input& input) {
    if (Session* const session = project_.session())
        session->input(input);
}

void Player::perform(const action::Scrub& scrub) {
    Session* const session = project_.session();
    if (session == nullptr)
        return;
    session->setPaused(true);
    if (scrub.time != session->transport().position())
        session->seek(scrub.time);
}

void Player::perform(const action::Open& open) {
    overlay_.dismissNotice();
    project_.open(open.file);
}

void Player::perform(const action::Pick& pick) {
    overlay_.pick(pick.at);
}

/// By whole pixels of the object's parent. A hand that only means to pick shakes a little, so a pull starts at 3.
void Player::perform(const action::Pull& pull) {
    const ObjectId object = overlay_.picked();
    if (object == none || (layout_.pending() == Vec{} && (pull.to - pull.from).length() < 3))
        return;
    const Transform parent = project_.session()->world().outerPlacement(object).transform;
    const Vec way = parent.undo(pull.to).value_or(Vec{}) - parent.undo(pull.from).value_or(Vec{});
    perform(action::Nudge{Vec{std::round(way.x), std::round(way.y)} - layout_.pending()});
}

void Player::perform(const action::Nudge& nudge) {
    if (const ObjectId object = overlay_.picked(); object != none)
        layout_.move(project_.session()->world(), object, nudge.by);
    invalidate();
}

void Player::letGo() {
    const std::string words = layout_.letGo();
    overlay_.endPick(!words.empty());
    if (!words.empty())
        report(words);
}

void Player::report(const std::string& words) {
    spdlog::info("{}", words);
    overlay_.announce(words);
}

void Player::perform(Operation operation) {
    const auto withSession = [this](auto act) {
        if (Session* const session = project_.session())
            act(*session);
    };
    switch (operation) {
    case Operation::Help: overlay_.toggleHelp(); break;
    case Operation::TimeBar: overlay_.toggleTimeBar(); break;
    case Operation::Inspector: overlay_.toggleInspector(); break;
    case Operation::DismissErrors: project_.dismissErrors(); break;
    case Operation::Welcome:
        overlay_.dismissNotice();
        project_.close();
        break;
    case Operation::Quit: close(); break;
    case Operation::Fullscreen: window_.toggleFullscreen(); break;
    case Operation::Paste:
        handle(event::Text{Window::clipboard()});
        dropsTime_ = true; // the clipboard's owner may be slow to answer
        break;
    case Operation::RefuseDrop:
        spdlog::warn("only files on this computer can be played");
        overlay_.announce("Only files on this computer can be played");
        break;
    case Operation::LetGo: letGo(); break;
    case Operation::UndoMove: report(layout_.undo()); break;
    case Operation::Screenshot: withSession([this](Session& s) { saveScreenshot(s); }); break;
    case Operation::Slower: withSession([this](Session& s) { changeSpeed(s, -1); }); break;
    case Operation::Faster: withSession([this](Session& s) { changeSpeed(s, 1); }); break;
    case Operation::Restart:
        overlay_.dismissNotice(); // it is of the run that ends here
        withSession([](Session& s) { s.restart(); });
        break;
    case Operation::Pause: withSession([](Session& s) { s.setPaused(!s.transport().isPaused); }); break;
    case Operation::StepBack: withSession([](Session& s) { s.step(-1); }); break;
    case Operation::Step: withSession([](Session& s) { s.step(1); }); break;
    }
    invalidate();
}

void Player::changeSpeed(Session& session, int doublings) {
    session.changeSpeed(doublings);
    overlay_.announce("Speed \u00d7" + formatNumber(session.transport().speed, 4));
}

void Player::saveScreenshot(const Session& session) {
    std::filesystem::path path;
    std::error_code ignored;
    for (int number = 1; path.empty() || std::filesystem::exists(path, ignored); ++number)
        path = fmt::format("{}-{}.png", files::native(session.file()).stem().string(), number);
    try {
        savePng(view_.capture(session), path);
        spdlog::info("saved {}", quotePath(std::filesystem::absolute(path)));
        overlay_.announce("Saved " + quotePath(std::filesystem::absolute(path)));
    } catch (const std::runtime_error& failure) {
        spdlog::error("{}", failure.what());
        overlay_.announce(failure.what());
    }
    dropsTime_ = true;
}

} // namespace sp::app
