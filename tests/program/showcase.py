"""The moves that win the showcase, for whichever window, browser or system is playing it."""
from typing import NamedTuple

from support import SCENES, SOURCE, until

GAME = SCENES / "countess.xml"


class Move(NamedTuple):
    wait: int  # the least scene time since the move before, in ms
    action: str  # click, press, release or move
    x: int
    y: int


def clicks(*points):
    return [Move(200, "click", x, y) for x, y in points]


def read_halves():
    halves, before = [[]], 0
    for line in (SOURCE / "tests/playthroughs/countess.input").read_text("utf-8").splitlines():
        if line == "# HALF WAY":
            halves.append([])
        elif line[:1].isdigit():
            time, action, x, y = line.split()
            halves[-1].append(Move(int(time) - before, action, int(x), int(y)))
            before = int(time)
    return halves


# The first half starts at the main menu, with no saved game. It ends with the clock about to strike.
FIRST_HALF, SECOND_HALF = read_halves()

# In the main menu.
CONTINUE = clicks((370, 420))
NEW_GAME = clicks((370, 490))

# In any room.
PAUSE = clicks((1244, 36))
MAIN_MENU = PAUSE + clicks((640, 402))
QUIT = PAUSE + clicks((640, 472))


def play(moves, window, scene_time):
    """Calls window.click(x, y) and the like. scene_time() gives the scene's ms, once it has had every earlier move."""
    for move in moves:
        due = scene_time() + move.wait
        until(scene_time, lambda now: now >= due, f"the time for {move}")
        getattr(window, move.action)(move.x, move.y)


def recorded_time(window, recording):
    """A scene_time for a window of the scene's size that has --record. The scene's clock may lag the wall's."""
    x = 0

    def last_event():
        return recording.read_text("utf-8").split("\n")[-2].split()

    def scene_time():
        # The pointer goes to a new place along the top edge, and the recording says when the scene heard of it.
        nonlocal x
        x = x % 200 + 1
        window.move(x, 1)
        return int(until(last_event, lambda words: words[1:] == ["move", str(x), "1"], "the pointer")[0])

    return scene_time


def script(moves):
    """The moves as an input file, and the time of the last."""
    lines, time = [], 0
    for move in moves:
        time += move.wait
        lines.append(f"{time} {move.action} {move.x} {move.y}\n")
    return "".join(lines), time
