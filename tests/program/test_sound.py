"""Sound, heard through OpenAL's backend that writes a file instead of playing."""
import array
import itertools
import math
import unittest
import wave

from display import DisplayCase
from pictures import GREEN, RED, WHITE
from scenes import SWITCH
from support import tool, until

RATE = 22050


def playing(command, file="tone.wav"):
    return SWITCH.replace("<obj", f'<res id="tone" file="{file}"/><obj').replace('<init color="#0f0"/>',
                                                                                '<init color="#0f0"/>' + command)


class Sound(DisplayCase):
    def setUp(self):
        super().setUp()
        self.heard = self.folder / "heard.wav"
        settings = self.write("alsoft.conf", f"[general]\nfrequency={RATE}\nchannels=mono\nsample-type=int16\n"
                                             f"[wave]\nfile={self.heard}\n")
        self.env.update(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
        self.tone(0.1)

    def tone(self, seconds, height=16000):
        with wave.open(str(self.folder / "tone.tmp"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", (int(height * math.sin(i / 8)) for i in range(int(RATE * seconds)))))
        (self.folder / "tone.tmp").rename(self.folder / "tone.wav")

    def loudness(self):
        """The peak of each 20 ms so far."""
        data = self.heard.read_bytes()[100:] if self.heard.exists() else b""
        samples, step = array.array("h", data[:len(data) // 2 * 2]), RATE // 50
        return [max(samples[i:i + step]) for i in range(0, len(samples) - step, step)]

    def sounds(self):
        """How many there have been, once a second more has been heard."""
        heard = len(self.loudness())
        peaks = until(self.loudness, lambda peaks: len(peaks) > heard + 50, "another second")
        return sum(loud for loud, _ in itertools.groupby(peak > 500 for peak in peaks))

    def hears(self, accept):
        until(lambda: self.loudness()[-10:], lambda peaks: len(peaks) == 10 and all(map(accept, peaks)), "the sound")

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

    def test_a_loop_pauses_follows_its_file_and_ends_with_a_restart(self):
        window = self.switched_on(playing('<play res="tone" loop="1"/>'))
        self.hears(lambda peak: peak > 8000)
        window.keys("F6")
        self.hears(lambda peak: peak < 500)
        window.keys("F6")
        self.hears(lambda peak: peak > 8000)
        self.tone(0.1, height=3000)
        self.hears(lambda peak: 500 < peak < 4000)
        window.keys("F5")
        self.hears(lambda peak: peak < 500)

    def test_a_long_file_streams_at_its_volume(self):
        self.tone(12)
        tool("ffmpeg", "-nostdin", "-i", "tone.wav", "tone.ogg", cwd=self.folder)
        self.switched_on(playing('<play res="tone" vol="0.2" loop="1"/>', "tone.ogg"))
        self.hears(lambda peak: 500 < peak < 4000)

    def test_with_no_device_it_says_so_once_and_sleeps(self):
        self.env["ALSOFT_DRIVERS"] = "none"
        self.tone(12)
        window = self.switched_on(playing('<play res="tone" loop="1"/>'))
        window.sleeps()
        self.assertEqual(window.log().splitlines()[1:],
                         ["scene-player: info: there is no sound device, so the scene plays silently"])


if __name__ == "__main__":
    unittest.main()
