"""Making packs with `export`, and reading them with the commands that need no window."""
import json
import os
import shutil
import struct
import unittest
import zipfile
import zlib

from support import SCENES, SOURCE, Case, size_limit, tool

ART = SOURCE / "tests/cases/art"
FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"


def showing(*files):
    """A scene in which the trace of each object tells which picture it has got, by its size."""
    return "<scene>{}</scene>".format(
        "".join(
            f'<res id="r{i}" file="{file}"/><obj id="o{i}"><st><init res="r{i}"/></st></obj>\n'
            for i, file in enumerate(files)
        )
    )


def leading_to(scene, more=""):
    return f'<scene>{more}<obj id="door"><st><time tm="100" scene="{scene}"/></st></obj></scene>'


class ExportCase(Case):
    def picture(self, name, width):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        tool("convert", "-size", f"{width}x4", "xc:red", "-strip", f"png32:{self.folder}/new.png")
        return (self.folder / "new.png").rename(path)

    def unzipped(self, name="game.zip"):
        with zipfile.ZipFile(self.folder / name) as pack:
            return {name: pack.read(name) for name in pack.namelist()}

    def export(self, scene):
        """Checks what holds for every pack, and returns its files but for the manifest."""
        times = "--at", "0,50,150,250,350"
        expected = self.trace(scene, *times)
        self.call("export", scene, "-o", "game.zip")
        self.assertEqual(self.trace("game.zip", *times), expected)
        self.call("export", "game.zip", "-o", "again.zip")
        self.assertEqual((self.folder / "again.zip").read_bytes(), (self.folder / "game.zip").read_bytes())
        files = self.unzipped()
        for name, content in files.items():
            self.assertNotIn(self.folder.name.encode(), name.encode() + content)
        self.assertEqual(json.loads(files.pop("scene-player.json"))["version"], 1)
        return files


class Gathering(ExportCase):
    def test_only_what_the_run_reaches_and_each_file_as_it_was(self):
        self.picture("art/a.png", 5)
        self.picture("art/unused.png", 6)
        self.write("scenes/draft.xml", "<scene/>")
        self.write("scenes/rooms/hall.xml", '<scene><include file="..\\parts\\hud.xml"/></scene>')
        self.write("scenes/parts/hud.xml", showing("../../art/a.png"))
        self.write("scenes/first.xml", leading_to("rooms/hall.xml"))
        files = self.export("scenes/first.xml")
        self.assertEqual(list(files), ["art/a.png", "game/first.xml", "game/parts/hud.xml", "game/rooms/hall.xml"])
        for name, content in files.items():
            self.assertEqual(content, (self.folder / name.replace("game/", "scenes/")).read_bytes())

    def test_folders_that_would_have_one_name_stay_apart(self):
        for width, name in enumerate(["s/a.png", "game/a.png", "far/a.png", "far/in/a.png", "s/sub/a.png"], 5):
            self.picture(name, width)
        (self.folder / "s/link").symlink_to("../far/in")
        paths = "a.png", "../game/a.png", "link/../a.png", "link/a.png", "../s/a.png", f"{self.folder}/s/sub/a.png"
        files = self.export(self.write("s/s.xml", showing(*paths)))
        self.assertEqual(sum(name.endswith(".png") for name in files), 5)

    def test_absolute_paths_and_those_that_climb_to_the_root(self):
        one, two = self.picture("x & y/a.png", 5), self.picture("z/a.png", 6)
        self.picture("frames/f1.png", 7), self.picture("frames/f2.png", 8), self.picture("frames/g.png", 9)
        climb = "../" * len(self.folder.parts) + str(two)[1:]
        room = self.write(
            "far/room.xml", showing(str(one).replace("&", "&amp;"), climb, f"{self.folder}/frames/f*.png")
        )
        self.assertEqual(len(self.export(self.write("s/s.xml", leading_to(room)))), 6)

    def test_comments_are_emptied_and_paths_for_editors_cut_down(self):
        def scene(instruction, folder, short, long):
            schema = f'xmlns:xsi="x" xsi:noNamespaceSchemaLocation="{folder}scene.xsd"'
            return (
                f'<?xml version="1.0"?>{instruction}<scene {schema}>{short}\r\n{long}'
                '<obj id="a" text="<!-- shown -->"/><include file="part.inc"/></scene>'
            )

        here = f"{self.folder}/"
        self.write("part.inc", f"<scene/><!-- {here} -->")
        written = scene(f'<?xml-model href="{here}s.xsd"?>', here, f'<!-- x=" {here} -->', f"<!-- see\r\n{here}\n-->")
        files = self.export(self.write("s.xml", written))
        self.assertEqual(files, {"s.xml": scene("", "", "", "<!--\r\n\n-->").encode(), "part.inc": b"<scene/>"})

    def test_a_comment_in_a_translation_adds_nothing_to_its_text(self):
        unit = f'<trans-unit id="1"><source>a</source><target>b<!-- {self.folder}\n -->c</target></trans-unit>'
        self.write("t.xlf", f'<xliff version="1.2"><file><body>{unit}</body></file></xliff>')
        self.export(self.write("s.xml", '<scene><res id="t" file="t.xlf" if="1"/><obj id="a" text="a"/></scene>'))
        self.assertEqual(self.trace("game.zip", "--at", 0)[0]["text"], "bc")

    def test_pictures_and_sounds_lose_their_notes_but_not_their_turn_or_credit(self):
        def after_start(file, length, extra):
            whole = (self.folder / file).read_bytes()
            (self.folder / file).write_bytes(whole[:length] + extra + whole[length:])

        def chunk(name, data):
            return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

        def segment(marker, data):
            return struct.pack(">HH", marker, len(data) + 2) + data

        def add_to_riff(file, name, data):
            data += b" " * (1 - len(data) % 2)  # of an odd length, which is padded
            body = (self.folder / file).read_bytes()[8:] + name + struct.pack("<I", len(data)) + data + b"\0"
            (self.folder / file).write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)

        path = f"{self.folder}/art.psd\0".encode()
        for file in "a.png", "a.jpg", "a.webp":
            tool("convert", "-size", "8x4", "gradient:red-blue", "-strip", self.folder / file)
        shutil.copy(SOURCE / "assets/sounds/click.wav", self.folder / "a.wav")
        plain = {file: (self.folder / file).read_bytes() for file in self.names()}

        credit = chunk(b"tEXt", b"Copyright\0Zoe")
        after_start("a.png", 33, credit + chunk(b"zTXt", b"File\0\0" + zlib.compress(path)) + chunk(b"mkBF", path))
        description, turn, artist = (0x10E, 2, len(path), 50), (0x112, 3, 1, 6), (0x13B, 2, 4, 0x656F5A)
        entries = b"".join(struct.pack("<HHII", *entry) for entry in (description, turn, artist))
        exif = b"Exif\0\0II*\0\x08\0\0\0\x03\0" + entries + bytes(4) + path
        notes = segment(0xFFE1, b"http://ns.adobe.com/xap/1.0/\0" + path) + segment(0xFFFE, path)
        after_start("a.jpg", 2, segment(0xFFE1, exif) + notes)
        add_to_riff("a.webp", b"XMP ", path)
        add_to_riff("a.wav", b"iXML", path)

        scene = showing("a.png", "a.jpg", "a.webp").replace("</scene>", '<res id="s" file="a.wav"/></scene>')
        files = self.export(self.write("s.xml", scene))
        self.assertEqual(files["a.png"], plain["a.png"][:33] + credit + plain["a.png"][33:])
        self.assertEqual((files["a.webp"], files["a.wav"]), (plain["a.webp"], plain["a.wav"]))
        self.assertTrue(files["a.jpg"].endswith(plain["a.jpg"][2:]) and b"Zoe" in files["a.jpg"])
        self.assertEqual([line["w"] for line in self.trace("game.zip", "--at", 0)], [8, 4, 8])

    def test_a_mention_that_cannot_be_cut_is_a_warning(self):
        self.write("s.xml", f'<scene><obj text="See {self.folder}/notes"/></scene>')
        self.assertIn('"s.xml" mentions', self.call("export", "s.xml", "-o", "game.zip").stderr)

    def test_a_changed_scene_keeps_its_words_in_any_encoding(self):
        scene = showing(self.picture("арт/дверь.png", 5)).replace("</scene>", '<obj id="Дверь"/></scene>')
        (self.folder / "s").mkdir()
        for encoding in "windows-1251", "utf-16":
            (self.folder / "s/s.xml").write_bytes(
                f'<?xml version="1.0" encoding="{encoding}"?>{scene}'.encode(encoding)
            )
            self.export("s/s.xml")

    def test_sheets_bring_their_pictures_even_if_they_name_them_on_another_machine(self):
        for name in "sheet.png", "starling.xml":
            shutil.copy(ART / name, self.folder)
        sheet = json.loads((ART / "aseprite.json").read_text())
        sheet["meta"]["image"] = "C:\\Users\\alice\\hero.png"
        self.write("sheet.json", json.dumps(sheet))
        files = self.export(self.write("s.xml", showing("sheet.json", "starling.xml")))
        self.assertEqual(list(files), ["s.xml", "sheet.json", "sheet.png", "starling.xml"])
        self.assertEqual(json.loads(files["sheet.json"])["meta"]["image"], "sheet.png")

    def test_a_room_that_is_reached_through_a_link_is_still_one_room(self):
        self.write("s.xml", leading_to("here/twin.xml", '<obj id="k" keep="1"><st><move dx="99" tm="990"/></st></obj>'))
        (self.folder / "here").symlink_to(".")
        (self.folder / "twin.xml").symlink_to("s.xml")
        self.assertEqual(list(self.export("s.xml")), ["s.xml"])

    def test_names_that_differ_only_in_case(self):
        self.picture("Door.png", 5), self.picture("door.png", 6)
        self.export(self.write("s.xml", showing("Door.png", "door.png")))
        self.assertIn("only in letter case", self.call("export", "s.xml", "-o", "game.zip").stderr)

    def test_fonts_sounds_translations_and_their_notices(self):
        for file in FONT, ART / "ru.xlf", SOURCE / "assets/sounds/click.wav":
            shutil.copy(file, self.folder)
        self.write("OFL.txt", "Pass this on."), self.write("licence key.txt", "Private")
        resources = (
            '<res id="f" file="DejaVuSans.ttf"/><res id="s" file="click.wav"/><res id="t" file="ru.xlf" if="0"/>'
        )
        files = self.export(self.write("s.xml", f"<scene>{resources}</scene>"))
        self.assertEqual(list(files), ["DejaVuSans.ttf", "NOTICES.txt", "OFL.txt", "click.wav", "ru.xlf", "s.xml"])
        self.assertRegex(files["NOTICES.txt"].decode(), "(?s)Bitstream.*Permission is hereby granted.*Pass this on")
        with zipfile.ZipFile(self.folder / "game.zip") as pack:
            self.assertEqual(pack.getinfo("click.wav").compress_type, zipfile.ZIP_STORED)

    def test_every_bundled_scene(self):
        for scene in sorted(SCENES.glob("*.xml")):
            with self.subTest(scene.name):
                self.export(scene)

    def test_the_same_bytes_from_any_folder_at_any_time(self):
        self.picture("one/art/a.png", 5)
        self.write("one/s/s.xml", showing("../art/a.png"))
        self.call("export", "one/s/s.xml", "-o", "one.zip")
        shutil.copytree(self.folder / "one", self.folder / "deep/two")
        os.utime(self.folder / "deep/two/art/a.png", (1e9, 1e9))
        (self.folder / "deep/two/s").rename(self.folder / "deep/two/other")
        self.call("export", "deep/two/other/s.xml", "-o", "two.zip", env={**self.env, "TZ": "XYZ-13"})
        self.assertEqual((self.folder / "one.zip").read_bytes(), (self.folder / "two.zip").read_bytes())


class Refusals(ExportCase):
    def refuses(self, words, **options):
        before = self.names()
        self.assertIn(words, self.call("export", "s.xml", "-o", "game.zip", status=1, **options).stderr)
        self.assertEqual(self.names(), before)

    def test_an_error_or_a_missing_file_in_any_room(self):
        self.write("s.xml", leading_to("room.xml"))
        self.refuses("does not load")
        self.write("room.xml", "<scene><oops/></scene>")
        self.refuses("oops")
        for file in "a.png", "a.wav", "a.ttf", "a.xlf", "a*.png":
            self.write("room.xml", f'<scene><res id="a" file="{file}"/></scene>')
            self.refuses("is missing")

    def test_a_game_that_stores_anything_needs_a_name(self):
        for room in '<obj><st><time tm="9" save="1"/></st></obj>', '<var id="best" val="0" lasting="1"/>':
            self.write("s.xml", leading_to("room.xml"))
            self.write("room.xml", f"<scene>{room}</scene>")
            self.refuses('<scene game="')
        self.export(self.write("s.xml", leading_to("room.xml").replace("<scene>", '<scene game="mine">')))

    def test_a_name_that_a_zip_cannot_hold(self):
        self.picture("a\\b.png", 5)
        self.write("s.xml", showing("a*.png"))
        self.refuses("rename it")

    def test_it_replaces_only_an_export_that_nobody_has_edited(self):
        self.write("s.xml", "<scene/>")
        self.write("game.zip", "My only copy")
        self.refuses("would be lost")
        (self.folder / "game.zip").unlink()
        for _ in range(2):
            self.call("export", "s.xml", "-o", "game.zip")
        tool("zip", "game.zip", self.write("notes.txt", "Mine").name, cwd=self.folder)
        self.refuses("would be lost")
        self.assertIn("notes.txt", self.unzipped())

    def test_a_full_disk_leaves_the_old_pack(self):
        self.write("s.xml", "<scene/>")
        self.call("export", "s.xml", "-o", "game.zip")
        self.write("s.xml", f'<scene><res id="f" file="{FONT}"/></scene>')
        self.refuses("File too large", preexec_fn=size_limit(20_000))
        self.assertEqual(self.unzipped()["s.xml"], b"<scene/>")

    def test_an_output_that_is_no_kind_of_export(self):
        self.write("s.xml", "<scene/>")
        for options in ["-o", "s.xml"], ["-o", "out", "--for", "amiga"], ["-o", "game.zip", "--for", "windows"]:
            self.assertIn("-o NAME.zip", self.call("export", "s.xml", *options, status=2).stderr)


class Packs(ExportCase):
    def test_the_showcase_is_won_in_its_pack_as_in_its_folder(self):
        self.call("export", "countess.xml", "-o", "game.zip")
        options = "--input", SOURCE / "tests/playthroughs/countess.input", "--at", "20000,900000"
        self.assertEqual(self.trace("game.zip", *options), self.trace(SCENES / "countess.xml", *options))
        self.assertEqual(self.call("graph", "game.zip").stdout, self.call("graph", SCENES / "countess.xml").stdout)
        self.assertEqual(self.call("check", "--strict", "game.zip").stderr, "")
        self.assertIn("objects", self.call("bench", "game.zip", "--ticks", 1).stdout)
        self.call("strings", "game.zip", "-o", "words.xlf")
        self.assertIn("<trans-unit", (self.folder / "words.xlf").read_text())

    def test_a_pack_that_is_unzipped_edited_and_zipped_again_in_its_folder(self):
        self.picture("art/a.png", 5)
        self.call("export", self.write("s/s.xml", showing("../art/a.png")), "-o", "game.zip")
        with zipfile.ZipFile(self.folder / "game.zip") as pack:
            pack.extractall(self.folder / "Моя игра")
        self.picture("Моя игра/art/a.png", 9)
        tool("zip", "-r", "edited.ZIP", "Моя игра", cwd=self.folder)
        self.assertEqual(self.trace("edited.ZIP", "--at", 0)[0]["w"], 9)

    def test_a_pack_reads_nothing_that_lies_beside_it(self):
        picture = self.picture("a.png", 5)
        (self.folder / "link.png").symlink_to(picture)
        self.write("s.xml", showing("a.png", "../a.png", picture, "link.png"))
        tool("zip", "--symlinks", "game.zip", "s.xml", "link.png", cwd=self.folder)
        messages = self.call("check", "game.zip").stderr
        self.assertRegex(
            messages, "(?s)game.zip/s.xml:1.*no such file.*outside the pack.*outside the pack.*only a link"
        )

    def test_a_game_that_was_saved_in_its_folder_loads_in_its_pack(self):
        menu = '<obj><st><time tm="50" if="saved(1)" load="1"/></st></obj>'
        self.write("s/s.xml", leading_to("../rooms/a.xml", menu).replace("<scene>", '<scene game="mine">'))
        self.write("rooms/a.xml", '<scene><obj id="a"><st><time tm="50" save="1"/></st></obj></scene>')
        self.call("export", "s/s.xml", "-o", "game.zip")
        self.trace("s/s.xml", "--data", "data", "--at", 200)
        self.assertEqual([line["id"] for line in self.trace("game.zip", "--data", "data", "--at", 70)], ["a"])

    def test_a_password(self):
        tool("zip", "--password", "sesame", "game.zip", self.write("s.xml", "<scene/>").name, cwd=self.folder)
        self.assertIn("password", self.call("check", "game.zip", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
