"""What `export --for windows` makes on Linux, played where nothing has been installed."""
import unittest

from wine import DESKTOP, WineCase

from scenes import SWITCH
from showcase import CONTINUE, FIRST_HALF, GAME, QUIT, SECOND_HALF, play, recorded_time
from support import PATIENCE


class Export(WineCase):
    def export(self, scene, folder):
        self.call("export", scene, "--for", "windows", "-o", folder)
        return self.files_in(folder)

    def files_in(self, name):
        folder = self.folder / name
        return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}

    def sitting(self, moves, recording):
        window = self.start("The Countess of .*", "Графиня 1/countess.exe", "--size", "1280x720", "--record", recording)
        scene_time = recorded_time(window, self.folder / recording)
        play(moves, window, scene_time)
        return window, scene_time

    def test_the_showcase_is_won_in_two_sittings(self):
        self.export(GAME, "Графиня 1")
        window, _ = self.sitting(FIRST_HALF + QUIT, "first.input")
        self.assertEqual(window.process.wait(PATIENCE), 0, window.log())
        _, scene_time = self.sitting(CONTINUE + SECOND_HALF, "second.input")
        [victory] = self.trace(
            "Графиня 1/game.zip", "--input", "second.input", "--at", scene_time(), "--obj", "victory"
        )
        self.assertEqual(victory["st"], "won")

    def test_it_has_the_game_and_the_notices_and_is_the_same_from_windows(self):
        made = self.export(self.write("выключатель.xml", SWITCH).name, "from linux")
        font = "scene-player-data/fonts/DejaVuSans.ttf"
        self.assertEqual(set(made), {"выключатель.exe", "game.zip", "NOTICES.txt", font, ".scene-player-export"})
        for part in ("MIT License", "==== freetype2", "LESSER GENERAL PUBLIC LICENSE", "winpthreads", "Bitstream"):
            self.assertIn(part, made["NOTICES.txt"].decode())
        for path in (self.folder.parent, GAME.parents[1]):
            self.assertEqual([name for name, data in made.items() if bytes(path) in data], [])
        self.wine(self.exe, "export", "выключатель.xml", "--for", "windows", "-o", "from windows")
        self.assertTrue(self.files_in("from windows") == made)

    def test_its_name_is_one_that_windows_allows(self):
        for scene, name in (("who: me?.xml", "who_ me_.exe"), ("Con.xml", "Con_.exe"), ("nul.v2.xml", "nul_.v2.exe")):
            self.assertIn(name, self.export(self.write(scene, SWITCH), "out"))

    def test_a_game_that_cannot_start_says_why(self):
        self.export(self.write("s.xml", SWITCH), ".")
        pack = self.folder / "game.zip"
        for spoil, words in ((lambda: pack.write_bytes(pack.read_bytes()[:99]), "damaged"), (pack.unlink, "unpack")):
            spoil()
            player = self.spawn("wine", DESKTOP, "open", "s.exe")
            self.assertIn(words, self.message_box())
            self.assertEqual(player.wait(PATIENCE), 1)


if __name__ == "__main__":
    unittest.main()
