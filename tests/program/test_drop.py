"""Opening scenes in a running window: by a real drag, and from the welcome screen."""
import unittest

from display import ACCENT, ERROR, SCREEN, DisplayCase
from dragging import FileManager
from pictures import GREEN, RED
from scenes import SWITCH, plain
from support import SCENES, becomes, until


class Drop(DisplayCase):
    def setUp(self):
        super().setUp()
        self.files = FileManager(self)

    def test_any_name_plays_and_the_window_takes_the_scenes_size(self):
        window = self.open()
        for number, name in enumerate(["two words.xml", "#1 100%25 %.xml", "Папка/Сцена.XML"]):
            self.files.drop(self.write(name, plain(number, RED)))
            window.is_titled(str(number))
        window.shows(200, 150, RED)
        self.assertEqual(window.size(), (400, 300))

    def test_of_several_files_the_first_scene_plays(self):
        window = self.open()
        self.files.drop(
            self.write("notes.txt", "notes"),
            self.write("b.xml", plain("B", GREEN)),
            self.write("a.xml", plain("A", RED)),
        )
        window.is_titled("B")

    def test_after_fullscreen(self):
        window = self.open(self.write("s.xml", SWITCH))
        for size, colour in [(SCREEN, GREEN), ((400, 300), RED)]:
            window.keys("F11")
            becomes(window.size, size)
            window.to_corner()
            self.files.drop(self.write(f"{size[0]}.xml", plain("Dropped", colour)))
            window.shows(300, 250, colour)
            self.assertEqual(window.size(), size)

    def test_a_broken_drop_leaves_the_scene_playing_and_plays_once_mended(self):
        window = self.open(self.write("s.xml", SWITCH), "--size", "800x600")
        self.files.drop(self.write("new.xml", "<scene><oops/></scene>"))
        window.shows_somewhere(ERROR)
        window.click(300, 380)
        window.shows(300, 380, GREEN)
        self.write("new.xml", plain("Mended", RED))
        window.shows(300, 380, RED)
        window.shows_somewhere(ERROR, False)

    def test_what_is_no_scene_is_refused(self):
        window = self.open(self.write("s.xml", SWITCH))
        self.files.drop("trash:///s.xml")
        window.logs("files on this computer")
        self.files.drop(self.folder)
        window.shows_somewhere(ERROR)
        window.keys("F10")
        window.shows(150, 150, RED)
        self.assertEqual(window.quit(), 0)

    def test_a_source_that_withholds_its_files_does_not_bring_back_the_last_drop(self):
        window = self.open()
        self.files.drop(self.write("s.xml", SWITCH))
        window.is_titled("Switch")
        self.files.drop()
        window.logs("files on this computer")
        self.assertEqual(window.log().count("playing"), 1)

    def test_the_source_may_die_during_a_drag(self):
        window = self.open(self.write("s.xml", SWITCH))
        self.files.hold_over_window(self.write("new.xml", plain("New", RED)))
        self.files.process.kill()
        self.files.process.wait()
        window.release(30, 30)
        window.click(150, 150)
        window.shows(150, 150, GREEN)


class Welcome(DisplayCase):
    def test_a_click_plays_a_bundled_scene_and_ctrl_o_comes_back(self):
        window = self.open()
        window.shows_somewhere(ACCENT)
        window.sleeps()
        window.click(100, 300)
        window.logs(str(min(SCENES.glob("*.xml"))))
        until(lambda: window.title() != "scene-player", what="the scene's title")
        window.keys("ctrl+o")
        window.is_titled("scene-player")
        becomes(window.size, (900, 600))


if __name__ == "__main__":
    unittest.main()
