"""Recording input, and replaying it in the window, `trace` and `render`."""
import unittest

from display import ERROR, DisplayCase
from pictures import GREEN, RED, Picture
from scenes import SWITCH
from support import becomes, size_limit

# Where it ends up depends on the seed, on when it was clicked, and on the pointer and the keys.
FLEA = """<scene w="400" h="300">
  <var id="when"/>
  <obj id="floor" w="400" h="300"><st id="a"><click do="when = t"/></st></obj>
  <obj id="flea" w="10" h="10" color="#f00">
    <st id="a"><key code="A" go="b"/></st>
    <st id="b"><init x="floor(rand(0, 200) + when % 97)" y="floor(mouse.y)" color="#0f0"/></st>
  </obj>
</scene>"""


class Recording(DisplayCase):
    def test_it_survives_a_kill_and_replays_to_the_same_result_everywhere(self):
        window = self.open(self.write("s.xml", FLEA), "--record", "in.txt")
        window.shows(5, 5, RED)
        window.click(200, 123)
        window.keys("a")
        window.shows_somewhere(GREEN)
        live = window.picture()
        window.process.kill()
        window.process.wait()

        self.assertRegex((self.folder / "in.txt").read_text(), r"(?s)^seed \d+\n.*\d+ press 200 123\n.*\d+ key A\n")
        [flea] = self.trace("s.xml", "--input", "in.txt", "--at", 10**6, "--obj", "flea")
        self.assertEqual(live.bounds(GREEN)[:2], (flea["x"], flea["y"]))
        self.assertEqual(self.render("s.xml", "--input", "in.txt", "--at", 10**6), live)
        self.display.xdotool("mousemove", 1000, 700)
        becomes(self.open("s.xml", "--input", "in.txt").picture, live)

    def test_it_is_in_scene_coordinates(self):
        window = self.open(self.write("s.xml", SWITCH), "--record", "in.txt", "--size", "1000x600")
        window.click(401, 300)
        window.shows(400, 300, GREEN)
        self.assertIn(" press 150.5 150\n", (self.folder / "in.txt").read_text())

    def test_a_restart_undoes_what_came_before(self):
        window = self.open(self.write("s.xml", SWITCH), "--record", "in.txt")
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        window.keys("F5")
        window.shows(150, 150, RED)
        self.assertEqual(self.trace("s.xml", "--input", "in.txt", "--at", 10**6)[0]["st"], "off")

    def test_a_file_that_cannot_be_written_is_status_1(self):
        self.write("s.xml", SWITCH)
        self.assertIn("cannot write", self.call("s.xml", "--record", "no/in.txt", "--exit-after", 0, status=1).stderr)

    def test_a_disk_that_fills_stops_the_recording_and_not_the_game(self):
        window = self.open(self.write("s.xml", SWITCH), "--record", "in.txt", preexec_fn=size_limit(1000))
        self.display.xdotool("mousemove", 5, 295, "click", "--repeat", 50, "--delay", 1, 1)
        window.logs('the recording stops here: cannot write "in.txt"')
        window.shows_somewhere(ERROR)
        window.keys("F10")
        window.shows(150, 150, RED)
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        self.assertEqual(window.quit(), 1)
        self.assertEqual(self.call("trace", "s.xml", "--input", "in.txt", "--at", 0).stderr, "")

    def test_it_destroys_no_file(self):
        picture = self.folder / "lamp.png"
        Picture.stripes([RED]).save(picture)
        before = picture.read_bytes()
        self.write("s.xml", '<res id="p" file="lamp.png"/><obj res="p"/>')
        self.assertIn("the scene uses that file", self.call("s.xml", "--record", picture, status=1).stderr)
        self.assertEqual(picture.read_bytes(), before)

        old = "seed 5\n10 key A\n"
        self.write("in.txt", old)
        log = self.call("s.xml", "--input", "in.txt", "--record", "in.txt", "--exit-after", 0).stderr
        self.assertIn("in-1.txt", log)
        self.assertEqual([(self.folder / name).read_text() for name in ("in.txt", "in-1.txt")], [old, old])


if __name__ == "__main__":
    unittest.main()
