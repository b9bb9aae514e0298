"""Sound, heard through SDL's driver that writes a file instead of playing."""
import array
import itertools
import math
import os
import pathlib
import unittest
import wave

from display import DisplayCase
from pictures import GREEN, RED, WHITE
from scenes import SWITCH
from support import becomes, tool, until

RATE = 48000  # of what is heard
FILE_RATE, HERTZ = 22050, 210


def playing(command, file="tone.wav", res=""):
    return SWITCH.replace("<obj", f'<res id="tone" file="{file}" {res}/><obj', 1).replace(
        '<init color="#0f0"/>', '<init color="#0f0"/>' + command
    )


class Sound(DisplayCase):
    def setUp(self):
        super().setUp()
        self.heard = self.folder / "heard.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.heard))
        self.tone(0.1)

    def tone(self, seconds, height=0.5):
        """A whole number of waves, so that it loops smoothly."""
        turns = (HERTZ * i / FILE_RATE for i in range(round(FILE_RATE * seconds)))
        with wave.open(str(self.folder / "tone.tmp"), "wb") as file:
            file.setparams((1, 2, FILE_RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", (round(32768 * height * math.sin(math.tau * turn)) for turn in turns)))
        (self.folder / "tone.tmp").rename(self.folder / "tone.wav")

    def samples(self):
        """Those of the left side so far."""
        data = self.heard.read_bytes() if self.heard.exists() else b""
        return array.array("f", data[: len(data) // 8 * 8])[::2]

    def loudness(self):
        """The peak of each 20 ms so far."""
        samples, step = self.samples(), RATE // 50
        return [max(samples[i : i + step]) for i in range(0, len(samples) - step, step)]

    def listen(self):
        """The loudness, once a second more has been heard."""
        heard = len(self.loudness())
        return until(self.loudness, lambda peaks: len(peaks) > heard + 50, "another second")

    def sounds(self):
        return sum(loud for loud, _ in itertools.groupby(peak > 0.01 for peak in self.listen()))

    def hears(self, height):
        until(
            lambda: self.loudness()[-10:],
            lambda peaks: len(peaks) == 10 and all(abs(peak - height) < 0.01 for peak in peaks),
            f"a height of {height}",
        )

    def has_no_click(self):
        """No step is larger than those of a loud tone fading into a soft one."""
        samples = self.samples()
        largest = max(abs(after - before) for before, after in zip(samples, samples[1:]))
        self.assertLess(largest, 0.6 * (math.tau * HERTZ / RATE + 1 / 480))

    def has_device_open(self, window):
        return any(
            pathlib.Path(os.path.realpath(link)) == self.heard
            for link in pathlib.Path(f"/proc/{window.process.pid}/fd").iterdir()
        )

    def switched_on(self, scene):
        window = self.open(self.write("s.xml", scene))
        window.shows(150, 150, RED)
        self.assertFalse(self.heard.exists(), "the device is open before it is needed")
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        return window

    def test_a_sound_plays_once_and_not_again_on_a_reload_or_a_rewind(self):
        scene = playing('<play res="tone" play="1"/><play res="tone" loop="1" vol="0"/>')  # keeps the device open
        window = self.switched_on(scene)
        self.assertEqual(self.sounds(), 1)
        self.write("s.xml", scene.replace("#0f0", "#fff"))
        window.shows(150, 150, WHITE)
        window.keys("F6")
        window.sleeps()
        window.press(14, 322)
        window.shows(150, 150, RED)
        window.release(390, 322)
        window.shows(150, 150, WHITE)
        window.keys("F6")
        self.assertEqual(self.sounds(), 1)

    def test_a_loop_pauses_follows_its_file_and_ends_with_a_restart_all_without_a_click(self):
        window = self.switched_on(playing('<play res="tone" loop="1"/>'))
        self.hears(0.5)
        window.keys("F6")
        self.hears(0)
        window.keys("F6")
        self.hears(0.5)
        self.tone(0.1, height=0.1)
        self.hears(0.1)
        window.keys("F5")
        self.hears(0)
        self.has_no_click()

    def test_a_long_loop_streams_into_the_next_scene_with_no_gap(self):
        self.tone(3)
        tool("ffmpeg", "-nostdin", "-i", "tone.wav", "tone.flac", cwd=self.folder)
        loop = '<play res="tone" loop="1"/>'
        self.write(
            "next.xml",
            f'<res id="tone" file="tone.flac"/><obj w="800" h="600" color="#fff">' f'<st id="s">{loop}</st></obj>',
        )
        window = self.switched_on(playing(loop + '<key code="N" scene="next.xml"/>', "tone.flac"))
        self.hears(0.5)
        window.keys("n")
        window.shows(150, 150, WHITE)
        peaks = until(self.loudness, lambda peaks: sum(peak > 0.4 for peak in peaks) > 175, "the loop's join")
        self.assertGreater(min(list(itertools.dropwhile(lambda peak: peak < 0.49, peaks))), 0.49)
        self.has_no_click()

    def test_a_resources_live_volume_multiplies_that_of_a_sound_that_is_playing(self):
        scene = playing('<play res="tone" loop="1" vol="0.5"/><key code="N" do="music = 0.2"/>', res='vol="{music}"')
        window = self.switched_on(scene.replace("<res", '<var id="music" val="0.8"/><res'))
        self.hears(0.2)
        window.keys("n")
        self.hears(0.05)
        self.has_no_click()

    def test_the_device_is_closed_after_a_silence_and_the_player_sleeps(self):
        window = self.switched_on(playing('<play res="tone"/>'))
        self.assertEqual(self.sounds(), 1)
        becomes(lambda: self.has_device_open(window), False)
        self.assertGreaterEqual(len(self.samples()), 10 * RATE)
        window.sleeps()

    def test_with_no_device_it_says_so_once_and_sleeps(self):
        self.env["SDL_AUDIODRIVER"] = "none"
        window = self.switched_on(playing('<play res="tone" loop="1"/>'))
        window.sleeps()
        self.assertEqual(
            window.log().splitlines()[1:], ["scene-player: info: there is no sound device, so the scene plays silently"]
        )


if __name__ == "__main__":
    unittest.main()
