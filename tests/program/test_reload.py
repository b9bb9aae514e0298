"""Live reload, and errors in the window."""
import unittest

from display import ERROR, DisplayCase
from pictures import BLUE, GREEN, RED, WHITE, YELLOW, Picture
from scenes import SWITCH, TIMED, plain, ruler
from support import until


class Reload(DisplayCase):
    def test_however_the_editor_saves(self):
        scene = self.write("s.xml", plain("First", RED))
        window = self.open(scene)
        window.shows(9, 9, RED)

        scene.write_text(plain("In place", GREEN))
        window.shows(9, 9, GREEN)
        window.is_titled("In place")

        self.write("s.tmp", plain("Renamed over", BLUE)).rename(scene)
        window.shows(9, 9, BLUE)

        scene.rename(self.folder / "s.xml~")
        window.shows_somewhere(ERROR)
        scene.write_text(plain("Moved aside", WHITE, 'w="500" h="200"'))
        window.shows(490, 190, WHITE)
        self.assertEqual(window.size(), (500, 200))

    def test_a_translation_is_watched_before_it_exists(self):
        unit = "<trans-unit><source>.</source><target>[color={}]█[/color]</target></trans-unit>"
        xliff = f"<xliff><file><body>{unit}</body></file></xliff>"
        scene = '<res id="ru" file="ru.xlf"/><obj x="-20" y="-40" size="200" rich="1" text="."/>'
        window = self.open(self.write("s.xml", f'<scene w="400" h="300" bg="#fff">{scene}</scene>'))
        window.shows(50, 100, WHITE)
        for code, colour in ("#f00", RED), ("#00f", BLUE):
            self.write("ru.xlf", xliff.format(code))
            window.shows(50, 100, colour)

    def test_through_a_link(self):
        real = self.write("elsewhere/real.xml", plain("Linked", RED))
        (self.folder / "s.xml").symlink_to(real)
        window = self.open("s.xml")
        window.shows(9, 9, RED)
        real.write_text(plain("Linked", GREEN))
        window.shows(9, 9, GREEN)

    def test_under_a_name_whose_accent_is_stored_as_on_macos(self):
        stored = self.write("cafe\u0301/e\u0301.xml", plain("Café", RED))
        window = self.open("caf\u00e9/\u00e9.xml")
        window.shows(9, 9, RED)
        stored.write_text(plain("Café", GREEN), "utf-8")
        window.shows(9, 9, GREEN)

    def test_a_folder_further_up_may_be_swapped_again_and_again(self):
        for name, colour in [("a", RED), ("b", GREEN), ("c", BLUE)]:
            self.write(f"{name}/rooms/s.xml", plain(name, colour))
        (self.folder / "now").symlink_to("a")
        window = self.open("now/rooms/s.xml")
        window.shows(9, 9, RED)
        (self.folder / "next").symlink_to("b")
        (self.folder / "next").rename(self.folder / "now")
        window.shows(9, 9, GREEN)
        (self.folder / "b").rename(self.folder / "old")
        window.shows_somewhere(ERROR)
        (self.folder / "c").rename(self.folder / "b")
        window.shows(9, 290, BLUE)
        self.write("b/rooms/s.xml", plain("c", WHITE))
        window.shows(9, 9, WHITE)

    def test_a_picture_even_one_that_was_missing(self):
        window = self.open(self.write("s.xml", '<res id="p" file="art/p.png"/><obj res="p" w="99" h="99"/>'))
        window.logs("warning")
        (self.folder / "art").mkdir()
        for colour in (RED, GREEN):
            Picture.stripes([colour]).save(self.folder / "art/p.png")
            window.shows(50, 50, colour)

    def test_an_include_of_a_later_scene(self):
        self.write("part.xml", '<obj w="99" h="99" color="#fff"/>')
        self.write("next.xml", '<scene w="400" h="300"><include file="part.xml"/></scene>')
        window = self.open(self.write("s.xml", SWITCH.replace('go="on"', 'go="on" scene="next.xml"')))
        window.shows(150, 150, RED)
        window.click(150, 150)
        window.shows(50, 50, WHITE)
        self.write("part.xml", "<oops/>")
        window.shows_somewhere(ERROR)
        self.assertEqual(window.pixel(5, 50), WHITE)
        self.write("part.xml", '<obj w="99" h="99" color="#ff0"/>')
        window.shows(50, 50, YELLOW)

    def test_the_author_keeps_their_place(self):
        window = self.open(self.write("s.xml", TIMED), "--size", "400x374")
        window.shows(150, 180, RED)
        window.click(150, 180)
        window.shows(150, 180, GREEN)
        window.keys("F6")
        window.sleeps()
        moment = ruler(window)
        self.write("s.xml", TIMED.replace("#0f0", "#fff"))
        window.shows(150, 150, WHITE)
        self.assertEqual(ruler(window), moment)

    def test_other_files_in_the_folder_cost_no_reload(self):
        window = self.open(self.write("s.xml", SWITCH))
        window.shows(150, 150, RED)
        self.write("notes.txt", "notes")
        window.sleeps()
        self.assertNotIn("reloaded", window.log())

    def test_a_long_replay_leaves_the_window_answering(self):
        window = self.open(self.write("s.xml", TIMED))
        window.keys(*["F4"] * 4)
        until(lambda: ruler(window), lambda length: length > 200, "twenty seconds to pass")
        # A hundred thousand steps in each of two thousand ticks.
        self.write(
            "s.xml",
            TIMED.replace("</scene>", '<obj count="100"><st id="a"><time tm="0.01" go="a"/></st></obj>' "</scene>"),
        )
        window.logs("reloaded")
        until(lambda: ruler(window), lambda length: 0 < length < 200, "the replay to show")
        self.write("s.xml", TIMED.replace("#00f", "#fff"))
        window.shows(300, 50, WHITE)
        until(lambda: ruler(window), lambda length: length > 200, "the same moment")


class Errors(DisplayCase):
    def test_the_panel_comes_and_goes_over_the_last_good_scene(self):
        window = self.open(self.write("s.xml", SWITCH), "--size", "800x600")
        window.shows(300, 380, RED)
        self.write("s.xml", SWITCH[:150])
        window.shows_somewhere(ERROR)
        window.logs("error:")
        window.click(300, 380)
        window.shows(300, 380, GREEN)
        self.write("s.xml", SWITCH.replace("#0f0", "#fff"))
        window.shows(300, 380, WHITE)
        window.shows_somewhere(ERROR, False)
        self.assertEqual(window.quit(), 0)

    def test_a_scene_that_is_broken_from_the_start_plays_once_mended(self):
        window = self.open(self.write("s.xml", "<scene><oops/></scene>"))
        window.shows_somewhere(ERROR)
        self.write("s.xml", SWITCH)
        window.shows(150, 150, RED)
        window.shows_somewhere(ERROR, False)

    def test_an_error_while_playing_shows_and_can_be_hidden(self):
        window = self.open(self.write("s.xml", SWITCH.replace('<init color="#0f0"/>', '<init x="1 / y / 0"/>')))
        window.shows(150, 150, RED)
        window.click(150, 150)
        window.shows_somewhere(ERROR)
        window.logs("s.xml:4: error:")
        window.keys("F10")
        window.shows_somewhere(ERROR, False)
        self.assertEqual(window.quit(), 1)


if __name__ == "__main__":
    unittest.main()
