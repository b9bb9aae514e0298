"""Times big_game through the window and the commands, as a player and an author meet them."""

import contextlib
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import big_game
from screen import Screen

ROOMS = 40
TWO_HOURS = 7_200_000
# In each room's coloured square, on a screen of 1280x720; and the same while the time bar narrows the scene.
MARK, MARK_OVER_TIME_BAR = (30, 20), (90, 20)
TIME_BAR_END = 1279, 668
# A player looks round a room for at least this many seconds.
STAY = 1.0


def xdotool(*words: str | int) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True)


def peak_megabytes(process: subprocess.Popen[bytes]) -> float:
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


class Game:
    def __init__(self, player: Path, folder: Path) -> None:
        self.player, self.folder, self.screen = player, folder, Screen()
        big_game.write(folder, ROOMS)
        self.first, self.script = folder / "room0.xml", folder / "run.input"
        self.script.write_text(big_game.playthrough(ROOMS, TWO_HOURS))

    @contextlib.contextmanager
    def window(self, *options: str | Path, game: Path | None = None) -> Iterator[subprocess.Popen[bytes]]:
        command = [self.player, game or self.first, "--size", "1280x720", *options]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.kill()
        self.screen.seconds_until(*MARK, "#000000")

    def focus(self) -> None:
        self.screen.seconds_until(*MARK, big_game.colour(0))
        xdotool("search", "--onlyvisible", "--classname", "scene-player", "windowfocus", "--sync")

    def start(self, game: Path | None = None) -> float:
        """Seconds from starting the process to the first room's pixels."""
        began = time.perf_counter()
        with self.window(game=game):
            self.screen.seconds_until(*MARK, big_game.colour(0))
            return time.perf_counter() - began

    def walk(self) -> tuple[float, float, dict[int, float]]:
        """Seconds from a key to the next room, the median and the longest; and peak megabytes by rooms seen."""
        waits, memory = [], {}
        with self.window() as process:
            self.focus()
            for room in range(1, ROOMS):
                time.sleep(STAY)
                self.screen.press("n")
                waits.append(self.screen.seconds_until(*MARK, big_game.colour(room)))
                memory[room + 1] = peak_megabytes(process)
        return statistics.median(waits), max(waits), memory

    def save(self, name: str, times: int) -> float:
        """Seconds from saving a file, two hours into the run, to its pixels. The last room must show it."""
        file, shown, waits = self.folder / name, big_game.colour(ROOMS - 1), []
        text = file.read_text()
        with self.window("--input", self.script):
            self.focus()
            xdotool("key", "F6", "sleep", 1, "mousemove", 640, TIME_BAR_END[1], "sleep", 0.3, "mousedown", 1)
            xdotool("sleep", 0.3, "mousemove", *TIME_BAR_END, "sleep", 0.3, "mouseup", 1)
            self.screen.seconds_until(*MARK_OVER_TIME_BAR, shown)
            xdotool("key", "F6")
            for edit in range(times):
                time.sleep(2 * STAY)
                changed = f"#0000{255 - edit:02x}"
                file.write_text(
                    text.replace(big_game.ROOM_FOR_AN_EDIT, f'<obj w="90" h="90" z="9" color="{changed}"/>')
                )
                waits.append(self.screen.seconds_until(*MARK, changed))
        file.write_text(text)
        return statistics.median(waits)

    def command(self, name: str, *options: str | Path) -> tuple[float, float]:
        """Its seconds, and its peak megabytes."""
        began = time.perf_counter()
        # A child of this script would count the script's own memory as its peak.
        command = ["time", "--format=%M", self.player, name, self.first, *options]
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return time.perf_counter() - began, int(done.stderr.split()[-1]) / 1024
