"""The manual's examples do what their pages say. Each test plays the XML block under one heading."""
import re
import unittest

from support import SOURCE, Case


def examples(page):
    """The page's XML blocks, as a list for each heading that has any."""
    text = (SOURCE / page).read_text(encoding="utf-8")
    sections = re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#+ |\Z)", text, re.M | re.S)
    return {heading: blocks for heading, body in sections if (blocks := re.findall(r"```xml\n(.*?)```", body, re.S))}


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class Links(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_its_heading(self):
        for page in *SOURCE.glob("*.md"), *SOURCE.glob("docs/**/*.md"):
            for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
                with self.subTest(page=str(page.relative_to(SOURCE)), link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


class Example(Case):
    def play(self, page, heading, *events):
        """Saves the example as a reader is told to, beside the repository's own folders."""
        for name in "assets", "scenes":
            (self.folder / name).unlink(missing_ok=True)
            (self.folder / name).symlink_to(SOURCE / name)
        self.write("my.xml", examples(page)[heading][0])
        self.write("my.input", "".join(event + "\n" for event in events))

    def passes(self, *lines):
        """Plays a test of the example, with the saves that earlier ones have left."""
        self.write("my.test", "".join(line + "\n" for line in lines))
        self.assertEqual(self.call("test", "my.xml", "my.test", "--data", "saves").stderr, "")

    def values(self, name, field, times):
        """A field of the trace, or a variable, at each time. The run must give no message."""
        arguments = "my.xml", "--input", "my.input", "--obj", name, "--at", ",".join(map(str, times))
        self.assertEqual(self.call("trace", *arguments).stderr, "")
        return [{**line.get("vars", {}), **line}[field] for line in self.trace(*arguments)]

    def expect(self, name, field, by_time):
        self.assertEqual(self.values(name, field, by_time), list(by_time.values()), f"{name}'s {field}")


class Cookbook(Example):
    def cook(self, *events):
        """Plays the recipe that the running test is named for."""
        self.play(
            "docs/cookbook.md", self._testMethodName.removeprefix("test_").replace("_", " ").capitalize(), *events
        )

    def test_every_recipe_has_a_test(self):
        for heading in examples("docs/cookbook.md"):
            self.assertIn("test_" + heading.lower().replace(" ", "_"), dir(self))

    def test_button(self):
        self.cook(
            "100 move 200 100", "200 press 200 100", "300 release 200 100", "400 press 200 100", "500 release 5 5"
        )
        self.expect("button", "fill", {50: "#e5674f", 150: "#f08a70", 250: "#8e3447", 350: "#f08a70", 550: "#e5674f"})
        self.expect("button", "presses", {250: 0, 350: 1, 550: 1})

    def test_tooltip(self):
        self.cook("100 move 150 80", "1000 move 240 80", "2000 move 5 5")
        self.expect("tip", "al", {400: 0, 600: 1, 1100: 0, 1500: 1, 3000: 0})
        self.expect("tip.words", "text", {600: "A silver mask", 1500: "A dry rose"})
        self.expect("tip", "x", {600: 162})

    def test_popup(self):
        self.cook("100 click 50 30", "500 click 260 140", "550 click 50 30", "1000 click 50 30")
        self.expect("popup", "al", {50: 0, 400: 1, 900: 0, 1400: 1})  # the click at 550 is kept from the letter

    def test_options(self):
        self.cook()
        self.passes("0 expect #track.knob.x == 240", "100 drag track.knob to track", "200 click on screen")
        self.passes(
            "0 expect volume == 0.5 and #track.knob.x == 150 and big", "100 click on screen", "100 expect not big"
        )

    def test_pause_menu(self):
        self.cook("1000 key Escape", "1010 keyup Escape", "2000 click 180 60", "2600 key Escape", "3000 click 180 100")
        self.expect("game.ball", "x", {1000: 185, 1900: 185, 2500: 277.5, 2900: 296, 4000: 185})
        self.expect("menu", "al", {500: 0, 1500: 1, 2500: 0, 2900: 1, 4000: 0})

    def test_slider(self):
        self.cook("100 press 200 124", "200 move 260 30", "300 move 399 124", "400 release 0 124")
        self.expect("label", "text", {50: "Level: 50%", 250: "Level: 70%", 350: "Level: 100%", 450: "Level: 0%"})

    def test_scrolling(self):
        self.cook(
            "100 wheel 150 50 3",
            "600 click 150 30",
            "700 wheel 150 50 40",
            "1200 click 150 170",
            "1300 press 150 30",
            "1400 move 150 110",
            "1500 release 150 110",
            "2000 click 150 170",
        )
        self.expect("list", "picked", {650: 3, 1250: 19, 1550: 19, 2050: 17})

    def test_name_entry(self):
        self.cook(
            "50 key Enter",
            "60 keyup Enter",
            '100 type "Zoë!"',
            "200 key Backspace",
            "210 keyup Backspace",
            "300 key Enter",
            '400 type "x"',
        )
        self.expect("field", "text", {90: "Your name: ", 150: "Your name: Zoë!", 500: "Welcome, Zoë!"})

    def test_several_things_at_once(self):
        self.cook("100 click 30 30")
        self.expect("flag", "st", {1090: "down", 1100: "up"})

    def test_branching_dialogue(self):
        upper, lower = "click 60 90", "click 60 125"
        self.cook(f"100 {upper}", f"200 {upper}", f"300 {upper}", f"400 {lower}", f"500 {lower}")
        self.expect("guard", "st", {50: "halt", 150: "proof", 250: "halt", 450: "pass", 550: "pass"})
        self.expect("guard", "coins", {350: 5, 550: 0})
        self.cook(f"100 {lower}")
        self.expect("guard", "text", {150: "Then be off."})

    def test_collecting(self):
        self.cook(*(f"{100 * (n + 1)} click {60 + 70 * n} 130" for n in range(5)))
        self.expect("label", "text", {250: "Coins: 2 of 5", 550: "All found!"})

    def test_inventory(self):
        self.cook(
            "100 click 70 160", "500 press 30 270", "600 release 150 100", "1000 press 30 270", "1100 release 320 100"
        )
        self.expect("key", "y", {450: 260, 950: 260})
        self.expect("door", "st", {950: "locked", 1200: "open"})

    def test_another_scene(self):
        self.cook("100 click 70 90", "200 click 300 100")
        self.expect("label", "text", {150: "Visit 1", 300: "Visit 2"})
        self.expect("lamp", "st", {300: "on"})

    def test_idle_timer(self):
        self.cook("1000 move 5 5", "5000 key A")
        self.expect("hint", "al", {3900: 0, 4900: 1, 5200: 0, 9000: 1})

    def test_countdown(self):
        self.cook()
        self.expect("timer", "text", {0: "5", 990: "5", 1000: "4", 4990: "1", 5000: "Go!"})

    def test_cooldown(self):
        self.cook("100 click 50 90", "850 click 50 90", "1700 key Space")
        self.expect("shot", "st", {200: "flying", 900: "spent", 1800: "flying"})
        self.expect("cannon.bar", "w", {50: 70, 850: 35, 1650: 70})

    def test_random_choice(self):
        self.cook()
        states = self.values("frog", "st", range(0, 200_000, 250))
        self.assertGreater(states.count("hop"), states.count("flip"))
        self.assertGreater(states.count("flip"), 0)

    def test_shuffled_cards(self):
        self.cook("100 click 50 100")
        first, second = self.values("card", "x", [50]), self.values("card", "x", [500])
        self.assertNotEqual(first, second)
        for places in first, second:
            self.assertEqual(sorted(places), [20, 94, 168, 242, 316])

    def test_follower(self):
        self.cook("100 move 200 100")
        self.expect("ring", "x", {100: 180})
        self.expect("moth", "x", {100: -8, 300: 142, 500: 192})

    def test_patrol(self):
        self.cook()
        self.expect("guard", "x", {1600: 340, 2100: 340, 3700: 20, 4700: 120})

    def test_steering_with_keys(self):
        self.cook("100 key Right", "200 key Left", "300 keyup Right", "400 keyup Left", "500 key Right")
        self.expect("paddle", "x", {200: 200, 300: 200, 400: 160, 500: 160, 2000: 320})

    def test_hitting_a_target(self):
        self.cook("100 key Space", "110 keyup Space", "1000 key Space")
        self.assertEqual(self.values("bottle", "st", [900]), ["broken", "whole", "whole"])
        self.assertEqual(self.values("bottle", "st", [1900]), ["broken", "broken", "whole"])
        self.expect("stone", "x", {900: 20})


class Tutorial(Case):
    MARK = "  <!-- Add your own things here"
    STEP = re.compile(r"Change\s`(?P<old>[^`]+)`\sto\s`(?P<new>[^`]+)`|```xml addition\n(?P<addition>.*?)```", re.S)

    def follow(self, until):
        """Makes a new game, and every edit that the page asks for before those words."""
        self.page = (SOURCE / "docs/tutorial.md").read_text(encoding="utf-8")
        self.call("new", "orchard")
        scene = (self.folder / "orchard/game.xml").read_text(encoding="utf-8")
        for step in self.STEP.finditer(self.page[: self.page.index(until)]):
            old, new = (self.MARK, step["addition"] + self.MARK) if step["addition"] else step.group("old", "new")
            self.assertEqual(scene.count(old), 1, old)
            scene = scene.replace(old, new)
        self.write("orchard/game.xml", scene)

    def run_test(self, text=None, status=0):
        if text:
            self.write("orchard/game.test", text)
        return self.call("test", "orchard/game.xml", "orchard/game.test", "--data", "saves", status=status)

    def test_the_mistake_gets_a_suggestion(self):
        self.follow("A panel gives")
        self.assertIn('did you mean "falling"?', self.call("check", "orchard/game.xml", status=1).stderr)

    def test_the_night_fades_in_and_lasts_ten_seconds(self):
        self.follow("## 7.")
        self.run_test(
            "0 click on sun\n250 expect #dark.al == 0.3\n9990 expect #dark.al == 0.6\n10500 expect #dark.al == 0\n"
        )

    def test_the_old_test_fails_and_the_new_one_passes(self):
        self.follow("## 9.")
        self.run_test(status=1)
        printed = self.run_test(re.search(r"```text\n(.*?)```", self.page, re.S)[1]).stdout
        self.assertIn(f"`{printed.strip().removeprefix('orchard/')}`", self.page)

    def test_the_finished_game_is_clean_and_loads_what_was_saved(self):
        self.follow("## Where next")
        self.call("check", "--strict", "orchard/game.xml")
        self.run_test(
            "0 expect #load.al == 0\n0 click on sun\n100 click on apple4\n"
            "1000 drag apple4 to hedgehog\n2000 click on save\n"
        )
        self.run_test("0 click on load\n100 expect eaten == 1 and #apple4.st == 'gone' and #sun.st == 'night'\n")


class SecondTutorial(Case):
    def setUp(self):
        super().setUp()
        page = (SOURCE / "docs/adventure.md").read_text(encoding="utf-8")
        self.files = dict(re.findall(r"```\w+ (\S+)\n(.*?)```", page, re.S))
        for name, text in self.files.items():
            self.write(name, text)

    def passes(self, *lines):
        """Plays a test of the game, with the saves that earlier ones have left."""
        self.write("my.test", "".join(line + "\n" for line in lines))
        self.assertEqual(self.call("test", "game.xml", "my.test", "--data", "saves").stderr, "")

    def test_it_is_clean_and_its_own_test_wins(self):
        self.call("check", "--strict", "game.xml")
        self.call("test", "game.xml", "game.test")

    def test_continue_carries_on_in_a_later_run_and_a_new_game_does_not(self):
        self.passes(
            "0 expect #continue.al == 0.4",
            "100 click on new",
            "200 click on room.keeper",
            "300 click on room.talk.yes",
            "400 click on room.door",
            "400 expect #room.door.text == 'Locked'",
            "500 key Escape",
            "600 click on pause.menu",
        )
        self.passes("0 click on continue", "100 expect key == 'carried' and #pause.st == 'shut'")
        self.passes("0 click on new", "100 expect key == 'lost' and #room.keeper.st == 'waiting'")

    def test_the_pause_menu_stops_the_race(self):
        self.passes(
            "0 click on new",
            '100 set key "used"',
            "200 click on room.door",
            "1000 click on room.lamp",
            "2500 key Escape",
            "20000 expect #room.lamp.text == '7'",
            "20000 click on pause.resume",
            "26600 expect #room.lamp.st == 'dark'",
        )

    def test_the_button_that_saves_and_leaves_saves_the_room(self):
        page = (SOURCE / "docs/reference/saves.md").read_text(encoding="utf-8")
        button = re.search(r"```xml leaving\n(.*?)```", page, re.S)[1]
        self.write("shore.xml", self.files["shore.xml"].replace("</scene>", button + "</scene>"))
        self.passes("0 click on new", "100 click on room.keeper", "200 click on leave", "300 expect #continue.al == 1")
        self.passes("0 click on continue", "100 expect #room.keeper.st == 'asking' and #leave.st == 'ready'")


class Readme(Example):
    def test_three_hops_are_cheered(self):
        self.play("README.md", "A scene", *(f"{time} click 160 200" for time in (100, 1000, 2000)))
        self.expect("frog", "st", {500: "hop", 900: "sit"})
        self.expect("score", "text", {1500: "Hops: 2", 2100: "Bravo!"})
        self.assertLess(self.values("score", "y", [450])[0], 100)


class Shapes(Example):
    def test_the_string_follows_the_ball(self):
        self.play("docs/reference/shapes.md", "Lines", "100 press 200 140", "200 move 300 100")
        self.expect("string", "x2", {50: 200, 250: 300})

    def test_the_button_mutes_the_slider(self):
        self.play("docs/reference/controls.md", "Ready-made controls", "100 click 126 56", "300 click 290 130")
        self.expect("label", "text", {50: "Volume: 60", 200: "Volume: 25", 400: "Volume: 0"})


class Reference(Example):
    def page(self, name, heading, *events):
        self.play(f"docs/reference/{name}.md", heading, *events)

    def test_three_knocks_open_the_door(self):
        self.page("states", "States and commands", *(f"{time} click 200 100" for time in (100, 200, 300)))
        self.expect("word", "al", {50: 0, 100: 1, 900: 0})
        self.expect("door", "st", {250: "shut", 300: "open"})

    def test_the_if_element_opens_the_door(self):
        self.page("jumps", "The `if` element")
        self.expect("door", "st", {990: "shut", 1000: "open"})


if __name__ == "__main__":
    unittest.main()
