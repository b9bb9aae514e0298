"""Drags files onto a window from another toolkit's, as a file manager does."""
import itertools
import json
import pathlib
import subprocess
import sys

from support import until


class FileManager:
    def __init__(self, case):
        self.display, self.output, self.drags = case.display, case.folder / "drag.log", 0
        case.env.update(GDK_BACKEND="x11", NO_AT_BRIDGE="1")
        with self.output.open("w") as stream:
            self.process = case.spawn(
                sys.executable,
                pathlib.Path(__file__).with_name("drag_source.py"),
                stdin=subprocess.PIPE,
                stdout=stream,
                text=True,
            )

    def wait_for(self, word, around=None):
        """GTK acts on the pointer's moves, so they go on meanwhile."""
        offsets = itertools.cycle((0, 12, 24))

        def probe():
            if around:
                self.display.xdotool("mousemove", around[0] + next(offsets), around[1])
            return self.output.read_text().count(word) == self.drags

        until(probe, what=f"the drag to be {word}")

    def hold_over_window(self, *files):
        self.drags += 1
        print(json.dumps([str(file) for file in files]), file=self.process.stdin, flush=True)
        self.wait_for("ready")
        self.display.xdotool(
            "search",
            "--onlyvisible",
            "--classname",
            "drag_source",
            "windowraise",
            "%@",
            "mousemove",
            1220,
            760,
            "mousedown",
            1,
        )
        self.wait_for("dragging", around=(1220, 760))
        self.wait_for("accepted", around=(30, 30))

    def drop(self, *files):
        self.hold_over_window(*files)
        self.display.xdotool("mouseup", 1)
        self.wait_for("done")
