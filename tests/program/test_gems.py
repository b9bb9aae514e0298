"""Gems, played on a board so small that it soon runs out of moves."""
import unittest

from support import SCENES, SOURCE, Case

SIDE = 4
SQUARES = range(SIDE * SIDE)
STEPS = [(k, 1) for k in SQUARES if k % SIDE < SIDE - 1] + [(k, SIDE) for k in SQUARES if k + SIDE in SQUARES]


def has_line(kinds):
    return any(kinds[k] == kinds[k + step] == kinds[k + 2 * step] for k, step in STEPS if (k + step, step) in STEPS)


def moves(line):
    """The swaps that would make a line, worked out apart from the scene's own survey."""
    kinds = [line["vars"][f"kind[{k}]"] for k in SQUARES]
    swaps = [{k: k + step, k + step: k} for k, step in STEPS]
    return [list(swap) for swap in swaps if has_line([kinds[swap.get(k, k)] for k in SQUARES])]


def click(time, square):
    x, y = (44 + (index + 0.5) * 512 / SIDE for index in (square % SIDE, square // SIDE))
    return f"{time} click {x} {y}\n"


class Gems(Case):
    def test_it_deals_again_when_no_move_is_left(self):
        (self.folder / "assets").symlink_to(SOURCE / "assets")
        scene = (SCENES / "gems.xml").read_text(encoding="utf-8")
        self.write("scenes/gems.xml", scene.replace('id="n" val="8"', f'id="n" val="{SIDE}"'))
        events, turn = "", 10_000
        for now in range(turn, 30 * turn, turn):
            times = ",".join(map(str, range(now - turn, now, 200)))
            board = self.trace("scenes/gems.xml", "--input", "-", "--obj", "board", "--at", times, input=events)
            self.assertEqual(board[-1]["st"], "play")
            self.assertTrue(moves(board[-1]))
            if stuck := [line for line in board if line["st"] == "stuck"]:
                self.assertEqual(moves(stuck[0]), [])
                self.assertEqual(board[-1]["vars"]["score"], stuck[0]["vars"]["score"])
                return
            first, second = moves(board[-1])[0]
            events += click(now, first) + click(now + 200, second)
        self.fail("the board never ran out of moves")


if __name__ == "__main__":
    unittest.main()
