"""A game of commercial weight, about 10 MB a room. Writing it needs ImageMagick.

Each room is a 1920x1080 backdrop, 60 sprites of 400 px, 20 moving specks and a shared panel. N goes to the next room
and B back. A square in the top-left corner has the room's colour.
"""

import struct
import subprocess
import zlib
from pathlib import Path

BACKDROP = "convert -seed 1 -size 960x540 plasma:fractal -blur 0x1 -resize 1920x1080 -depth 8 png24:-".split()
SPRITE = [
    *"convert - -crop 400x400+100+100 +repage ( -size 400x400 xc:black -fill white -draw".split(),
    "circle 200,200 200,4",
    *") -alpha off -compose CopyOpacity -composite png32:-".split(),
]
SPECKS = (
    '<obj count="20" x="i * 90" y="i * 50" w="8" h="8" color="#fff">'
    '<st id="s"><move dx="100" tm="1000"/><move dx="-100" move="0"/></st></obj>'
)
ROOM_FOR_AN_EDIT = "<!-- more to come -->"


def colour(room: int) -> str:
    return f"#{room * 5 % 256:02x}ff00"


def write(root: Path, rooms: int) -> None:
    (root / "art").mkdir(parents=True)
    backdrop = subprocess.check_output(BACKDROP)
    sprite = subprocess.check_output(SPRITE, input=backdrop)

    def res(name: str, png: bytes) -> str:
        """Writes a file whose bytes are unlike any other's, and returns its declaration."""
        text = b"tEXtTitle\0" + name.encode()
        chunk = struct.pack(">I", len(text) - 4) + text + struct.pack(">I", zlib.crc32(text))
        (root / f"art/{name}.png").write_bytes(png[:33] + chunk + png[33:])
        return f'<res id="{name}" file="art/{name}.png"/>'

    panel = ['<var id="score"/><obj x="100" y="10" z="2" text="Score {score}"/>', ROOM_FOR_AN_EDIT]
    for k in range(10):
        panel += [res(f"panel-{k}", sprite), f'<obj res="panel-{k}" x="{k * 90}" y="990" w="80" h="80" z="1"/>']
    (root / "panel.xml").write_text("\n".join(panel))
    for room in range(rooms):
        lines = ['<scene w="1920" h="1080">', res(f"{room}-backdrop", backdrop), f'<obj res="{room}-backdrop"/>']
        for k in range(60):
            lines += [
                res(f"{room}-{k}", sprite),
                f'<obj id="o{k}" keep="1" res="{room}-{k}" x="{k % 10 * 168}" y="{k // 10 * 136}" hit="pixel">',
                '<st id="here"><click do="score += 1" go="got"/></st><st id="got"><alpha ta="0" tm="300"/></st></obj>',
            ]
        lines += [
            SPECKS,
            ROOM_FOR_AN_EDIT,
            f'<obj w="90" h="90" z="3" color="{colour(room)}"><st id="s">',
            f'<key code="N" scene="room{(room + 1) % rooms}.xml"/>',
            f'<key code="B" scene="room{(room - 1) % rooms}.xml"/></st></obj>',
            '<include file="panel.xml"/></scene>',
        ]
        (root / f"room{room}.xml").write_text("\n".join(lines))


def playthrough(rooms: int, milliseconds: int) -> str:
    """An input file that spends an equal time in each room, and clicks ten things there. It ends in the last."""
    lines = []
    for room in range(rooms):
        began, stay = room * milliseconds // rooms, milliseconds // rooms
        lines += [f"{began} key N"] if room > 0 else []
        lines += [f"{began + stay * (k + 1) // 11} click {200 + k * 168} {200 + k % 6 * 136}" for k in range(10)]
    return "\n".join([*lines, f"{milliseconds} move 0 0", ""])
