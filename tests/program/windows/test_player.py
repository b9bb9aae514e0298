"""The author's player for Windows, from its zip: its commands, and its window."""
import json
import shutil
import subprocess
import unittest

from wine import DESKTOP, WineCase

from pictures import BLUE, GREEN, RED, YELLOW, Picture, png
from scenes import SWITCH, plain
from support import PATIENCE, SCENES, SOURCE, until

APPLES = """<scene nm="Apples" game="apples" w="400" h="300" bg="#00f">
  <var id="picked"/>
  <obj w="100" h="100" color="{if(picked, '#0f0', '#f00')}"><click do="picked = 1"/></obj>
  <obj x="100" w="100" h="100" color="{if(saved(1), '#0f0', '#f00')}"/>
  <obj><key code="S" save="1"/><key code="L" load="1"/></obj>
</scene>"""


class Player(WineCase):
    def open(self, title, *arguments):
        return self.start(title, self.exe, *arguments)

    def events(self, name="run.input"):
        return [line.split(" ", 1)[1] for line in (self.folder / name).read_text("utf-8").splitlines()]

    def test_it_needs_only_the_libraries_of_windows_itself(self):
        listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.exe], text=True)
        needed = {line.split()[-1].lower().removesuffix(".dll") for line in listing.splitlines() if "DLL Name" in line}
        own = (
            "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 opengl32 setupapi shell32 shlwapi user32 version winmm"
        )
        self.assertLessEqual(needed, set(own.split()))
        self.assertIn("(Windows GUI)", listing)  # so a double click opens no console

    def test_it_has_an_icon_and_its_version(self):
        version = self.call("--version").stdout.split()[1]
        self.assertEqual(
            self.wine(DESKTOP, "properties", self.exe).stdout.decode().strip(), f"version {version}, icons 1"
        )

    def test_a_trace_is_the_same_bytes_as_on_linux(self):
        recording = (SOURCE / "tests/playthroughs/countess.input").read_bytes()
        command = "trace", "countess.xml", "--input", "-", "--every", 1000, "--until", 22000
        expected = self.call(*command, input=recording.decode()).stdout.encode()
        for program in (self.exe, self.exe.with_suffix(".com")):
            self.assertEqual(self.wine(program, *command, input=recording.replace(b"\n", b"\r\n")).stdout, expected)

    def test_names_and_text_in_any_script_with_backslashes_and_crlf(self):
        self.write("части/общее 中.xml", '<obj id="привет" text="你好"/>')
        scene = '<?xml version="1.0" encoding="windows-1251"?>\r\n<scene>\r\n<obj id="я" text="Ёж"/>\r\n</scene>'
        (self.folder / "части/ёж.xml").write_bytes(scene.encode("cp1251"))
        self.write("игра.xml", '<scene>\r\n<include file="части\\общее 中.xml"/>\r\n</scene>')
        for name, id, text in ((".\\игра.xml", "привет", "你好"), ("части\\ёж.xml", "я", "Ёж")):
            self.assertEqual(
                json.loads(self.wine(self.exe, "trace", name, "--at", 0, "--obj", id).stdout)["text"], text
            )

    def test_a_terminal_shows_the_messages_and_gets_the_status(self):
        self.write("ошибка.xml", '<obj ширина="1"/>')
        self.env["WINEPATH"] = "Z:" + str(self.exe.parent)
        screen = self.wine(DESKTOP, "terminal", "scene-player check *.xml", status=1).stdout.decode()
        self.assertRegex(screen, "ошибка.xml:1:.*error:.*ширина")
        self.assertIn(b"<xs:schema", self.wine("cmd", "/c", "scene-player schema > a.xsd && type a.xsd").stdout)
        self.assertIn(b"--help", self.wine(self.exe.with_suffix(".com"), "--no-such-option", status=2).stderr)

    def test_a_new_game_passes_its_test(self):
        self.wine(self.exe, "new", "новая игра")
        result = self.wine(self.exe.with_suffix(".com"), "test", "новая игра\\game.xml", "новая игра\\game.test")
        self.assertIn(b"game.test: ok", result.stdout + result.stderr)

    def test_a_rendered_frame_is_as_on_linux(self):
        self.wine(self.exe, "render", SCENES / "clock.xml", "--at", 700, "-o", "кадр.png")
        ours, linux = Picture.read(self.folder / "кадр.png"), self.render(SCENES / "clock.xml", "--at", 700)
        self.assertEqual(ours.size, linux.size)
        self.assertLessEqual(max(abs(a - b) for a, b in zip(ours.rgb, linux.rgb)), 10)

    def test_clicks_and_keys_and_rest(self):
        window = self.open("Switch", self.write("s.xml", SWITCH).name, "--record", "run.input")
        window.shows(150, 150, RED)
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        window.keys("z", "Left", "bracketleft")
        expected = [f"{kind} {key}" for key in ("Z", "Left", "LBracket") for kind in ("key", "keyup")]
        until(self.events, lambda events: events[-6:] == expected)
        window.sleeps()
        window.keys("ctrl+r")
        window.shows(150, 150, RED)
        self.assertEqual(window.quit(), 0, window.log())

    def test_typing(self):
        scene = '<scene nm="Name" bg="#00f"><var id="name" val="\'\'"/><obj><typing var="name"/></obj></scene>'
        window = self.open("Name", self.write("s.xml", scene).name, "--record", "run.input")
        window.shows(150, 150, BLUE)
        window.keys("a", "shift+b")
        until(lambda: [event for event in self.events() if event.startswith("type")], lambda typed: len(typed) == 2)
        [line] = self.trace("s.xml", "--input", "run.input", "--at", 1e7)
        self.assertEqual(line["vars"]["name"], "aB")

    def test_saving_a_scene_or_a_picture_reloads_it_and_keeps_the_place(self):
        scene = SWITCH.replace("</scene>", '<res id="p" file="арт/p.png"/><obj res="p"/></scene>')
        picture = self.write("арт/p.png", "")
        picture.write_bytes(png(9, 9, 8, 2, (b"\0" + bytes(RED) * 9) * 9))
        window = self.open("Switch", self.write("сцена.xml", scene).name)
        window.shows(4, 4, RED)
        window.click(150, 150)
        window.shows(150, 150, GREEN)
        self.write("saved.tmp", scene.replace("#0f0", "#ff0")).rename(self.folder / "сцена.xml")
        window.shows(150, 150, YELLOW)
        picture.write_bytes(png(9, 9, 8, 2, (b"\0" + bytes(GREEN) * 9) * 9))
        window.shows(4, 4, GREEN)

    def test_a_scene_is_dropped_on_the_window(self):
        window = self.open("Switch", self.write("s.xml", SWITCH).name)
        window.shows(150, 150, RED)
        self.wine(DESKTOP, "drop", self.write("notes.txt", ""), self.write("жёлтая 中.xml", plain("Yellow", YELLOW)))
        window.shows(150, 150, YELLOW)
        window.is_titled("Yellow")

    def test_a_scene_is_dropped_on_the_icon(self):
        scene = "Z:" + str(self.write("жёлтая 中.xml", plain("Yellow", YELLOW))).replace("/", "\\")
        window = self.start("Yellow", DESKTOP, "open", self.exe, scene)
        window.shows(150, 150, YELLOW)
        self.assertEqual(window.quit(), 0)

    def test_a_game_is_saved_in_the_users_own_folder_and_continued(self):
        self.write("s.xml", APPLES)
        window = self.open("Apples", "s.xml")
        window.shows(150, 50, RED)
        window.keys("s")
        window.shows(150, 50, GREEN)
        window.click(50, 50)
        window.shows(50, 50, GREEN)
        [save] = until(
            lambda: list(self.prefix.glob("drive_c/users/*/AppData/Roaming/scene-player/apples/save-1.json"))
        )
        first = save.read_bytes()
        window.keys("s")
        until(save.read_bytes, lambda saved: saved != first, "the second save")
        self.assertEqual(window.quit(), 0, window.log())

        window = self.open("Apples", "s.xml")
        window.shows(50, 50, RED)
        window.keys("l")
        window.shows(50, 50, GREEN)

    def test_sound_is_mixed(self):
        heard = self.folder / "heard.raw"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=heard.name)
        shutil.copy(SOURCE / "assets/sounds/ambience.ogg", self.folder / "ветер.ogg")
        playing = '<res id="wind" file="ветер.ogg"/><obj><st id="on"><play res="wind"/></st></obj></scene>'
        self.open("Switch", self.write("s.xml", SWITCH.replace("</scene>", playing)).name)
        until(lambda: heard.exists() and any(heard.read_bytes()), what="sound")

    def test_what_keeps_it_from_starting_is_shown_in_a_message_box(self):
        player = self.spawn("wine", DESKTOP, "open", self.exe, "нет такой.xml")
        self.assertRegex(self.message_box(), "нет такой.xml.*there is no such file")
        self.assertEqual(player.wait(PATIENCE), 1)


if __name__ == "__main__":
    unittest.main()
