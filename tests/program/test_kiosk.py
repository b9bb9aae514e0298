"""The window without the author's tools: packs, and --kiosk."""
import unittest

from display import ERROR, SCREEN, DisplayCase
from dragging import FileManager
from pictures import GREEN, RED
from scenes import SWITCH, plain
from support import SCENES, becomes

# A click on the switch also halts an object, which is an error.
FAULTY = SWITCH.replace('<click go="on"/>', '<click go="on"><set obj="bad" st="loop"/></click>').replace(
    "</scene>", '<obj id="bad"><st id="calm"/><st id="loop"><time tm="0" go="loop"/></st></obj></scene>'
)


class WithoutTools(DisplayCase):
    def pack(self, scene):
        self.call("export", self.write("s.xml", scene), "-o", "game.zip")
        return "game.zip"

    def has_no_tools(self, *arguments):
        files = FileManager(self)
        window = self.open(*arguments, "--record", "run.input")
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        window.logs("error")
        window.keys("F1", "F2", "F5", "F6", "F9", "F11", "F12", "ctrl+o", "ctrl+q")
        files.drop(self.write("other.xml", plain("Other", RED)))
        self.pack(plain("Edited", RED))
        window.sleeps()
        self.assertEqual((window.title(), window.size()), ("Switch", (400, 300)))
        self.assertEqual(set(window.picture().colours()), {GREEN, (0, 0, 255)})
        for key in "F1", "F5", "F12", "Q":
            self.assertIn(f" key {key}\n", (self.folder / "run.input").read_text())
        window.click(150, 150)
        window.shows(150, 150, RED)

    def test_a_pack(self):
        self.has_no_tools(self.pack(FAULTY))

    def test_a_kiosk(self):
        self.has_no_tools(self.write("s.xml", FAULTY), "--kiosk", "--size", "400x300")

    def test_alt_enter_fills_the_screen_with_a_pack_and_gives_it_back(self):
        window = self.open(self.pack(SWITCH))
        for size in SCREEN, (400, 300):
            window.keys("alt+Return")
            becomes(window.size, size)

    def test_a_kiosk_fills_the_screen_and_no_key_leaves_it(self):
        window = self.open(self.write("s.xml", SWITCH), "--kiosk", "--fullscreen")
        becomes(window.size, SCREEN)
        window.keys("alt+Return")
        window.click(500, 400)
        window.shows(500, 400, GREEN)
        self.assertEqual(window.size(), SCREEN)

    def test_what_does_not_load_opens_no_window(self):
        self.assertIn("not a zip", self.call(self.write("game.zip", "words"), status=1).stderr)
        self.call(self.write("s.xml", "<oops/>"), "--kiosk", status=1)
        self.call("--kiosk", status=2)
        self.call("s.xml", "--kiosk", "--tools", status=2)

    def test_with_the_tools_a_pack_shows_its_errors_and_reloads_when_it_is_exported_again(self):
        window = self.open(self.pack(FAULTY), "--tools")
        window.click(150, 150)
        window.shows_somewhere(ERROR)
        for title in "Second", "Third":
            self.pack(plain(title, RED))
            window.is_titled(title)
        self.assertEqual(window.quit(), 0)

    def test_a_pack_that_the_author_drops_plays_with_the_tools(self):
        window = self.open()
        FileManager(self).drop(self.write("notes.txt", ""), self.folder / self.pack(SWITCH))
        window.is_titled("Switch")
        window.to_corner()
        self.assertEqual(window.quit(), 0)

    def test_a_pack_is_drawn_as_its_folder_is(self):
        self.call("export", "countess.xml", "-o", "game.zip")
        frames = []
        for scene in "game.zip", SCENES / "countess.xml":
            self.call("render", scene, "--at", 1500, "-o", "frame.png")
            frames.append((self.folder / "frame.png").read_bytes())
        self.assertEqual(*frames)


if __name__ == "__main__":
    unittest.main()
