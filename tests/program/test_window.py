"""The real window: its size and title, the pointer and the keys, and its sleep."""
import subprocess
import unittest

from display import SCREEN, DisplayCase
from pictures import BLACK, BLUE, GREEN, RED, WHITE
from scenes import SWITCH, plain
from support import SOURCE, becomes, until


class Opening(DisplayCase):
    def test_it_has_the_scenes_title_and_size_in_the_middle_of_the_screen(self):
        self.spawn(self.player, self.write("s.xml", plain("Clock", RED)), stderr=subprocess.DEVNULL)
        becomes(lambda: self.display.grab(0, 0, *SCREEN).bounds(RED), (440, 250, 840, 550))
        self.assertEqual(self.display.xdotool("search", "--classname", "scene-player", "getwindowname"), "Clock\n")

    def test_a_large_scene_is_shrunk_to_the_screen(self):
        self.assertEqual(self.open(self.write("s.xml", plain("Large", RED, 'w="2560" h="800"'))).size(), (1280, 400))

    def test_size(self):
        window = self.open(self.write("s.xml", SWITCH), "--size", "800x600")
        window.shows(390, 390, RED)
        self.assertEqual(window.size(), (800, 600))

    def test_fullscreen_and_back(self):
        window = self.open(self.write("s.xml", SWITCH), "--fullscreen")
        becomes(window.size, SCREEN)
        window.shows(500, 400, RED)
        window.click(500, 400)
        window.shows(500, 400, GREEN)
        window.keys("F11")
        becomes(window.size, (400, 300))
        window.to_corner()
        window.shows(150, 150, GREEN)

    def test_it_logs_the_seed_that_it_picks(self):
        scene = self.write(
            "s.xml",
            '<scene w="400" h="300"><obj count="9" x="floor(rand(0, 390))" y="30 * i" w="9" '
            'h="9" color="#fff"/></scene>',
        )
        window = self.open(scene)
        expected = self.render(scene, "--seed", window.log().split("--seed ")[1].split()[0])
        becomes(window.picture, expected)

    def test_exit_after_shows_that_time_and_no_later(self):
        self.write("s.xml", '<obj><var id="n"/><st id="a"><time tm="300" do="n = 1 / n"/></st></obj>')
        self.call("s.xml", "--exit-after", 0)
        self.call("s.xml", "--exit-after", 290)
        self.assertIn("s.xml:1: error:", self.call("s.xml", "--exit-after", 300, status=1).stderr)
        self.call("--exit-after", 100)

    def test_a_script_is_told_of_a_bad_scene_at_once(self):
        self.write("s.xml", "<scene><oops/></scene>")
        self.assertIn("s.xml:1: error:", self.call("s.xml", "--exit-after", 10**8, status=1).stderr)
        self.assertIn("gone.xml", self.call("gone.xml", status=1).stderr)


class Drawing(DisplayCase):
    def test_the_window_shows_what_render_saves(self):
        scene = self.write(
            "s.xml",
            f"""<scene w="800" h="600">
            <res id="room" file="{SOURCE}/assets/clock/room.png"/>
            <res id="head" file="{SOURCE}/assets/clock/head.png"/>
            <obj res="room"/> <obj res="head" x="20" y="20"/> <obj res="room" x="300" y="250" color="#8cf" al="0.5"/>
            <obj x="100" y="100" w="600" h="200" color="#ff000044"/>
            <obj count="8" res="head" x="90.5 * i" y="500" w="40" h="40" ang="20 * i"/>
            <obj x="30" y="400" text="Привет, world"/></scene>""",
        )
        for size in ("800x600", "1100x700"):
            with self.subTest(size):
                expected, window = self.render(scene, "--size", size), self.open(scene, "--size", size)
                until(
                    lambda: max(abs(a - b) for a, b in zip(window.picture().rgb, expected.rgb)),
                    lambda difference: difference <= 4,
                    "the same picture",
                )
                self.assertEqual(window.quit(), 0)

    def test_nothing_is_left_behind_by_what_moves_nor_by_a_panel_or_a_resize(self):
        scene = self.write(
            "s.xml",
            """<scene w="400" h="300" bg="#00f"><obj x="20" y="20" w="30" h="30" color="#f00">
            <st id="a"><key code="A" go="b"/></st>
            <st id="b"><move dx="100" dy="70" tm="200" go="a"/></st></obj></scene>""",
        )
        window = self.open(scene)
        window.shows(30, 30, RED)

        def moves_to(*bounds):
            window.keys("a")
            becomes(lambda: window.picture().bounds(RED), bounds)

        moves_to(120, 90, 150, 120)
        before = window.picture()
        window.keys("F1")
        until(window.picture, lambda picture: picture != before, "the help")
        window.keys("F1")
        becomes(window.picture, before)
        moves_to(220, 160, 250, 190)
        window.resize(800, 600)
        moves_to(640, 460, 700, 520)


class Input(DisplayCase):
    def test_clicks_land_where_things_are_drawn_before_and_after_a_resize(self):
        window = self.open(self.write("s.xml", SWITCH))
        window.shows(150, 150, RED)
        window.click(150, 150)
        window.shows(150, 150, GREEN)

        window.resize(1000, 600)  # twice the size, with a bar of 100 on each side
        window.shows(490, 390, GREEN)
        window.shows(50, 300, BLACK)
        window.shows(110, 300, BLUE)
        for x, y in [(150, 150), (50, 300), (505, 390), (495, 395)]:  # only the last is on it
            window.click(x, y)
        window.shows(490, 390, RED)
        window.sleeps()
        self.assertEqual(window.pixel(490, 390), RED)
        self.assertEqual(window.quit(), 0)

    def test_the_hand_shows_over_what_takes_a_click_unless_it_is_hidden(self):
        window = self.open(
            self.write(
                "s.xml",
                SWITCH.replace(
                    "</scene>",
                    """
            <obj x="300" w="100" h="100" cursor="arrow"><st id="a"><click/></st></obj></scene>""",
                ),
            )
        )
        window.shows(150, 150, RED)
        hand = self.display.pointing_hand()
        window.move(150, 150)
        becomes(self.display.cursor, hand)
        for away in [(350, 50), (10, 10)]:
            window.move(*away)
            until(self.display.cursor, lambda shape: shape != hand, "the arrow")
            window.move(150, 150)
            becomes(self.display.cursor, hand)

    def test_keys_go_down_and_up(self):
        window = self.open(
            self.write(
                "s.xml",
                SWITCH.replace('<click go="on"', '<key code="Space" go="on"').replace(
                    '<click go="off"', '<key code="Space" up="1" go="off"'
                ),
            )
        )
        window.shows(150, 150, RED)
        self.display.xdotool("keydown", "space")
        window.shows(150, 150, GREEN)
        self.display.xdotool("keyup", "space")
        window.shows(150, 150, RED)

    def test_hover_ends_when_the_pointer_leaves_the_window(self):
        window = self.open(
            self.write(
                "s.xml",
                SWITCH.replace('<click go="on"', '<enter go="on"').replace('<click go="off"', '<leave go="off"'),
            )
        )
        window.shows(150, 150, RED)
        window.move(150, 150)
        window.shows(150, 150, GREEN)
        window.move(700, 700)
        window.shows(150, 150, RED)

    def test_drag_and_drop(self):
        window = self.open(
            self.write(
                "s.xml",
                """<scene w="400" h="300">
            <obj id="slot" x="300" y="200" w="100" h="100" color="#fff"/>
            <obj w="50" h="50" color="#f00">
              <st id="a"><drag/><drop obj="slot" go="b"/></st> <st id="b"><init color="#0f0"/></st>
            </obj></scene>""",
            )
        )
        window.shows(10, 10, RED)
        window.press(10, 10)
        window.move(200, 100)
        window.shows(235, 135, RED)
        window.release(320, 220)
        window.shows(355, 255, GREEN)
        self.assertEqual(window.pixel(365, 265), WHITE)


class Waking(DisplayCase):
    def test_time_passes_however_slow_the_frames_are(self):
        self.write(
            "s.xml",
            '<scene w="1000" h="700"><obj count="150" w="1000" h="700" al="0.5" color="#123">'
            '<st id="a"><rot da="9" tm="9000"/></st></obj></scene>',
        )
        self.call("s.xml", "--exit-after", 300)

    def test_at_rest_it_sleeps_though_a_timer_runs(self):
        window = self.open(self.write("s.xml", SWITCH.replace('<click go="off"/>', '<time tm="3600000" go="off"/>')))
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        window.sleeps()

    def test_a_timer_wakes_it(self):
        self.open(self.write("s.xml", SWITCH.replace('<click go="on"/>', '<time tm="1500" go="on"/>'))).shows(
            150, 150, GREEN
        )

    def test_a_window_at_rest_is_drawn_again_when_it_is_uncovered(self):
        window = self.open(self.write("s.xml", SWITCH))
        window.shows(150, 150, RED)
        window.sleeps()
        self.display.xdotool("windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
        window.shows(150, 150, RED)


if __name__ == "__main__":
    unittest.main()
