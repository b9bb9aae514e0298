"""The other buttons, the wheel, typing and a hidden pointer: live, and through recordings, reloads and rewinds."""
import subprocess
import sys
import unittest

from display import DisplayCase
from pictures import GREEN, RED, WHITE
from support import becomes, tool

# The lamp in the corner is green once {goal} holds.
FORM = """<scene w="400" h="300">
  <var id="name" val="''"/> <var id="clicks" val="''"/> <var id="top"/>
  <obj id="lamp" w="50" h="50" color="{{if({goal}, '#0f0', '#f00')}}"/>
  <obj id="pad" x="100" y="100" w="200" h="100" color="#333">
    <click do="clicks += 'L'"/> <click button="right" do="clicks += 'R'"/> <click button="middle" do="clicks += 'M'"/>
    <wheel do="top += mouse.wheel"/> <typing var="name" max="40"/>
  </obj>
</scene>"""

CLIPBOARD = """import gi, sys
gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, Gtk
Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).set_text(sys.argv[1], -1)
print("ready", flush=True)
Gtk.main()"""


class MoreInput(DisplayCase):
    def start(self, goal):
        self.scene = FORM.format(goal=goal)
        window = self.open(self.write("s.xml", self.scene), "--record", "in.txt")
        window.shows(9, 9, RED)
        return window

    def assertReachesItsGoalEverywhere(self, window):
        """Live, after a reload, on playing again from the start, and from the recording."""
        window.shows(9, 9, GREEN)
        self.write("s.xml", self.scene.replace("#0f0", "#fff"))
        window.shows(9, 9, WHITE)
        window.keys("F6")
        becomes(window.size, (400, 374))
        window.sleeps()
        window.click(14, 322)
        window.shows(9, 9, RED)
        window.keys("F6")
        window.shows(9, 9, WHITE)
        self.assertEqual(self.render("s.xml", "--input", "in.txt", "--at", 10**6)[9, 9], WHITE)

    def test_every_button_and_the_wheel(self):
        window = self.start("clicks == 'RML' and top == 2")
        window.move(150, 150)
        for button in (3, 2, 1, 5, 5, 4, 5):
            self.display.xdotool("click", button)
        self.assertReachesItsGoalEverywhere(window)

    def test_typing_in_any_script_with_dead_keys_and_backspace(self):
        self.addCleanup(tool, "setxkbmap", "us", env=self.env)
        window = self.start("name == 'Zoë #жω'")
        for layout, keys in [
            ("fr", "Z o dead_diaeresis e space"),
            ("us", "numbersign x BackSpace Tab Escape"),
            ("ru", "Cyrillic_zhe"),
            ("gr", "Greek_omega"),
        ]:
            tool("setxkbmap", layout, env=self.env)
            window.keys(*keys.split())
            window.sleeps()  # a key is read by the layout of the moment
        self.assertReachesItsGoalEverywhere(window)

    def test_pasted_lines_are_joined(self):
        self.env.update(GDK_BACKEND="x11", NO_AT_BRIDGE="1")
        self.spawn(sys.executable, "-c", CLIPBOARD, "日本語\r\nمرحبا 🙂\n", stdout=subprocess.PIPE).stdout.readline()
        window = self.start("name == '日本語 مرحبا 🙂'")
        window.keys("ctrl+v")
        self.assertReachesItsGoalEverywhere(window)

    def test_a_scene_can_hide_the_pointer_but_not_over_a_panel(self):
        window = self.open(self.write("s.xml", '<scene w="400" h="300" bg="#f00" cursor="none"/>'))
        window.shows(9, 9, RED)
        window.keys("F6")
        becomes(window.size, (400, 374))
        for y, is_hidden in [(100, True), (350, False), (100, True)]:
            window.move(390, y)
            becomes(lambda: self.display.cursor()[:2] == (1, 1), is_hidden)


if __name__ == "__main__":
    unittest.main()
