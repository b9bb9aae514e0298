"""The manual's examples do what their pages say. Each test plays the XML block under one heading."""
import re
import unittest

from support import SOURCE, Case


def examples(page):
    """The page's XML blocks, by the heading that each stands under."""
    text = (SOURCE / page).read_text(encoding="utf-8")
    sections = re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#+ |\Z)", text, re.M | re.S)
    return {heading: block for heading, body in sections for block in re.findall(r"```xml\n(.*?)```", body, re.S)}


class Example(Case):
    def play(self, page, heading, *events):
        """Saves the example as a reader is told to, beside the repository's own folders."""
        for name in "assets", "scenes":
            (self.folder / name).unlink(missing_ok=True)
            (self.folder / name).symlink_to(SOURCE / name)
        self.write("my.xml", examples(page)[heading])
        self.write("my.input", "".join(event + "\n" for event in events))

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
        self.expect("button", "col", {50: 0, 150: 1, 250: 2, 350: 1, 550: 0})
        self.expect("button", "presses", {250: 0, 350: 1, 550: 1})

    def test_tooltip(self):
        self.cook("100 move 150 80", "1000 move 240 80", "2000 move 5 5")
        self.expect("tip", "al", {400: 0, 600: 1, 1100: 0, 1500: 1, 3000: 0})
        self.expect("tip.words", "text", {600: "A silver mask", 1500: "A dry rose"})
        self.expect("tip", "x", {600: 162})

    def test_popup(self):
        self.cook("100 click 50 30", "500 click 260 140", "550 click 50 30", "1000 click 50 30")
        self.expect("popup", "al", {50: 0, 400: 1, 900: 0, 1400: 1})  # the click at 550 is kept from the letter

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


class Tutorial(Example):
    def step(self, heading):
        self.play("docs/tutorial.md", heading, "100 click 400 250")

    def test_the_lamp_blinks(self):
        self.step("2. Add pictures")
        self.expect("lamp", "col", {250: 0, 750: 1, 1250: 0})

    def test_the_lamp_is_lit_for_five_seconds(self):
        self.step("3. Give it states")
        self.expect("lamp", "col", {50: 0, 5090: 1, 5100: 0})

    def test_the_glow_fades_in_and_out(self):
        self.step("5. Make one thing follow another")
        self.expect("glow", "al", {50: 0, 250: 0.5, 400: 1, 5400: 0})

    def test_clicks_are_counted(self):
        self.step("6. Count the clicks, with a sound")
        self.expect("counter", "text", {50: "Times lit: 0", 150: "Times lit: 1"})

    def test_the_moth_comes_and_goes(self):
        self.step("7. Add a moth")
        self.expect("moth", "y", {50: 60, 1300: 190, 1600: 170, 2200: 170, 6400: 60})


class Readme(Example):
    def test_three_hops_are_cheered(self):
        self.play("README.md", "A scene", *(f"{time} click 160 200" for time in (100, 1000, 2000)))
        self.expect("frog", "st", {500: "hop", 900: "sit"})
        self.expect("score", "text", {1500: "Hops: 2", 2100: "Bravo!"})
        self.assertLess(self.values("score", "y", [450])[0], 100)


class Shapes(Example):
    def test_the_string_follows_the_ball(self):
        self.play("docs/shapes.md", "Lines", "100 press 200 140", "200 move 300 100")
        self.expect("string", "x2", {50: 200, 250: 300})

    def test_the_button_mutes_the_slider(self):
        self.play("docs/shapes.md", "Ready-made controls", "100 click 126 56", "300 click 290 130")
        self.expect("label", "text", {50: "Volume: 60", 200: "Volume: 25", 400: "Volume: 0"})


class Reference(Example):
    def page(self, name, heading, *events):
        self.play(f"docs/reference/{name}.md", heading, *events)

    def test_three_knocks_open_the_door(self):
        self.page("states", "States and commands", *(f"{time} click 200 100" for time in (100, 200, 300)))
        self.expect("word", "al", {50: 0, 100: 1, 900: 0})
        self.expect("door", "st", {250: "shut", 300: "open"})

    def test_the_if_element_opens_the_door(self):
        self.page("states", "The `if` element")
        self.expect("door", "st", {990: "shut", 1000: "open"})


if __name__ == "__main__":
    unittest.main()
