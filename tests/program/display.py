"""An X server of the tests' own, and the player's window on it as a user meets it."""
import ctypes
import os
import pathlib
import subprocess
import time

from pictures import Picture, near
from support import PATIENCE, Case, becomes, tool, until

SCREEN = 1280, 800
# The panels' colours, from app/ui/widgets.hpp.
ACCENT, ERROR, GOOD = (240, 184, 88), (255, 118, 108), (110, 214, 160)

Pointer, Long, Int = ctypes.c_void_p, ctypes.c_ulong, ctypes.c_int


class XImage(ctypes.Structure):
    _fields_ = [("size_and_format", Int * 4), ("data", Pointer)]


class XCursorImage(ctypes.Structure):
    _fields_ = [("position", ctypes.c_short * 2), ("size_and_hotspot", ctypes.c_ushort * 4)]


class XKeyEvent(ctypes.Structure):
    _fields_ = [
        ("type", Int),
        ("origin", Long * 3),
        ("window", Long),
        ("root_and_subwindow", Long * 2),
        ("time", Long),
        ("position_and_state", Int * 5),
        ("keycode", Int),
        ("rest", Long * 13),
    ]


def bind(library, name, result, *arguments):
    return ctypes.CFUNCTYPE(result, *arguments)((name, ctypes.CDLL(library)))


open_display = bind("libX11.so.6", "XOpenDisplay", Pointer, ctypes.c_char_p)
close_display = bind("libX11.so.6", "XCloseDisplay", Int, Pointer)
root_window = bind("libX11.so.6", "XDefaultRootWindow", Long, Pointer)
get_image = bind("libX11.so.6", "XGetImage", ctypes.POINTER(XImage), Pointer, Long, Int, Int, Int, Int, Long, Int)
destroy_image = bind("libX11.so.6", "XDestroyImage", Int, Pointer)
free = bind("libX11.so.6", "XFree", Int, Pointer)
create_font_cursor = bind("libX11.so.6", "XCreateFontCursor", Long, Pointer, Int)
define_cursor = bind("libX11.so.6", "XDefineCursor", Int, Pointer, Long, Long)
send_event = bind("libX11.so.6", "XSendEvent", Int, Pointer, Long, Int, Long, ctypes.POINTER(XKeyEvent))
flush = bind("libX11.so.6", "XFlush", Int, Pointer)
get_cursor = bind("libXfixes.so.3", "XFixesGetCursorImage", ctypes.POINTER(XCursorImage), Pointer)


class Display:
    def __init__(self):
        # Without -noreset the server starts afresh whenever its last client leaves, and refuses the next meanwhile.
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "{}x{}x24".format(*SCREEN)],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.name = ":" + self.server.stdout.readline().decode().strip()
        self.connection = open_display(self.name.encode())
        assert self.connection, "Xvfb did not start"

    def close(self):
        close_display(self.connection)
        self.server.terminate()
        self.server.communicate()

    def xdotool(self, *words):
        return tool("xdotool", *words, env={**os.environ, "DISPLAY": self.name, "LC_ALL": "C.UTF-8"})

    def grab(self, x, y, width, height):
        all_planes, z_pixmap = 0xFFFFFFFF, 2
        width, height = min(width, SCREEN[0] - x), min(height, SCREEN[1] - y)
        image = get_image(self.connection, root_window(self.connection), x, y, width, height, all_planes, z_pixmap)
        bgrx = ctypes.string_at(image.contents.data, 4 * width * height)
        destroy_image(image)
        rgb = bytearray(3 * width * height)
        rgb[0::3], rgb[1::3], rgb[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
        return Picture(width, height, rgb)

    def cursor(self):
        """Its size and hot spot, which tell one shape from another."""
        image = get_cursor(self.connection)
        shape = tuple(image.contents.size_and_hotspot)
        free(image)
        return shape

    def pointing_hand(self):
        """What cursor() gives for it. The pointer must be over no window."""
        hand2 = 60
        define_cursor(self.connection, root_window(self.connection), create_font_cursor(self.connection, hand2))
        shape = self.cursor()
        define_cursor(self.connection, root_window(self.connection), 0)
        self.cursor()  # which waits for the server
        return shape


class Window:
    """A running player. With no window manager it stays where it is put, so its pixels are the screen's."""

    def __init__(self, display, process, log):
        self.display, self.process, self.log_file = display, process, log
        self.id = until(self.search, what="the window")
        self.to_corner()

    def search(self):
        assert self.process.poll() is None, f"the player has exited:\n{self.log()}"
        try:  # the icon is set once the player has placed its window
            found = self.display.xdotool("search", "--onlyvisible", "--classname", "scene-player").strip()
            icon = tool("xprop", "-display", self.display.name, "-id", found, "WM_HINTS")
            return found if "for icon" in icon else None
        except AssertionError:
            return None

    def to_corner(self):
        self.display.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)

    def log(self):
        return self.log_file.read_text("utf-8")

    def title(self):
        return self.display.xdotool("getwindowname", self.id).rstrip("\n")

    def size(self):
        fields = dict(line.split("=") for line in self.display.xdotool("getwindowgeometry", "--shell", self.id).split())
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    def picture(self):
        return self.display.grab(0, 0, *self.size())

    def pixel(self, x, y):
        return self.display.grab(x, y, 1, 1)[0, 0]

    def status(self, field):
        """A number from /proc/PID/status."""
        lines = pathlib.Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field + ":"))

    def resize(self, width, height):
        self.display.xdotool("windowsize", self.id, width, height)

    def move(self, x, y):
        self.display.xdotool("mousemove", x, y)

    def click(self, x, y):
        self.display.xdotool("mousemove", x, y, "click", "--delay", 0, 1)

    def press(self, x, y):
        self.display.xdotool("mousemove", x, y, "mousedown", 1)

    def release(self, x, y):
        self.display.xdotool("mousemove", x, y, "mouseup", 1)

    def keys(self, *names):
        self.display.xdotool("key", *names)

    def send_key(self, keycode, is_down, milliseconds):
        """An event with a time of the caller's choosing, as an input method passes on."""
        event = XKeyEvent(type=2 if is_down else 3, window=int(self.id), time=milliseconds, keycode=keycode)
        send_event(self.display.connection, int(self.id), False, 0, event)
        flush(self.display.connection)

    def shows(self, x, y, colour):
        until(lambda: self.pixel(x, y), lambda found: near(found, colour), f"{colour} at {x}, {y}")

    def shows_somewhere(self, colour, shown=True):
        until(lambda: self.picture().has(colour) == shown, what=f"{colour} to {'come' if shown else 'go'}")

    def is_titled(self, title):
        becomes(self.title, title)

    def logs(self, words, times=1):
        until(self.log, lambda log: log.count(words) >= times, f"{words!r} in the log")

    def sleeps(self):
        """Waits for a spell in which the player's loop neither runs nor wakes."""
        proc = pathlib.Path(f"/proc/{self.process.pid}")

        def work():
            return (proc / "schedstat").read_text()

        def is_still():
            before = work()
            time.sleep(0.3)
            return work() == before and "State:\tS" in (proc / "status").read_text()

        until(is_still, what="the player to sleep")

    def quit(self):
        """Returns the exit status."""
        self.display.xdotool("keydown", "ctrl", "key", "q", "keyup", "ctrl")
        return self.process.wait(PATIENCE)


class DisplayCase(Case):
    @classmethod
    def setUpClass(cls):
        cls.display = Display()
        cls.addClassCleanup(cls.display.close)

    def setUp(self):
        super().setUp()
        self.env["DISPLAY"] = self.display.name
        self.display.xdotool("mouseup", 1, "mousemove", SCREEN[0] - 1, SCREEN[1] - 1)

    def open(self, *arguments, **options):
        log = self.folder / "player.log"
        with log.open("w") as stream:
            return Window(self.display, self.spawn(self.player, *arguments, stderr=stream, **options), log)

    def render(self, scene, *arguments, **options):
        self.call("render", scene, *arguments, "-o", "frame.png", **options)
        return Picture.read(self.folder / "frame.png")
