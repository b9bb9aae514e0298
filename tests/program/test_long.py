"""Runs of a minute or more, which are made only if SCENE_PLAYER_LONG_TESTS is set."""
import os
import unittest

from display import ERROR, DisplayCase
from dragging import FileManager
from scenes import TIMED
from support import SOURCE


@unittest.skipUnless(os.environ.get("SCENE_PLAYER_LONG_TESTS"), "set SCENE_PLAYER_LONG_TESTS=1")
class Long(DisplayCase):
    def test_memory_is_flat_over_500_reloads_and_drops(self):
        files = FileManager(self)
        art = SOURCE / "assets"
        body = TIMED.replace(
            "</scene>",
            f"""
            <res id="room" file="{art}/clock/room.png"/> <res id="ding" file="{art}/sounds/click.wav"/>
            <obj res="room" y="200"/>
            <obj text="Привет {{t}}"><st id="a"><play res="ding"/></st></obj></scene>""",
        )
        self.env["SDL_AUDIODRIVER"] = "dummy"
        window = self.open("--size", "800x600")
        window.keys("F12")
        megabytes = []
        for turn in range(500):
            scene = self.write(f"{turn % 2}.xml", body.replace("Switch", f"Dropped {turn}"))
            files.drop(scene)
            window.is_titled(f"Dropped {turn}")
            if turn % 10 == 0:
                scene.write_text(body[:200])
                window.shows_somewhere(ERROR)
            scene.write_text(body.replace("Switch", f"Reloaded {turn}"), "utf-8")
            window.is_titled(f"Reloaded {turn}")
            megabytes.append(window.status("VmRSS") / 1024)
        early, late = max(megabytes[50:150]), max(megabytes[-100:])
        print(f"resident: {early:.1f} MB early, {late:.1f} MB late")
        self.assertLess(late, early + 10)  # the allocator keeps a picture's worth or two to hand
        self.assertEqual(window.quit(), 0)


if __name__ == "__main__":
    unittest.main()
