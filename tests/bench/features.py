"""A game for each feature, at any size n. Each function gives the first scene's body, and writes the other files."""
from collections.abc import Callable
from pathlib import Path

from workloads import write_png

Game = Callable[[Path, int], str]
STAGE = 'w="1280" h="720"'


def scene(body: str, more: str = "") -> str:
    return f'<scene {STAGE} game="bench" {more}>\n{body}\n</scene>'


def each(n: int, line: Callable[[int], str]) -> str:
    return "".join(line(i) + "\n" for i in range(n))


def place(i: int) -> str:
    return f'x="{i * 37 % 1240}" y="{i * 53 % 690}"'


def dot(i: int) -> str:
    return f'{place(i)} w="8" h="8" color="#f00"'


CLICKS = each(100, lambda i: f"{50 * i + 50} click {i * 37 % 1240 + 3} {i * 53 % 690 + 3}")
SPINNING = '<rot da="360" tm="900" rot="0"/>'


def write_words(folder: Path, n: int) -> None:
    units = each(n, lambda i: f'<trans-unit id="{i}"><source>Thing {i}</source><target>Вещь {i}</target></trans-unit>')
    (folder / "ru.xlf").write_text(f'<xliff version="1.2"><file><body>{units}</body></file></xliff>', "utf-8")


def conditions(_: Path, n: int) -> str:
    watchers = each(n, lambda i: f'<obj {dot(i)}><when if="k == {i % 200}"><init color="#0f0"/></when></obj>')
    return f'<var id="k"/><obj {STAGE}><click do="k += 1"/></obj>{watchers}'


def live_values(_: Path, n: int) -> str:
    lit = "{if(over, '#fff', '#f00')}"
    return each(n, lambda i: f'<obj x="{{mouse.x + {i % 300}}}" y="{i % 690}" w="8" h="8" glide="200" color="{lit}"/>')


def group_questions(_: Path, n: int) -> str:
    states = '<st id="a"><click go="b"/></st><st id="b"><move dy="5" tm="300" go="a"/></st>'
    group = f'<obj id="g" count="{n}" x="i * 37 % 1240" y="i * 53 % 690" w="8" h="8" color="#f00">{states}</obj>'
    return group + """<obj text="{count(#g, st == 'b')} {sum(#g, y)}"/>"""


def lines_of_dialogue(_: Path, n: int) -> str:
    def line(i: int) -> str:
        words = f'<init text="Line [b]{i}[/b] of a long talk." chars="0"/><tween chars="len(text)" v="0.05"/>'
        return f'<st id="s{i}">{words}<click go="s{(i + 1) % n}"/></st>'

    return f'<obj {STAGE} rich="1">{each(n, line)}</obj>'


def scrolling_rows(_: Path, n: int) -> str:
    rows = each(n, lambda i: f'<obj y="{i * 40}" w="600" h="36" corner="8" fill="#334" text="Row {i}"/>')
    return f'<obj w="600" h="720" scroll="y" corner="20" fill="#223"><tween oy="3000" tm="5000"/>{rows}</obj>'


def shadowed_shapes(_: Path, n: int) -> str:
    look = 'w="30" h="20" corner="6" fill="#123 #456" stroke="#fff" shadow="0 2 6 #0006"'
    return each(n, lambda i: f"<obj {place(i)} {look}>{SPINNING}</obj>")


def clipped_layers(_: Path, n: int) -> str:
    hole = f'<obj w="40" h="10" fill="#fff" blend="erase">{SPINNING}</obj>'
    return each(n, lambda i: f'<obj {place(i)} w="30" h="30" shape="oval" fill="#345" clip="1" layer="1">{hole}</obj>')


def picture_files(folder: Path, n: int) -> str:
    for i in range(n):
        write_png(folder / f"{i}.png", 16, 16, lambda x, y, i=i: (i % 256, i // 256, x * y, 255))
    return each(n, lambda i: f'<res id="p{i}" file="{i}.png"/><obj res="p{i}" {place(i)} hit="pixel"><click/></obj>')


def translated_labels(folder: Path, n: int) -> str:
    write_words(folder, n)
    switch = f'<var id="ru"/><res id="ru" file="ru.xlf" if="ru"/><obj {STAGE}><click do="ru = not ru"/></obj>'
    return switch + each(n, lambda i: f'<obj {place(i)} size="10" text="Thing {i}"/>')


def saved_objects(_: Path, n: int) -> str:
    turns = '<click if="k % 20 == 19" do="k += 1" load="1"/><click do="k += 1" save="1"/>'
    things = each(n, lambda i: f'<obj id="o{i}" {dot(i)}>{SPINNING}</obj>')
    return f'<var id="k" lasting="1"/>{things}<obj {STAGE}>{turns}</obj>'


def translated_rooms(folder: Path, n: int) -> str:
    def room(i: int) -> str:
        things = each(30, lambda k: f'<obj id="o{k}" keep="1" {place(k)} text="Thing {30 * i + k}"/>')
        return f'<res id="ru" file="ru.xlf"/>{things}<obj {STAGE}><click scene="{(i + 1) % n}.xml" fade="30"/></obj>'

    write_words(folder, 30 * n)
    for i in range(n):
        (folder / f"{i}.xml").write_text(scene(room(i), 'autosave="1"'))
    return room(n - 1)


# Each with the size of a large real game.
SIZES: dict[Game, int] = {
    conditions: 1000,
    live_values: 1000,
    group_questions: 1000,
    lines_of_dialogue: 1000,
    scrolling_rows: 1000,
    shadowed_shapes: 100,
    clipped_layers: 20,
    picture_files: 300,
    translated_labels: 1000,
    saved_objects: 1000,
    translated_rooms: 30,
}
