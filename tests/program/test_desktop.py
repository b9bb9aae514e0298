"""The window among others: a window manager, the desktop's panels, and dense screens."""
import subprocess
import unittest

from display import ACCENT, SCREEN, DisplayCase
from pictures import BLUE, GREEN, RED, Picture
from scenes import SWITCH, plain
from support import PATIENCE, becomes, tool, until

# It keeps 30 pixels at the top and 70 at the bottom clear, as for a desktop's panels.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><top>30</top><bottom>70</bottom></margins> <theme><animateIconify>no</animateIconify></theme>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-f"><action name="ToggleFullscreen"/></keybind>
    <keybind key="A-m"><action name="ToggleMaximize"/></keybind>
  </keyboard>
</openbox_config>"""


class WithAWindowManager(DisplayCase):
    def setUp(self):
        super().setUp()
        self.env["HOME"] = str(self.folder)
        self.spawn(
            "openbox",
            "--sm-disable",
            "--config-file",
            self.write("rc.xml", OPENBOX),
            "--startup",
            "touch ready",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        until((self.folder / "ready").exists, what="the window manager")

    def bounds(self, colour):
        return self.display.grab(0, 0, *SCREEN).bounds(colour)

    def scene_size(self):
        box = self.bounds(RED)
        return box and (box[2] - box[0], box[3] - box[1])

    def test_the_title_follows_the_language(self):
        unit = '<trans-unit id="1"><source>Hall</source><target>Зал</target></trans-unit>'
        self.write("ru.xlf", f'<xliff version="1.2"><file><body>{unit}</body></file></xliff>')
        body = '<var id="ru"/><res id="t" file="ru.xlf" if="ru"/><obj><key code="R" do="ru = 1"/></obj>'
        window = self.open(self.write("s.xml", f'<scene nm="Hall">{body}</scene>'))
        window.is_titled("Hall")
        window.keys("r")
        window.is_titled("Зал")

    def test_fullscreen_panels_and_closing(self):
        window = self.open(self.write("s.xml", plain("Часы", RED)), "--fullscreen")
        window.is_titled("Часы")
        becomes(self.scene_size, (1067, 800))
        window.keys("F11")
        becomes(self.scene_size, (400, 300))
        window.keys("F12")
        becomes(window.size, (760, 520))
        window.keys("F12")
        becomes(window.size, (400, 300))
        window.keys("alt+F4")
        self.assertEqual(window.process.wait(PATIENCE), 0)

    def test_f11_keeps_step_with_the_window_managers_own_fullscreen(self):
        window = self.open(self.write("s.xml", plain("Managed", RED)))
        for key, size in [
            ("alt+f", SCREEN),
            ("F11", (400, 300)),
            ("F11", SCREEN),
            ("alt+f", (400, 300)),
            ("F11", SCREEN),
        ]:
            window.keys(key)
            becomes(window.size, size)
        window.keys("F12", "alt+f")
        becomes(window.size, (760, 520))

    def test_a_maximised_window_stays_so_and_makes_room_for_a_panel_afterwards(self):
        window = self.open(self.write("s.xml", plain("Managed", RED)))
        window.keys("alt+m")
        maximised = until(window.size, lambda size: size != (400, 300))
        window.keys("F6")
        window.sleeps()
        self.assertEqual(window.size(), maximised)
        window.keys("alt+m")
        becomes(window.size, (400, 374))

    def test_a_large_scene_and_its_time_bar_stay_within_the_work_area(self):
        window = self.open(self.write("s.xml", plain("Large", RED, 'w="1000" h="1000"')))
        window.keys("F6")
        until(lambda: self.bounds(ACCENT), what="the time bar")
        window.sleeps()
        self.assertGreater(self.bounds(RED)[1], 30)
        self.assertLessEqual(self.bounds(RED)[3] + 74, SCREEN[1] - 70)
        self.assertGreater(self.scene_size()[1], 550)

    def test_a_minimised_window_draws_nothing(self):
        Picture.stripes([RED, GREEN]).save(self.folder / "p.png")
        window = self.open(
            self.write("s.xml", '<res id="p" file="p.png" cols="2"/><obj res="p" w="99" h="99" c1="0" c2="1" ft="30"/>')
        )
        until(lambda: self.bounds(GREEN), what="the sprite to play")
        self.display.xdotool("windowminimize", window.id)
        window.sleeps()
        self.display.xdotool("windowactivate", window.id)
        for colour in (GREEN, RED, GREEN):
            until(lambda colour=colour: self.bounds(colour), what="the sprite to play again")


class DenseScreen(DisplayCase):
    def test_the_scene_and_the_panels_are_scaled_alike(self):
        tool("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192", env=self.env)
        window = self.open(self.write("s.xml", SWITCH))
        self.assertEqual(window.size(), (800, 600))
        window.shows(390, 390, RED)
        window.shows(410, 410, BLUE)
        window.click(390, 390)
        window.shows(390, 390, GREEN)
        window.keys("F6")
        becomes(window.size, (800, 748))
        window.sleeps()
        window.click(28, 644)  # the start of the time bar's track
        window.shows(390, 390, RED)


if __name__ == "__main__":
    unittest.main()
