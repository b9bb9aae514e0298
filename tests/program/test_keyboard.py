"""The keys: under any layout, held, and let go while the scene cannot hear."""
import re
import unittest

from display import ACCENT, DisplayCase
from pictures import GREEN, RED, WHITE
from scenes import SWITCH, TIMED, ruler
from support import PATIENCE, becomes, tool, until

# X's keycodes, named for a US keyboard.
FOUR, SIX, Q, CONTROL, A, Z, COMMA, KEYPAD_1 = 13, 15, 24, 37, 38, 52, 59, 87

# The square is green while Space is held.
HOLD = SWITCH.replace('<click go="on"', '<key code="Space" go="on"').replace(
    '<click go="off"', '<key code="Space" up="1" go="off"'
)


class KeyboardCase(DisplayCase):
    def record(self, scene):
        window = self.open(self.write("s.xml", scene), "--record", "in.txt")
        window.shows(150, 150, RED)
        return window

    def recorded(self, event):
        return re.findall(rf"(?m)^\d+ {event} (.*)$", (self.folder / "in.txt").read_text("utf-8"))

    def use_layout(self, *options):
        self.addCleanup(tool, "setxkbmap", "-layout", "us", "-variant", "", env=self.env)
        tool("setxkbmap", "-layout", *options, env=self.env)


class Layouts(KeyboardCase):
    def test_keys_go_by_their_latin_marks_or_else_by_their_places(self):
        in_place = ["Q", "A", "Z", "Num4", "Num6", "Comma", "Numpad1"]
        for layout, quit_key, names in [
            ("us", Q, in_place),
            ("ru", Q, in_place),
            ("gr", Q, in_place),
            ("de", Q, ["Q", "A", "Y", "Num4", "Num6", "Comma", "Numpad1"]),
            ("fr", A, ["A", "Q", "W", "Num4", "Num6", "Semicolon", "Numpad1"]),
            ("ru,fr", A, ["A", "Q", "W", "Num4", "Num6", "Semicolon", "Numpad1"]),
        ]:
            with self.subTest(layout):
                self.use_layout(layout)
                window = self.record(SWITCH)
                window.keys(*map(str, [Q, A, Z, FOUR, SIX, COMMA, KEYPAD_1]), f"{CONTROL}+{quit_key}")
                self.assertEqual(window.process.wait(PATIENCE), 0)
                self.assertEqual((self.recorded("key"), self.recorded("keyup")), (names, names))


class Holding(KeyboardCase):
    def hold_space(self, window):
        self.addCleanup(self.display.xdotool, "keyup", "space")
        self.display.xdotool("keydown", "space")
        window.shows(150, 150, GREEN)

    def test_a_key_that_repeats_presses_once(self):
        window = self.record(TIMED.replace('<click go="on"/>', '<key code="Space" go="on"/>'))
        window.keys("F6")
        window.sleeps()
        start = ruler(window)
        # F8 steps at each repeat, which shows that the keyboard is repeating; the player's other keys do not.
        self.display.xdotool("keydown", "F8")
        until(lambda: ruler(window) > start + 1, what="F8 to repeat")
        self.display.xdotool("keyup", "F8")
        window.keys("F6")
        self.hold_space(window)
        start = ruler(window)
        until(lambda: ruler(window) > start + 15, what="Space to have been repeating")
        self.display.xdotool("keyup", "space")
        becomes(lambda: self.recorded("keyup"), ["Space"])
        self.assertEqual(self.recorded("key"), ["Space"])

    def test_keys_and_drags_end_when_the_window_is_hidden(self):
        window = self.record(HOLD)
        self.hold_space(window)
        window.press(20, 30)
        becomes(lambda: self.recorded("press"), ["20 30"])
        self.display.xdotool("windowunmap", "--sync", window.id, "keyup", "space", "mouseup", 1)
        self.display.xdotool("windowmap", "--sync", window.id)
        window.shows(150, 150, RED)
        self.assertEqual(self.recorded("release"), ["20 30"])

    def test_a_press_that_an_input_method_delays_past_its_release_does_not_stick(self):
        window = self.record(SWITCH)
        window.send_key(A, False, 1050)
        window.send_key(A, True, 1000)
        becomes(lambda: (self.recorded("key"), self.recorded("keyup")), (["A"], ["A"]))

    def test_a_key_let_go_during_a_replay_comes_up_after_it(self):
        window = self.record(HOLD)
        window.keys(*["F4"] * 4)
        self.hold_space(window)
        # Fifty thousand steps in each tick, so that the replay lasts until the next save.
        self.write(
            "s.xml",
            HOLD.replace("</scene>", '<obj count="50"><st id="a"><time tm="0.01" go="a"/></st></obj></scene>'),
        )
        window.logs("reloaded")
        self.display.xdotool("keyup", "space")
        self.write("s.xml", HOLD.replace("#f00", "#fff"))
        window.shows(150, 150, WHITE)


class Sharing(KeyboardCase):
    def test_a_function_key_goes_to_a_scene_that_listens_and_its_ctrl_form_to_the_player(self):
        window = self.record(SWITCH.replace('<click go="on"', '<key code="F5" go="on"'))
        window.keys("F5")
        window.shows(150, 150, GREEN)
        window.keys("ctrl+r")
        window.shows(150, 150, RED)

    def test_ctrl_does_not_stick_in_the_panels(self):
        window = self.record(
            SWITCH.replace('h="300"', 'h="520"').replace(
                "</scene>", '<obj id="окно" x="250" y="300" w="99" h="99"/></scene>'
            )
        )
        window.keys("F12", "F6")
        becomes(window.size, (760, 594))
        window.sleeps()
        window.click(600, 92)
        window.sleeps()
        self.use_layout("ru")
        window.keys(f"{CONTROL}+{A}", "44", "27")  # select all, and then the first two letters
        until(lambda: self.display.grab(270, 297, 10, 6).has(ACCENT), what="the object to be picked")


if __name__ == "__main__":
    unittest.main()
