"""A GTK window in the screen's bottom right corner, from which files can be dragged.

Each line of standard input is a JSON list of the paths, or addresses, to offer from then on; with none, it
refuses to give any. It prints a word at each step: `ready`, `dragging`, `accepted` when a window says that it would
take a copy, and `done`.
"""
import json
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402 (the versions have to be chosen first)

uris = []


def take_line(*_):
    line = sys.stdin.readline()
    if not line:
        return Gtk.main_quit()
    uris[:] = [GLib.filename_to_uri(name) if name.startswith("/") else name for name in json.loads(line)]
    print("ready", flush=True)
    return True


def begin(_window, drag):
    def poll():
        is_accepted = drag.get_selected_action() == Gdk.DragAction.COPY and drag.get_dest_window()
        if is_accepted:
            print("accepted", flush=True)
        return not is_accepted

    print("dragging", flush=True)
    GLib.timeout_add(5, poll)


window = Gtk.Window(type=Gtk.WindowType.POPUP)
window.resize(80, 80)
window.move(1200, 720)
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY | Gdk.DragAction.MOVE)
window.drag_source_add_uri_targets()
window.connect("drag-data-get", lambda _window, _drag, data, *_: uris and data.set_uris(uris))
window.connect("drag-begin", begin)
window.connect("drag-end", lambda *_: print("done", flush=True))
window.show()
Gdk.Display.get_default().sync()
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, take_line)
Gtk.main()
