"""What the tests of the program share: a scratch folder, the command, and waiting for something to come true."""
import json
import os
import pathlib
import resource
import subprocess
import tempfile
import time
import unittest

SOURCE = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("SCENE_PLAYER_BUILD", SOURCE / "build")).resolve()
PLAYER = pathlib.Path(os.environ.get("SCENE_PLAYER", BUILD / "scene-player")).resolve()
SCENES = SOURCE / "scenes"

# Seconds. Only a test that is failing waits this long.
PATIENCE = 60


def until(probe, accept=bool, what="it"):
    """Polls until probe() gives something acceptable, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not accept(found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}; last saw {found!r:.2000}")
        time.sleep(0.02)
    return found


def becomes(probe, expected):
    until(probe, lambda found: found == expected, repr(expected))


def tool(*command, **options):
    """Runs another program, which must succeed, and returns what it prints."""
    result = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, timeout=10 * PATIENCE, **options
    )
    if result.returncode != 0:
        raise AssertionError(f"{command} gave status {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def size_limit(most):
    """For preexec_fn: to the player, the disk is full at this many bytes a file."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))


class Case(unittest.TestCase):
    """Runs the player in a scratch folder, with no display and no sound device."""

    maxDiff = None

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env["SDL_AUDIODRIVER"] = "none"
        self.env["XDG_DATA_HOME"] = self.enterContext(tempfile.TemporaryDirectory())
        self.player = PLAYER

    def enterContext(self, manager):  # unittest has its own from Python 3.11
        value = manager.__enter__()
        self.addCleanup(manager.__exit__, None, None, None)
        return value

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def call(self, *arguments, status=0, **options):
        options = {"stdout": subprocess.PIPE, "env": self.env, **options}
        result = subprocess.run(
            [self.player, *map(str, arguments)],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=5 * PATIENCE,
            **options,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def spawn(self, *command, **options):
        """Starts a program that is killed at the end of the test, if it is still running."""
        process = self.enterContext(
            subprocess.Popen([str(word) for word in command], cwd=self.folder, env=self.env, **options)
        )
        self.addCleanup(process.kill)
        return process

    def trace(self, *arguments, **options):
        return [json.loads(line) for line in self.call("trace", *arguments, **options).stdout.split("\n")[:-1]]
