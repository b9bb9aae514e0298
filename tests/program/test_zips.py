"""Zips as people and their programs make them: each plays, or gets a message that names the cause."""
import struct
import unicodedata
import unittest
import warnings
import zipfile

from support import SOURCE, Case

PICTURE = (SOURCE / "tests/cases/art/sheet.png").read_bytes()
PLAIN = '<scene><obj id="right"/></scene>'
WRONG = '<scene><obj id="wrong"/></scene>'


def using(file):
    return f'<scene><res id="a" file="{file}"/><obj id="right"/></scene>'


class Zips(Case):
    def zip(self, *files, method=zipfile.ZIP_DEFLATED):
        """A name that is given as bytes is written as it is, with no flag for UTF-8."""
        stand_ins = {name: chr(ord("Q") + i) * len(name) for i, (name, _) in enumerate(files) if type(name) is bytes}
        with zipfile.ZipFile(self.folder / "quest.zip", "w", method) as pack, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for name, content in files:
                pack.writestr(stand_ins.get(name, name), content)
        for name, stand_in in stand_ins.items():
            self.edit(lambda old: old.replace(stand_in.encode(), name))

    def edit(self, change):
        path = self.folder / "quest.zip"
        path.write_bytes(change(path.read_bytes()))

    def claim(self, packed, unpacked):
        """Makes the list at the zip's end give these sizes for every file."""

        def change(old):
            first, *entries = old.split(b"PK\1\2")
            sizes = struct.pack("<II", packed, unpacked)
            return b"PK\1\2".join([first, *(entry[:16] + sizes + entry[24:] for entry in entries)])

        self.edit(change)

    def plays(self):
        self.assertEqual(self.call("check", "quest.zip").stderr, "")
        self.assertEqual(self.trace("quest.zip", "--at", 0)[0]["id"], "right")

    def says(self, words, status=1):
        self.assertIn(words, self.call("check", "quest.zip", status=status).stderr)

    def test_from_the_finder(self):
        apart = unicodedata.normalize("NFD", "Моя игра/ёлка й1.png").encode()
        self.zip(
            ("Моя игра/", ""),
            ("Моя игра/.DS_Store", "\0"),
            ("Моя игра/._a.xml", "\0"),
            ("__MACOSX/Моя игра/._a.xml", "\0"),
            ("Моя игра/a.xml", using("ёлка й1.png").replace("<res", '<res id="b" file="ёлка*.png"/><res')),
            (apart, PICTURE),
        )
        self.plays()

    def test_from_explorer_in_the_code_page_of_dos(self):
        for folder, name, page in [
            ("игра", "Ёж и дверь.png", "cp866"),
            ("гра", "я1 їжак.png", "cp866"),
            ("jeu", "café.png", "cp437"),
            ("Spiel", "Größe.png", "cp850"),
            ("ação", "Ángel søn.png", "cp850"),
        ]:
            self.zip((f"{folder}/a.xml".encode(page), using(name)), (f"{folder}/{name}".encode(page), PICTURE))
            self.plays()
        self.zip(("a.xml", using("扉の絵.png")), ("扉の絵.png".encode("cp932"), PICTURE))
        self.says("old Windows code page", status=0)

    def test_from_powershell_with_backslashes_and_from_tar_with_dots(self):
        for scene, picture in ("g\\a.xml", "g\\art\\a.png"), ("./a.xml", "./art/a.png"):
            self.zip((scene, using("art/a.png")), (picture, PICTURE))
            self.plays()

    def test_from_dropbox_with_a_top_folder_of_no_name(self):
        self.zip(("/", ""), ("a.xml", PLAIN))
        self.plays()

    def test_which_scene_is_first(self):
        for first in "main.xml", "Quest.XML", "game.xml", "index.xml":
            self.zip(("g/a.xml", WRONG), (f"g/{first}", PLAIN), ("g/rooms/main.xml", WRONG))
            self.plays()
        self.zip(("a.xml", WRONG), ("b.xml", WRONG))
        self.says('start with "a.xml" or "b.xml"; name the first scene main.xml')
        self.zip(("notes.txt", ""))
        self.says("holds no scene")

    def test_the_manifest(self):
        def with_manifest(text):
            self.zip(("g/main.xml", WRONG), ("g/s/b.xml", PLAIN), ("g/scene-player.json", text))

        with_manifest('\ufeff{"version": 1, "start": "s\\\\b.xml", "more": 0}\r\n')
        self.plays()
        with_manifest('// mine\n{"version": 1.0, "start": "s/b.xml"}'.encode("utf-16"))
        self.plays()
        for text, words in [
            ('{"version": 2}', "later release"),
            ('{"version": 1, "start": "../../s.xml"}', "which it does not hold"),
            ('{"start": "s/b.xml"}', "such as"),
            ("[]", "such as"),
            ("{\n,}", "line 2"),
        ]:
            with_manifest(text)
            self.says(words)

    def test_names_that_lead_out_or_clash(self):
        for name in "../a.png", "g/../../a.png", "..\\a.png", "/a.png", "C:\\a.png":
            self.zip(("a.xml", PLAIN), (name, PICTURE))
            self.says("would lie outside it")
        self.zip(("a.xml", PLAIN), ("a.xml", WRONG))
        self.says("two files named")

    def test_what_is_not_a_whole_plain_zip(self):
        self.says("no such file")
        self.zip(("a.xml", PLAIN), method=zipfile.ZIP_BZIP2)
        self.says("zip it again with Deflate")
        for change in lambda old: old[:-30], lambda old: b"a letter", lambda old: b"":
            self.edit(change)
            self.says("not a zip, or is damaged or cut short")

    def test_sizes_past_the_limits_are_refused_before_anything_is_unpacked(self):
        self.zip(("a.xml", PLAIN))
        self.claim(30, 300 << 20)
        self.says("limit of 256 MB")
        self.zip(("a.xml", PLAIN), ("b", ""), ("c", ""))
        self.claim(2, 2000 << 20)
        self.says("unpacks to more than the limit of 4096 MB")
        self.claim(200, 200)
        self.says("overlap")

    def test_a_file_that_is_longer_than_it_claims(self):
        self.zip(("a.xml", PLAIN + " " * 1_000_000))
        with zipfile.ZipFile(self.folder / "quest.zip") as pack:
            packed = pack.getinfo("a.xml").compress_size
        self.claim(packed, len(PLAIN))
        self.says("damaged within the zip")


if __name__ == "__main__":
    unittest.main()
