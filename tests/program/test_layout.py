"""Moving objects in the window, and trying things from the inspector."""
import unittest

from display import ACCENT, DisplayCase
from pictures import GREEN, RED
from support import becomes, until

BOX = """<scene w="400" h="520">\r
  <var id="shade"/>\r
  <obj id="box" x='100' y="100" w="100" h="100" color="{if(shade == 7, '#0f0', '#f00')}">\r
    <st id="a"><click go="b"/></st><st id="b"><init w="200"/></st>\r
  </obj>\r
</scene>"""


class InTheInspector(DisplayCase):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "s.xml"
        self.file.write_bytes(BOX.encode("utf-16"))
        self.window = self.open("s.xml", "--record", "run.input")
        self.window.keys("F12")
        becomes(self.window.size, (760, 520))

    def holds(self, x, y):
        becomes(self.file.read_bytes, BOX.replace("x='100' y=\"100\"", f"x='{x}' y=\"{y}\"").encode("utf-16"))

    def pick(self):
        self.display.xdotool("keydown", "ctrl", "mousemove", 130, 130, "click", 1, "keyup", "ctrl")
        until(lambda: self.display.grab(120, 97, 10, 6), lambda edge: edge.has(ACCENT), "its outline")

    def test_ctrl_drag_shows_the_move_writes_it_and_can_be_undone(self):
        self.display.xdotool("keydown", "ctrl", "mousemove", 130, 130, "mousedown", 1, "mousemove", 280, 160)
        self.window.shows(330, 210, RED)
        self.holds(100, 100)
        self.display.xdotool("mouseup", 1, "keyup", "ctrl")
        self.holds(250, 130)
        self.window.logs("reloaded")
        self.window.shows(330, 210, RED)
        self.window.keys("ctrl+z")
        self.holds(100, 100)
        self.window.shows(110, 110, RED)

    def test_the_arrows_nudge(self):
        self.pick()
        self.window.keys("Right", "Right", "shift+Up")
        self.holds(102, 90)

    def test_a_state_and_a_variable_that_are_tried_are_recorded(self):
        def click(x, y):
            self.window.click(x, y)
            self.window.sleeps()

        self.window.keys("F6")
        click(430, 296)
        self.window.keys("7", "Return")
        self.window.shows(150, 130, GREEN)
        self.pick()
        click(509, 222)
        click(520, 268)
        self.window.shows(270, 130, GREEN)
        self.assertRegex((self.folder / "run.input").read_text(), r"(?s)\d set shade 7\n.*\d go b on box\n")

    def test_an_edit_that_makes_a_press_miss_is_told_of(self):
        self.window.click(130, 130)
        self.window.shows(270, 130, RED)
        self.file.write_text(BOX.replace("x='100'", "x='140'"))
        self.window.logs('lands on nothing, not on "box"')

    def test_a_restart_takes_that_notice_away(self):
        def shows_notice():
            return self.window.pixel(200, 502) != self.window.pixel(2, 502)

        self.test_an_edit_that_makes_a_press_miss_is_told_of()
        until(shows_notice)
        self.window.keys("F5", "F6")
        self.window.sleeps()
        self.assertFalse(shows_notice())


if __name__ == "__main__":
    unittest.main()
