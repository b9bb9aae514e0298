"""The author's controls: pause, step, speed, restart, screenshot, help, the time bar and the inspector."""
import re
import unittest

from display import ACCENT, GOOD, DisplayCase
from pictures import BLUE, GREEN, RED, Picture
from scenes import SWITCH, TIMED, ruler
from support import becomes, until

# Below a scene of 400 by 300.
TRACK_START, TRACK_END, PLAY_BUTTON = (14, 322), (385, 322), (40, 348)


class Transport(DisplayCase):
    def pause(self, window):
        window.keys("F6")
        becomes(window.size, (400, 374))
        window.sleeps()

    def test_pause_holds_the_scene_and_steps_move_it_by_ticks(self):
        window = self.open(self.write("s.xml", TIMED))
        until(lambda: ruler(window), what="time to pass")
        self.pause(window)
        held = ruler(window)
        window.keys(*["F8"] * 30)
        becomes(lambda: ruler(window), held + 3)
        window.keys(*["F7"] * 20)
        becomes(lambda: ruler(window), held + 1)
        window.sleeps()
        self.assertEqual(ruler(window), held + 1)
        window.keys("ctrl+p")
        until(lambda: ruler(window), lambda length: length > held + 3, "time to pass again")
        self.assertEqual(window.size(), (400, 300))

    def test_the_speed_keys_undo_one_another(self):
        window = self.open(self.write("s.xml", SWITCH))
        self.pause(window)

        def bar():
            return self.display.grab(0, 335, 400, 30).colours()

        usual = bar()
        for away, back in [("F4", "F3"), ("ctrl+Down", "ctrl+Up")]:
            window.keys(away)
            until(lambda: bar() != usual, what="another speed")
            window.keys(back)
            becomes(bar, usual)

    def test_restart(self):
        window = self.open(self.write("s.xml", SWITCH))
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        window.keys("F5")
        window.shows(150, 150, RED)

    def test_a_screenshot_is_of_the_scene_alone_and_overwrites_nothing(self):
        scene = self.write("s.xml", SWITCH)
        old = self.write("s-1.png", "old")
        window = self.open(scene, "--size", "800x600")
        window.keys("F1", "F2")
        window.logs("s-2.png")
        self.assertEqual(Picture.read(self.folder / "s-2.png"), self.render(scene))
        self.assertEqual(old.read_text(), "old")

    def test_the_help_card_comes_and_goes_and_keeps_clicks_from_the_scene(self):
        window = self.open(self.write("s.xml", SWITCH))
        window.shows(150, 150, RED)
        window.keys("F1")
        until(lambda: window.pixel(150, 150) != RED, what="the card")
        window.sleeps()
        window.click(150, 150)
        window.keys("F1")
        window.shows(150, 150, RED)
        window.sleeps()
        self.assertEqual(window.pixel(150, 150), RED)

    def scrubbed_back_past_a_click(self):
        window = self.open(self.write("s.xml", TIMED), "--record", "in.txt")
        until(lambda: ruler(window), lambda length: length >= 5, "time to pass")
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        self.pause(window)
        window.press(*TRACK_END)
        window.release(*TRACK_START)
        window.shows(150, 150, RED)
        becomes(lambda: ruler(window), 0)
        return window

    def test_playing_on_from_the_past_repeats_the_input(self):
        window = self.scrubbed_back_past_a_click()
        window.click(*PLAY_BUTTON)
        window.shows(150, 150, GREEN)

    def test_a_click_in_the_past_starts_another_future(self):
        window = self.scrubbed_back_past_a_click()
        window.click(300, 50)
        window.keys("F6", "F4", "F4", "F4")
        last = int(until(lambda: re.findall(r"# undone: (\d+)", (self.folder / "in.txt").read_text()))[-1])
        until(lambda: ruler(window), lambda length: length > last / 100 + 1, "the time of the undone click")
        self.assertEqual(window.pixel(150, 150), RED)
        self.assertEqual(self.trace("s.xml", "--input", "in.txt", "--at", last + 100)[0]["st"], "off")

    def test_ten_hours_can_be_scrubbed_in_bounded_memory(self):
        self.write("in.txt", "18000000 click 150 150\n36000000 move 0 0\n")
        # A copy of this world for each second would be over 10 GB.
        window = self.open(
            self.write(
                "s.xml",
                SWITCH.replace(
                    "</scene>",
                    """<obj count="2000"/>
            <obj><st id="a"><time tm="1000" go="a"/></st></obj></scene>""",
                ),
            ),
            "--input",
            "in.txt",
        )
        self.pause(window)
        before = window.status("VmHWM")
        for x, colour in [(385, GREEN), (190, RED), (210, GREEN)]:
            window.click(x, TRACK_END[1])
            window.sleeps()
            window.shows(150, 150, colour)
        self.assertLess(window.status("VmHWM") - before, 1000 * 1024)


class Inspector(DisplayCase):
    def inspect(self, scene):
        """The scene is of 400 by 520, so that it stays where it is."""
        window = self.open(self.write("s.xml", scene.replace('h="300"', 'h="520"')))
        window.keys("F12")
        becomes(window.size, (760, 520))
        return window

    def is_outlined(self, window, colour, x=100, y=100):
        until(lambda: self.display.grab(x + 20, y - 3, 10, 6), lambda edge: edge.has(colour), f"an outline of {colour}")

    def test_it_outlines_click_areas_and_leaves_nothing_behind(self):
        window = self.inspect(SWITCH)
        self.is_outlined(window, GOOD)
        window.click(130, 130)
        window.shows(130, 130, GREEN)
        window.keys("F12")
        becomes(window.picture, self.render("s.xml", "--input", "-", input="0 click 130 130"))
        window.sleeps()

    def test_ctrl_click_picks_without_clicking(self):
        window = self.inspect(SWITCH)
        self.display.xdotool("keydown", "ctrl", "mousemove", 130, 130, "click", 1, "keyup", "ctrl")
        self.is_outlined(window, ACCENT)
        self.assertEqual(window.pixel(130, 130), RED)

    def test_search_finds_one_of_100000_and_keeps_its_keys_from_the_scene(self):
        window = self.inspect(
            SWITCH.replace("<click", '<key code="W"').replace(
                "</scene>", '<obj id="dust" count="100000"/><obj id="Window" x="250" y="300" w="99" h="99"/></scene>'
            )
        )
        self.is_outlined(window, BLUE, 250, 300)
        window.click(600, 92)
        window.keys("F6")
        window.sleeps()
        window.keys(*"wind")
        self.is_outlined(window, ACCENT, 250, 300)
        window.keys("F8", "F8")
        window.sleeps()
        self.assertEqual(window.pixel(130, 130), RED)

    def test_transitions_are_logged_and_go_with_a_rewind(self):
        window = self.inspect(SWITCH)
        window.keys("F8")
        window.sleeps()
        window.click(520, 198)

        def log():
            return self.display.grab(490, 245, 200, 30).colours()

        window.keys("F8")
        window.sleeps()
        empty = log()
        window.click(130, 130)
        window.keys("F8")
        until(lambda: log() != empty, what="the transition")
        window.keys("F7")
        becomes(log, empty)


if __name__ == "__main__":
    unittest.main()
