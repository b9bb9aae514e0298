#include "app/shell/input_mapper.hpp"
#include "engine/load/script.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

constexpr event::Modifiers control{.control = true};

event::KeyDown down(std::string_view key, event::Modifiers modifiers = {}, bool isRepeat = false) {
    return {keyNamed(key).value(), modifiers, isRepeat};
}

event::KeyUp up(std::string_view key) {
    return {keyNamed(key).value()};
}

/// A scene of 100 by 100 in a window of 400 by 200: twice its size, with a bar of 100 on each side.
struct Mapping {
    std::shared_ptr<const Scene> scene;
    SceneInterests interests = interestsOf(*scene);
    InputMapper::Context context{.interests = interests, .box = draw::Letterbox(*scene, {400, 200})};
    InputMapper mapper;

    explicit Mapping(const std::string& commands = "")
        : scene(
              loadText("<scene w='100' h='100'><var id='name' val=\"''\"/><obj><st>" + commands + "</st></obj></scene>")
                  .scene) {}

    /// What the scene gets, as lines of an input file without their times.
    std::string inputs(std::initializer_list<Event> events) {
        std::string text;
        for (const Event& event : events) {
            for (const Action& action : mapper.map(event, context))
                text += std::holds_alternative<Input>(action) ? load::scriptLine(std::get<Input>(action)).substr(2)
                                                              : "other\n";
        }
        return text;
    }

    std::optional<Operation> operation(const Event& event) {
        const Actions actions = mapper.map(event, context);
        const bool isOne = actions.size() == 1 && std::holds_alternative<Operation>(actions.front());
        return isOne ? std::optional(std::get<Operation>(actions.front())) : std::nullopt;
    }
};

} // namespace

TEST_CASE("a function key is the player's unless the scene listens for it, and its Ctrl form always is") {
    Mapping mapping("<key code='F5'/><key code='R'/>");
    CHECK(mapping.operation(down("F6")) == Operation::Pause);
    CHECK(mapping.inputs({up("F6"), down("F5"), up("F5"), down("R"), up("R")}) == "key F5\nkeyup F5\nkey R\nkeyup R\n");
    CHECK(mapping.operation(down("R", control)) == Operation::Restart);
    CHECK(mapping.inputs({up("R")}) == "");
}

TEST_CASE("a held key presses once, but steps again and again") {
    Mapping mapping;
    CHECK(mapping.inputs({down("A"), down("A", {}, true), up("A"), down("F6", {}, true)}) == "key A\nkeyup A\n");
    CHECK(mapping.operation(down("F8", {}, true)) == Operation::Step);
}

TEST_CASE("Ctrl, and keys with it, reach only a scene that listens for Ctrl") {
    const std::initializer_list<Event> chord = {down("LControl", control), down("Space", control), up("Space"),
                                                up("LControl")};
    CHECK(Mapping("<key code='Space'/>").inputs(chord) == "");
    CHECK(Mapping("<key code='LControl'/>").inputs(chord) == "key LControl\nkey Space\nkeyup Space\nkeyup LControl\n");
}

TEST_CASE("a release goes where its press went") {
    Mapping mapping;
    CHECK(mapping.inputs({down("A"), event::Click{{150, 50}}}) == "key A\npress 25 25\n");
    mapping.context.panelHasKeyboard = true;
    mapping.context.isUnderPanel = [](Vec) { return true; };
    CHECK(mapping.inputs({down("B"), up("B"), up("A")}) == "keyup A\n");
    CHECK(mapping.inputs({event::PointerLeave{}, event::PointerMove{{0, 50}},
                          event::Click{.at = {1, 50}, .isDown = false}}) == "move -50 25\nrelease -49.5 25\n");
    CHECK(mapping.inputs({event::Click{{150, 50}}, event::Click{.at = {150, 50}, .isDown = false}}) == "");
}

TEST_CASE("losing the focus releases every key and button") {
    Mapping mapping;
    mapping.inputs({down("A"), event::Click{{150, 50}}, event::PointerMove{{160, 50}}});
    CHECK(mapping.inputs({event::Blur{}, up("A"), event::Blur{}}) == "keyup A\nrelease 30 25\n");
}

TEST_CASE("a pointer that leaves the scene is last seen just past its edge") {
    Mapping mapping;
    CHECK(mapping.inputs({event::PointerMove{{110, 100}}, event::PointerMove{{50, 100}}, event::PointerLeave{}}) ==
          "move 5 50\nmove -1 50\n");
    CHECK(mapping.inputs({event::Click{{50, 100}}}) == "");
}

TEST_CASE("each button is pressed and released by itself") {
    Mapping mapping;
    CHECK(mapping.inputs({event::Click{{150, 50}, Button::Right}, event::Click{{150, 50}, Button::Middle},
                          event::Click{{150, 50}, Button::Right, false}, event::Blur{}}) ==
          "press 25 25 right\npress 25 25 middle\nrelease 25 25 right\nrelease 25 25 middle\n");
}

TEST_CASE("the wheel, text and Ctrl+V go only to a scene that takes them, and text as one line") {
    const std::initializer_list<Event> events = {event::Scroll{{150, 50}, -1}, event::Scroll{{5, 50}, 1},
                                                 event::Text{"\b"}, event::Text{"\nZoë\r\n\tж\n"}};
    Mapping deaf;
    CHECK(deaf.inputs(events) == "");
    CHECK(!deaf.operation(down("V", control)));
    Mapping form("<wheel/><typing var='name'/>");
    CHECK(form.inputs(events) == "wheel 25 25 -1\ntype \"Zoë ж\"\n");
    CHECK(form.operation(down("V", control)) == Operation::Paste);
    CHECK(form.operation(down("Insert", {.shift = true})) == Operation::Paste);
    form.context.panelHasKeyboard = true;
    CHECK(form.inputs({event::Text{"a"}}) == "");
}

TEST_CASE("Ctrl+drag picks and pulls while the inspector is open") {
    Mapping mapping;
    mapping.context.isInspecting = true;
    const Actions actions = mapping.mapper.map(event::Click{.at = {150, 50}, .modifiers = control}, mapping.context);
    REQUIRE(actions.size() == 1);
    CHECK(std::get<action::Pick>(actions.front()).at == Vec{25, 25});
    const Actions pulled = mapping.mapper.map(event::PointerMove{{170, 50}}, mapping.context);
    REQUIRE(pulled.size() == 1);
    CHECK(std::get<action::Pull>(pulled.front()).to == Vec{35, 25});
    CHECK(mapping.operation(event::Click{.at = {170, 50}, .isDown = false}) == Operation::LetGo);
}

TEST_CASE("the arrows nudge a picked object, with Alt if the scene listens for them") {
    Mapping mapping("<key code='Left'/>");
    mapping.context.hasPickedObject = true;
    CHECK(mapping.inputs({down("Left"), up("Left")}) == "key Left\nkeyup Left\n");
    const Actions actions = mapping.mapper.map(down("Left", {.shift = true, .alt = true}), mapping.context);
    REQUIRE(actions.size() == 1);
    CHECK(std::get<action::Nudge>(actions.front()).by == Vec{-10, 0});
    CHECK(mapping.operation(up("Left")) == Operation::LetGo);
}

TEST_CASE("of dropped files the first scene is opened, and a drop with none is refused") {
    Mapping mapping;
    const Actions actions = mapping.mapper.map(event::Drop{{"/a.txt", "/B.XML", "/c.xml"}}, mapping.context);
    REQUIRE(actions.size() == 1);
    CHECK(std::get<action::Open>(actions.front()).file.text() == "/B.XML");
    CHECK(mapping.operation(event::Drop{}) == Operation::RefuseDrop);
}

TEST_CASE("without the tools, no shortcut or drop does anything, and the keys are the scene's") {
    for (const Audience audience : {Audience::Owner, Audience::Visitor}) {
        Mapping m;
        m.mapper = InputMapper(audience);
        CHECK(m.inputs({down("F12"), down("Q", control), event::Drop{{"a.xml"}}}) == "key F12\nkey Q\n");
        CHECK(m.operation(event::Close{}) == Operation::Quit);
    }
}

TEST_CASE("Alt+Enter is fullscreen, except at a kiosk") {
    for (const Audience audience : {Audience::Author, Audience::Owner, Audience::Visitor}) {
        Mapping m("<key code='Enter' do='name = name'/>");
        m.mapper = InputMapper(audience);
        CHECK((m.operation(down("Enter", {.alt = true})) == Operation::Fullscreen) == (audience != Audience::Visitor));
        CHECK(m.inputs({up("Enter")}) == (audience == Audience::Visitor ? "keyup Enter\n" : ""));
    }
}
