"""A film's sound, its start and its pointer."""
import array
import math
import subprocess
import unittest
import wave

from display import DisplayCase
from pictures import GREEN, WHITE, Picture, near
from scenes import SWITCH
from support import tool

RATE = 48000
CHIME = """<scene w="64" h="64"><res id="tone" file="tone.wav"/>
  <obj><time tm="500"><play res="tone"/></time></obj>
</scene>"""


class Films(DisplayCase):
    def setUp(self):
        super().setUp()
        with wave.open(str(self.folder / "tone.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", (round(16384 * math.sin(i / 20)) for i in range(RATE // 2))))

    def loudness(self, film):
        """The peak of each tenth of a second, to a tenth of full scale, away from that time's edges."""
        command = ["ffmpeg", "-v", "error", "-i", self.folder / film, "-af", "pan=mono|c0=c0", "-f", "f32le", "-"]
        samples = array.array("f", subprocess.check_output(command))
        tenth = RATE // 10
        return [round(max(samples[at + 1200 : at + 3600]), 1) for at in range(0, len(samples) - tenth // 2, tenth)]

    def test_the_sound_is_where_the_run_plays_it(self):
        self.write("s.xml", CHIME)
        for film in "a.mp4", "a.webm":
            self.call("render", "s.xml", "--until", 1200, "--fps", 10, "-o", film)
            self.assertEqual(self.loudness(film), [0] * 5 + [0.5] * 5 + [0] * 2)
        self.call("render", "s.xml", "--from", 705, "--until", 1205, "--fps", 10, "-o", "b.mp4")
        self.assertEqual(self.loudness("b.mp4"), [0.5] * 3 + [0] * 2)
        self.assertEqual(self.names(), ["a.mp4", "a.webm", "b.mp4", "s.xml", "tone.wav"])

    def test_a_later_start_shows_the_run_from_there(self):
        self.write("s.xml", SWITCH)
        self.write("in.txt", "100 click 150 150")
        self.call("render", "s.xml", "--input", "in.txt", "--from", 200, "--until", 300, "-o", "a.gif")
        tool("ffmpeg", "-i", self.folder / "a.gif", "-frames:v", 1, "-pix_fmt", "rgb24", self.folder / "first.png")
        self.assertTrue(near(Picture.read(self.folder / "first.png")[150, 150], GREEN))
        self.call("render", "s.xml", "--from", 300, "--until", 300, "-o", "a.gif", status=2)

    def test_the_pointer_and_its_presses_are_drawn_on_request(self):
        self.write("s.xml", SWITCH)
        self.write("in.txt", "100 click 150 150")

        def frame(time, *options):
            return self.render("s.xml", "--input", "in.txt", "--at", time, *options)

        self.assertFalse(frame(100).has(WHITE))
        self.assertEqual(frame(100, "--pointer")[141, 150], WHITE)
        later = frame(900, "--pointer")
        self.assertEqual((later[153, 160], later[141, 150]), (WHITE, GREEN))


if __name__ == "__main__":
    unittest.main()
