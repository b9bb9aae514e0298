"""The Windows player under Wine, in a prefix and on a display that each class of tests has to itself."""
import os
import pathlib
import subprocess
import zipfile

from display import DisplayCase, Window
from support import PATIENCE, SOURCE, tool, until

WINDOWS_BUILD = pathlib.Path(os.environ.get("SCENE_PLAYER_WINDOWS_BUILD", SOURCE / "build-windows")).resolve()
DESKTOP = WINDOWS_BUILD / "tests/desktop.exe"


class WineWindow(Window):
    def __init__(self, display, process, log, title):
        self.first_title = title
        super().__init__(display, process, log)

    def search(self):
        assert self.process.poll() is None, f"the player has exited:\n{self.log()}"
        try:  # the title is set once the player has placed its window
            return self.display.xdotool("search", "--onlyvisible", "--name", f"^{self.first_title}$").strip()
        except AssertionError:
            return None


class WineCase(DisplayCase):
    """The scratch folder has a Cyrillic name with a space, and so has the one where the player is unpacked."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        wine = subprocess.Popen(
            [SOURCE / "scripts/with-wine", "--same-display", "sh", "-c", "env | grep -E '^(WINE|LC_)'; echo; cat"],
            env=os.environ | {"DISPLAY": cls.display.name},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        cls.addClassCleanup(wine.communicate)
        cls.wine_env = dict(line.split("=", 1) for line in iter(lambda: wine.stdout.readline().strip(), ""))
        cls.prefix = pathlib.Path(cls.wine_env["WINEPREFIX"])

        [package] = WINDOWS_BUILD.glob("scene-player-*.zip")
        with zipfile.ZipFile(package) as archive:
            archive.extractall(cls.prefix / "drive_c/Мои программы")
        cls.exe = cls.prefix / "drive_c/Мои программы" / package.stem / "scene-player.exe"

    def setUp(self):
        super().setUp()
        self.env |= self.wine_env
        self.folder /= "Мои игры"
        self.folder.mkdir()

    def wine(self, program, *arguments, status=0, **options):
        """Gives bytes, so that no line end is translated."""
        command = ["wine", program, *map(str, arguments)]
        result = subprocess.run(
            command, cwd=self.folder, env=self.env, capture_output=True, timeout=5 * PATIENCE, **options
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def start(self, title, *command):
        log = self.folder.parent / "player.log"
        with log.open("w") as stream:
            return WineWindow(self.display, self.spawn("wine", *command, stderr=stream), log, title)

    def message_box(self):
        """Waits for one, closes it and gives its text."""

        def read():
            try:
                return tool("wine", DESKTOP, "read-box", env=self.env)
            except AssertionError:
                return None

        return until(read, what="a message box")
