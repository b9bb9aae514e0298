"""Saved games on a real disk: kills, full disks, damage, a second player, recordings, and the window."""
import json
import random
import signal
import subprocess
import time
import unittest

from display import SCREEN, DisplayCase
from pictures import GREEN, RED
from support import PATIENCE, Case, becomes, size_limit, until

COUNTER = """<scene game="counter" w="300" h="200">
  <var id="n"/><var id="presses" lasting="1"/>
  <obj id="a" w="300" h="200" fill="{if(n == 0, '#f00', '#0f0')}" text="{saved(1)} {n} {presses} {locale}">
    <key code="A" do="n += 1; presses += 1"/><key code="S" save="1"/><key code="L" load="1"/><key code="E" erase="1"/>
    <key code="Q" quit="1"/><key code="F" fullscreen="on"/><key code="W" fullscreen="off"/>
  </obj>
</scene>"""

# It saves all the time, and each save is large and tells whether it is whole: every item is n.
CHURN = """<scene game="churn" w="300" h="200">
  <var id="n"/><var id="copies" count="20000"/>
  <obj id="a" text="{n} {sum(copies) / len(copies)}"><key code="L" load="1"/>
    <st id="idle"><key code="A" go="busy"/></st>
    <st id="busy"><time tm="10" do="n += 1" save="1" go="busy">
      <each n="20000" as="k"><init do="copies[k] = n"/></each></time></st>
  </obj>
</scene>"""


class Saving(Case):
    def setUp(self):
        super().setUp()
        self.write("s.xml", COUNTER)
        self.saves = self.folder / "data/counter"

    def play(self, keys, *arguments, scene="s.xml", **options):
        """The text after the keys, and the messages."""
        script = "".join(f"{10 * i} key {key}\n" for i, key in enumerate(keys))
        result = self.call("trace", scene, "--input", "-", "--at", 10 * len(keys), *arguments, input=script, **options)
        return json.loads(result.stdout.splitlines()[0])["text"], result.stderr

    def stored(self, keys, **options):
        return self.play(keys, "--data", "data", **options)

    def files(self):
        return sorted(path.name for path in self.saves.iterdir() if path.name != ".lock")


class OnTheDisk(Saving):
    def test_saves_and_lasting_variables_outlast_the_process(self):
        self.assertEqual(self.stored("AASA"), ("1 3 3 en", ""))
        self.assertEqual(self.stored("L"), ("1 2 3 en", ""))
        self.assertEqual(self.stored("E"), ("0 0 3 en", ""))
        self.assertEqual(self.files(), ["lasting.json"])

    def test_without_data_nothing_is_read_or_written(self):
        self.play("AS")
        self.assertEqual(self.play("", "--locale", "ru_RU.UTF-8"), ("0 0 0 ru", ""))
        self.assertEqual(self.names(), ["s.xml"])

    def test_a_scene_with_no_game_has_a_folder_of_its_path(self):
        for name in "one.xml", "other/one.xml":
            self.write(name, COUNTER.replace('game="counter"', ""))
        self.stored("AS", scene="one.xml")
        self.assertEqual(self.stored("L", scene="other/../one.xml")[0], "1 1 1 en")
        self.assertEqual(self.stored("", scene="other/one.xml")[0], "0 0 0 en")

    def test_a_full_disk_leaves_the_old_save_and_says_so(self):
        self.stored("AS")
        before = (self.saves / "save-1.json").read_bytes()
        _, messages = self.stored("AAS", status=1, preexec_fn=size_limit(len(before) // 2))
        self.assertIn("The game could not be saved", messages)
        self.assertEqual((self.saves / "save-1.json").read_bytes(), before)
        self.assertEqual(self.files(), ["lasting.json", "save-1.json"])

    def test_a_damaged_or_newer_file_reads_as_empty_and_is_kept(self):
        self.stored("AS")
        whole = (self.saves / "save-1.json").read_bytes()
        newer = whole.replace(b'"format": 1', b'"format": 2')
        for number, (text, cause) in enumerate(
            [(whole[:99], "damaged"), (b"", "damaged"), (bytes(len(whole)), "damaged"), (newer, "newer release")], 1
        ):
            (self.saves / "save-1.json").write_bytes(text)
            shown, messages = self.stored("")
            self.assertEqual(shown, "0 0 1 en")
            self.assertRegex(messages, f"save-1.json is passed over: .*{cause}")
            self.assertIn(f"is kept as save-1.kept-{number}.json", self.stored("S")[1])
            self.assertEqual((self.saves / f"save-1.kept-{number}.json").read_bytes(), text)

    def test_a_save_outlasts_an_edit_and_a_move_of_the_game(self):
        self.stored("AAS")
        self.write(
            "elsewhere/s.xml", COUNTER.replace("<obj", '<var id="more" val="5"/><obj').replace("{locale}", "{more}")
        )
        self.assertEqual(self.stored("L", scene="elsewhere/s.xml"), ("1 2 2 5", ""))

    def test_a_data_folder_that_cannot_be_made_is_an_error(self):
        self.write("data", "a file")
        self.assertIn("could not be saved", self.stored("S", status=1)[1])


class InTheWindow(Saving, DisplayCase):
    def test_it_saves_in_the_users_folder_and_knows_the_language(self):
        self.env.update(XDG_DATA_HOME=str(self.folder / "home"), LANGUAGE="", LC_ALL="", LC_MESSAGES="ru_RU.UTF-8")
        window = self.open("s.xml", "--record", "run.input")
        window.keys("a", "s", "q")
        self.assertEqual(window.process.wait(PATIENCE), 0)
        self.assertEqual(self.play("L", "--data", "home/scene-player")[0], "1 1 1 en")
        self.assertEqual(self.trace("s.xml", "--input", "run.input", "--at", 10**6)[0]["text"], "1 1 1 ru")

    def test_a_recording_replays_the_same_whatever_has_been_saved_since(self):
        for earlier, expected in ("", "0 0 0 en"), ("AAS", "1 2 7 en"):
            self.stored(earlier)
            window = self.open("s.xml", "--data", "data", "--record", "run.input", "--locale", "en")
            window.keys("l")
            until((self.folder / "run.input").read_text, lambda text: "keyup L" in text)
            window.quit()
            self.stored("AAAAAS")
            for data in (), ("--data", "data"):
                self.assertEqual(
                    self.trace("s.xml", "--input", "run.input", "--at", 10**6, *data)[0]["text"], expected
                )

    def test_a_replay_writes_nothing(self):
        self.write("run.input", "0 key A\n10 key S\n")
        self.call("s.xml", "--data", "data", "--input", "run.input", "--exit-after", 100)
        self.assertFalse((self.saves / "save-1.json").exists())

    def test_closing_autosaves(self):
        self.write(
            "menu.xml", '<scene game="counter"><obj><key code="N" scene="s.xml"/><key code="L" load="1"/></obj></scene>'
        )
        self.write("s.xml", COUNTER.replace('game="counter"', 'autosave="1"'))
        window = self.open("menu.xml", "--data", "data")
        window.keys("n")
        window.shows(400, 500, RED)
        window.keys("a")
        window.shows(400, 500, GREEN)
        self.assertEqual(window.quit(), 0)
        self.assertEqual(self.stored("L", scene="menu.xml")[0], "1 1 1 en")

    def test_a_logout_saves_as_closing_does(self):
        window = self.open("s.xml", "--data", "data")
        window.keys("a", "a", "a")
        window.shows(200, 150, GREEN)
        window.sleeps()
        window.process.terminate()
        self.assertEqual(window.process.wait(PATIENCE), 0)
        self.assertEqual(self.stored("")[0], "0 0 3 en")

    def test_a_failed_save_is_shown_and_holds_the_window_open_once(self):
        self.write("data", "a file")
        self.write("s.xml", COUNTER.replace(' lasting="1"', ""))
        window = self.open("s.xml", "--data", "data", "--size", "900x600")
        window.shows(450, 575, RED)
        calm = window.picture()
        window.keys("s")
        window.logs("The game could not be saved")
        until(window.picture, lambda picture: picture[450, 570] != calm[450, 570], "the notice")
        window.keys("q")
        window.logs("The game could not be saved", times=2)
        window.keys("a")
        window.shows(450, 300, GREEN)
        window.keys("q")
        window.process.wait(PATIENCE)

    def test_a_scene_can_fill_the_screen(self):
        window = self.open("s.xml", "--data", "data")
        window.keys("f", "f")
        becomes(window.size, SCREEN)
        window.to_corner()
        window.keys("w")
        becomes(window.size, (300, 200))

    def test_two_players_on_one_folder_lose_nothing(self):
        window = self.open("s.xml", "--data", "data")
        until((self.saves / "lasting.json").exists)
        self.stored("AAAS")
        others = (self.saves / "save-1.json").read_bytes()
        window.keys("a", "s")
        window.logs("kept as save-1.kept-1.json")
        window.quit()
        self.assertEqual((self.saves / "save-1.kept-1.json").read_bytes(), others)
        self.assertIn('"presses":3.0', (self.saves / "lasting.kept-1.json").read_text())
        self.assertEqual(self.stored("L")[0], "1 1 1 en")

    def test_players_that_race_each_leave_a_whole_save(self):
        script = self.write("run.input", "0 key S\n")
        command = self.player, "trace", "s.xml", "--data", "data", "--input", script, "--at", 0
        players = [
            self.spawn(*command, "--seed", seed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) for seed in range(8)
        ]
        told = sum(b"is kept as" in player.communicate()[1] for player in players)
        self.assertEqual([player.returncode for player in players], [0] * 8)
        seeds = [json.loads(path.read_text())["seed"] for path in self.saves.glob("save-1*.json")]
        self.assertEqual(len(set(seeds)), told + 1)

    def test_a_kill_in_mid_save_leaves_a_whole_one(self):
        self.write("s.xml", CHURN)
        saves = self.folder / "data/churn"
        luck = random.Random(1)

        def is_frozen_in_mid_save(process):
            process.send_signal(signal.SIGCONT)
            time.sleep(luck.random() / 500)
            process.send_signal(signal.SIGSTOP)
            return (saves / "save-1.json").exists() and any(saves.glob(".scene-player-*"))

        for _ in range(2):
            window = self.open("s.xml", "--data", "data")
            window.keys("a")
            deadline = time.monotonic() + PATIENCE
            while not is_frozen_in_mid_save(window.process):
                self.assertLess(time.monotonic(), deadline)
            window.process.kill()
            window.process.wait()
            shown, messages = self.stored("L")
            self.assertEqual(messages, "")
            n, mean = shown.split()
            self.assertEqual(n, mean)
            self.assertGreater(int(n), 0)
            self.assertEqual(list(saves.glob(".scene-player-*")), [])


if __name__ == "__main__":
    unittest.main()
