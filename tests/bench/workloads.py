"""The benchmark's scenes. Each function returns the XML for n objects, every one written out in full."""
import math
import re
import struct
import zlib
from collections.abc import Callable

SHEET = '<res id="s" file="sheet.png" cols="4" rows="4"/>'


def write_png(path, width, height, pixel):
    def chunk(tag, data):
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))

    rows = b"".join(b"\0" + b"".join(bytes(pixel(x, y)) for x in range(width)) for y in range(height))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )


def write_art(folder):
    """The peers' sheet of sixteen discs, fifty copies of it, and their backdrop."""

    def disc(x, y):
        u, v = x % 32 - 15.5, y % 32 - 15.5
        rgb = (255, 255, 255) if u > 0 and abs(v) < 2 else (60 + x // 32 * 60, 60 + y // 32 * 60, 160)
        return (*rgb, round(255 * min(1, max(0, (16 - math.hypot(u, v)) / 2))))

    write_png(folder / "sheet.png", 128, 128, disc)
    for copy in range(50):
        (folder / f"sheet{copy}.png").write_bytes((folder / "sheet.png").read_bytes())
    write_png(folder / "backdrop.png", 1280, 720, lambda x, y: (30, 60, 90, 255))


def duration(i):
    return 300 + i * 7 % 400


def scene(n, states, head=SHEET, res=lambda i: "s"):
    objects = (
        f'<obj id="o{i}" x="{i * 37 % 1200}" y="{i * 91 % 640}" res="{res(i)}" r="{i // 4 % 4}" c1="{i % 4}">'
        f"{states(i)}</obj>\n"
        for i in range(n)
    )
    return f'<scene w="1280" h="720">\n{head}\n{"".join(objects)}</scene>\n'


def two_states(there, back):
    return f'<st id="a">{there}</st><st id="b">{back}</st>'


def mover(i, extra="", tm="{}", dx="40"):
    timing = f'tm="{tm.format(duration(i))}" {extra}'
    return two_states(
        *(
            f'<move dx="{sign}{dx}" dy="{sign}20" {timing} go="{to}"/><rot da="90" {timing}/>'
            f'<alpha ta="{alpha}" {timing}/>'
            for sign, to, alpha in (("", "b", 0.5), ("-", "a", 1))
        )
    )


def clickable(_):
    return two_states('<click go="b"/>', '<click go="a"/>')


def tick(n):
    return scene(n, mover)


def idle(n):
    return scene(n, lambda i: mover(i) if i % 100 == 0 else '<st id="rest"><click go="a"/></st>' + mover(i))


def still(n):
    return scene(n, clickable)


def timers(n):
    return scene(n, lambda i: two_states(*(f'<time tm="{duration(i)}" go="{to}"/>' for to in "ba")))


def backdrop(n):
    return scene(n, mover, SHEET + '<res id="back" file="backdrop.png"/><obj res="back"/>')


def sheets(n):
    declared = "".join(f'<res id="s{k}" file="sheet{k}.png" cols="4" rows="4"/>' for k in range(50))
    return scene(n, mover, declared, lambda i: f"s{i % 50}")


def labels(n):
    return scene(0, None, f'<obj count="{n}" x="i * 37 % 1000" y="i * 91 % 690" text="Twenty letters in it"/>')


def scores(n):
    """Every label reads differently at every tick."""
    counter = '<var id="n"/><obj><st id="s"><time tm="10" do="n += 7" go="s"/></st></obj>'
    return scene(0, None, f'{counter}<obj count="{n}" text="Score: {{n + i}}"/>')


def cards(n: int) -> str:
    """Rounded cards with a shadow, a picture and a label each, all sliding as one."""
    card = (
        f'<obj count="{n}" x="i % 20 * 62" y="floor(i / 20) * 47" w="56" h="40" corner="8" fill="#fff #dde"'
        ' shadow="0 2 6 #0008"><obj res="s" y="4"/><obj x="32" y="12" size="12" color="#000" text="{parent.i}"/></obj>'
    )
    slide = '<move dx="30" tm="1000"/><move dx="-30" tm="1000" move="0"/>'
    return f'<scene w="1280" h="720" bg="#456">{SHEET}<obj>{slide}{card}</obj></scene>'


def broken(n):
    return scene(n, lambda i: f'<st id="a"><mvoe/><move dx="1px" og="b" go="c"/><set obj="p{i}" st="a"/></st>')


def looping(command, head=SHEET):
    """Two states that each run `command`, with {tm} and {go} filled in."""
    return lambda n: scene(n, lambda i: two_states(*(command.format(tm=duration(i), go=to) for to in "ba")), head)


def set_storm(n):
    """Every object is set every half second, fifty at a time by each of the bosses."""
    boss = '<obj><st id="s"><set/>{}<time tm="{}" set="1" time="0"/></st></obj>'

    def chain(first):
        return "".join(f'<set obj="o{first + k}" st="a"' + (f' set="{k + 2}"/>' if k < 49 else "/>") for k in range(50))

    bosses = "".join(boss.format(chain(first), duration(first)) for first in range(0, n, 50))
    return scene(n, lambda i: '<st id="a"><move dx="5" tm="200"/><rot da="9" tm="200"/></st>', SHEET + bosses)


def waiting(condition):
    """Conditions that never hold, and that read something that changes at every tick."""
    lead = (
        '<obj id="lead"><st id="a"><move dx="1" tm="10" go="b"/></st><st id="b"><move dx="-1" tm="10" go="a"/>'
        '<time tm="1e9" go="c"/></st><st id="c"/></obj>'
    )
    return lambda n: scene(n, lambda i: two_states(f'<time if="{condition}" go="b"/>', ""), SHEET + lead)


def eased(curve):
    return lambda n: scene(n, lambda i: mover(i, f'ease="{curve}"'))


LEAD = '<obj id="lead"><spin cx="600" cy="300" da="360" tm="4000" spin="0"/></obj><var id="n"/>'


def living(attributes: Callable[[int], str]) -> Callable[[int], str]:
    """Objects that are nothing but live values, beside one that circles."""
    return lambda n: scene(n, lambda i: f"<init {attributes(i)}/>", SHEET + LEAD)


def chain(n: int) -> str:
    """Each link follows the next in the file, which is the worst order."""
    return living(lambda i: f'x="{{#{"lead" if i == n - 1 else f"o{i + 1}"}.x + 1}}"')(n)


def missiles(n: int) -> str:
    """Two flights to each enemy, with a condition that reads where it is."""
    flight = '<init y="600"/><phys vy="-0.5" if="y > #o{}.y - 700" tm="{}" go="{}"/>'

    def states(i: int) -> str:
        return mover(i) if i % 3 == 0 else two_states(*(flight.format(i // 3 * 3, duration(i), to) for to in "ba"))

    return scene(n, states)


MACHINES = {
    "time": timers,
    "move by speed": looping('<move dx="30" dy="40" v="0.1" go="{go}"/>'),
    "scale": looping('<scale ds="0.1" tm="{tm}" go="{go}"/>'),
    "spin": looping('<spin cx="600" cy="300" da="90" tm="{tm}" go="{go}"/>'),
    "phys": looping('<phys vy="-1" ay="4" tm="{tm}" go="{go}"/>'),
    "phys with if": looping('<init y="600"/><phys vy="-{tm}/500" ay="4" if="y &lt; 600" go="{go}"/>'),
    "phys in a box": looping('<init y="600"/><phys vy="-{tm}/500" ay="4" if="y &lt; 600 and x > -5" go="{go}"/>'),
    "phys with a computed if": looping('<init y="600"/><phys vy="-{tm}/500" ay="4" if="y + h &lt; 632" go="{go}"/>'),
    "jitter": lambda n: scene(n, lambda i: mover(i, 'dt="100"')),
    "set storm": set_storm,
    "waiting on a state": waiting("#lead.st == 'c'"),
    "waiting on poses": waiting("#lead.x > x + 2000 or y &lt; -5"),
    "expressions": lambda n: scene(
        n, lambda i: mover(i, tm="{} * pace", dx="(w + 8) * pace"), SHEET + '<var id="pace" val="1"/>'
    ),
    "in-out-cubic": eased("in-out-cubic"),
    "in-out-sine": eased("in-out-sine"),
    "out-elastic": eased("out-elastic"),
    "out-bounce": eased("out-bounce"),
    "cubic-bezier": eased("cubic-bezier(0.25, 0.1, 0.25, 1)"),
    "text": looping('<init text="{{n}}"/><time tm="{tm}" go="{go}"/>', SHEET + '<var id="n"/>'),
    "missiles": missiles,
    "follower": living(lambda i: f'x="{{#lead.x + {i % 100}}}"'),
    "follower in x and y": living(lambda i: f'x="{{#lead.x + {i % 100}}}" y="{{#lead.y}}"'),
    "gliding follower": living(lambda i: f'x="{{#lead.x + {i % 100}}}" glide="200"'),
    "chain": chain,
    "still live value": living(lambda i: f'x="{{n + {i % 100}}}"'),
    "still when": lambda n: scene(n, lambda _: '<when if="n > 5" do="n = 0"/>', SHEET + LEAD),
    "tween": lambda n: scene(
        n, lambda i: two_states(*(f'<tween w="{w}" tm="{duration(i)}" go="{to}"/>' for w, to in ((64, "b"), (32, "a"))))
    ),
}


def hovering(n):
    return scene(n, lambda i: two_states('<enter go="b"/><click go="b"/>', '<leave go="a"/>'))


def hovering_deep(n: int) -> str:
    """Families ten deep, of which only the innermost listens."""
    inner = '<obj res="s">' + two_states('<enter go="b"/>', '<leave go="a"/>') + "</obj>"
    return scene(n // 10, lambda _: '<obj x="1" ang="1">' * 8 + inner + "</obj>" * 8)


def pointer_script(event, ticks):
    """One event a tick. Half of them miss every object, which is the longest search."""
    return "".join(f"{10 * k} {event} {k * 53 % 1200} {700 if k % 2 else k * 29 % 640}\n" for k in range(ticks))


def lines(n: int, head: str) -> str:
    """A conversation of n different lines, fifty to a speaker. Every fifth has a value in it."""

    def state(i: int) -> str:
        value = " {gold}" if i % 5 == 0 else ""
        following = i // 50 * 50 + (i + 1) % 50
        text = f"This is line {i} of what there is to say{value}."
        return f'<st id="s{i}"><init text="{text}"/><click go="s{following}"/></st>\n'

    speakers = (f"<obj>{''.join(map(state, range(first, first + 50)))}</obj>" for first in range(0, n, 50))
    return f'<scene>{head}<var id="gold"/>\n{"".join(speakers)}</scene>\n'


def translated(xliff: str) -> str:
    """The XLIFF file of lines(), with its targets filled in."""
    return re.sub(
        r"(line (\d+) of what there is to say(.*)</source>\s*<target>)", r"\1Это строка \2 из всей беседы\3", xliff
    )
