"""Presses keys on the X display and watches its pixels, with no process started in between."""

import ctypes
import time
from collections.abc import Callable
from typing import Any

Pointer, Long, Int = ctypes.c_void_p, ctypes.c_ulong, ctypes.c_int
PATIENCE = 120


def bind(library: str, name: str, result: type, *arguments: type) -> Callable[..., Any]:
    return ctypes.CFUNCTYPE(result, *arguments)((name, ctypes.CDLL(library)))


class Screen:
    def __init__(self) -> None:
        x11 = "libX11.so.6"
        self.display = bind(x11, "XOpenDisplay", Pointer, Pointer)(None)
        self.root = bind(x11, "XDefaultRootWindow", Long, Pointer)(self.display)
        self.get_image = bind(x11, "XGetImage", Pointer, Pointer, Long, Int, Int, Int, Int, Long, Int)
        self.get_pixel = bind(x11, "XGetPixel", Long, Pointer, Int, Int)
        self.destroy_image = bind(x11, "XDestroyImage", Int, Pointer)
        self.key_code = bind(x11, "XKeysymToKeycode", ctypes.c_ubyte, Pointer, Long)
        self.fake_key = bind("libXtst.so.6", "XTestFakeKeyEvent", Int, Pointer, Int, Int, Long)

    def colour(self, x: int, y: int) -> str:
        all_planes, z_pixmap = 0xFFFFFFFF, 2
        image = self.get_image(self.display, self.root, x, y, 1, 1, all_planes, z_pixmap)
        pixel = self.get_pixel(image, 0, 0)
        self.destroy_image(image)
        return f"#{pixel & 0xFFFFFF:06x}"

    def press(self, letter: str) -> None:
        """The key goes out with the next look at the screen."""
        for is_down in (True, False):
            self.fake_key(self.display, self.key_code(self.display, ord(letter)), is_down, 0)

    def seconds_until(self, x: int, y: int, colour: str) -> float:
        began = time.perf_counter()
        while self.colour(x, y) != colour:
            if time.perf_counter() - began > PATIENCE:
                raise TimeoutError(f"the pixel is {self.colour(x, y)}, and should have become {colour}")
            time.sleep(0.002)
        return time.perf_counter() - began
