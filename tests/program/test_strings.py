"""The strings command, and a scene that is played with what it wrote."""
import re
import unittest
from xml.etree import ElementTree

from support import SOURCE, Case, size_limit

XLIFF = "{urn:oasis:names:tc:xliff:document:1.2}"
MAIN = """<var id="n"/> <var id="word" const="1" val="'Const'"/> <res id="ru" file="words/ru.xlf"/>
<var id="item" list="'Knife', 'It''s', ''"/> <var id="other" val="'Not this'"/>
<obj id="a" text="Found {n}"><click scene="rooms/cellar.xml"/></obj>
<obj text="{tr(if(other == 'Nor this', 'Yes', 'No'))}"><click do="other = tr(word)"/></obj>
<include file="hud.xml"/>
"""


class Strings(Case):
    def setUp(self):
        super().setUp()
        self.write("main.xml", MAIN)
        self.write("hud.xml", '<template id="t" text="Menu"/> <obj like="t"/> <obj like="t"/>')
        self.write(
            "rooms/cellar.xml",
            '<include file="../hud.xml"/>\n<obj><init text="&lt;a> &amp; ]]>&#10; b"/><click scene="../main.xml"/>\n'
            '<time tm="1"><init text="Knife"/></time></obj>',
        )
        (self.folder / "words").mkdir()
        self.file = self.folder / "words/ru.xlf"

    def update(self, **options):
        return self.call("strings", "main.xml", "-o", "words/ru.xlf", **options)

    def units(self):
        """Each source with its places, as another XML reader sees them."""
        return {
            unit.findtext(XLIFF + "source"): [
                ":".join(context.text for context in group) for group in unit.iter(XLIFF + "context-group")
            ]
            for unit in ElementTree.parse(self.file).iter(XLIFF + "trans-unit")
        }

    def translate(self, source, target):
        text = self.file.read_text(encoding="utf-8")
        head, tail = text.split(f"<source>{source}</source>")
        tail = tail.replace("<target></target>", f'<target state="final">{target}</target><note>Mine</note>', 1)
        self.write("words/ru.xlf", f"{head}<source>{source}</source>{tail}")

    def test_every_string_of_every_scene_is_listed_with_its_places(self):
        result = self.update()
        self.assertEqual((result.stdout, result.stderr), ("0 of 9 translated, 9 new, 0 no longer used\n", ""))
        self.assertEqual(
            self.units(),
            {
                "Knife": ["../main.xml:2", "../rooms/cellar.xml:3"],
                "It's": ["../main.xml:2"],
                "Found {n}": ["../main.xml:3"],
                "{tr(if(other == 'Nor this', 'Yes', 'No'))}": ["../main.xml:4"],
                "Yes": ["../main.xml:4"],
                "No": ["../main.xml:4"],
                "Const": ["../main.xml:4"],
                "Menu": ["../hud.xml:1"],
                "<a> & ]]>\n b": ["../rooms/cellar.xml:2"],
            },
        )
        self.assertEqual(ElementTree.parse(self.file).find(XLIFF + "file").get("target-language"), "ru")

    def test_a_translation_plays_and_outlives_its_source(self):
        self.update()
        self.translate("Found {n}", "{n} найдено")
        self.assertEqual(self.trace("main.xml", "--at", 0, "--obj", "a")[0]["text"], "0 найдено")
        translated = self.file.read_bytes()
        self.assertEqual(self.update().stdout, "1 of 9 translated, 0 new, 0 no longer used\n")
        self.assertEqual(self.file.read_bytes(), translated)

        self.write("main.xml", MAIN.replace("Found", "Got"))
        self.assertEqual(self.update().stdout, "0 of 9 translated, 1 new, 1 no longer used\n")
        self.assertEqual(self.units()["Found {n}"], [])
        self.assertIn('<target state="final">{n} найдено</target><note>Mine</note>', self.file.read_text("utf-8"))
        self.write("main.xml", MAIN)
        self.assertEqual(self.update().stdout, "1 of 9 translated, 0 new, 1 no longer used\n")

    def test_a_faulty_target_does_not_stop_an_update(self):
        self.update()
        self.translate("Found {n}", "{число}")
        self.assertRegex(self.call("check", "main.xml", status=1).stderr, r"ru.xlf:\d+: error: .*число")
        self.update()

    def test_a_file_from_windows_keeps_its_words_and_line_ends(self):
        self.update()
        self.translate("Menu", "Меню")
        text = self.file.read_text("utf-8").replace("\n", "\r\n")
        self.write("hud.xml", '<obj text="Menu"/> <obj text="More"/>')
        for encoding in "UTF-16", "windows-1251":
            self.file.write_bytes(text.replace("UTF-8", encoding).encode(encoding))
            self.update()
            self.assertIn("Меню", [target.text for target in ElementTree.parse(self.file).iter(XLIFF + "target")])
            self.assertIn("More", self.units())
            self.assertNotIn(b"\n", self.file.read_bytes().replace(b"\r\n", b""))

    def test_what_cannot_be_updated_is_left_as_it_is(self):
        self.update()
        whole = self.file.read_bytes()
        for content, cause in [
            (whole[:-30], "at line"),
            (b"Shopping list", "not XLIFF"),
            (b"\x89PNG\0", "not text"),
            (b'<xliff version="2.0"/>', "XLIFF 2.0"),
        ]:
            self.file.write_bytes(content)
            self.assertIn(cause, self.update(status=1).stderr)
            self.assertEqual(self.file.read_bytes(), content)
        self.call("strings", "main.xml", "-o", "main.xml", status=2)

    def test_a_broken_scene_or_a_full_disk_loses_nothing(self):
        self.update()
        before = self.file.read_bytes()
        self.write("hud.xml", '<obj text="{nothing}"/>')
        self.assertIn("hud.xml:1: error", self.update(status=1).stderr)
        self.write("hud.xml", '<obj text="More"/>')
        self.assertIn("cannot write", self.update(status=1, preexec_fn=size_limit(100)).stderr)
        self.assertEqual(self.file.read_bytes(), before)
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])

    def test_a_control_character_is_kept_out_of_the_file(self):
        self.write("hud.xml", '<obj text="a&#7;"/>')
        self.assertIn("hud.xml:1: warning", self.update().stderr)
        self.assertEqual(len(self.units()), 8)


class Manual(Case):
    def test_the_example_is_translated_with_its_plurals(self):
        page = (SOURCE / "docs/guides/translating.md").read_text(encoding="utf-8")
        scene = re.search(r"<scene .*?</scene>", page, re.S)[0]
        self.write("game.xml", scene)
        self.call("strings", "game.xml", "-o", "ru.xlf")
        xliff = (self.folder / "ru.xlf").read_text(encoding="utf-8")
        for source, target in re.findall(r"(<source>.*?</source>)\n(<target>.*?</target>)", page, re.S):
            xliff = xliff.replace(f"{source}\n        <target></target>", source + target)
        self.write("ru.xlf", xliff)

        def shown(*options):
            return [line["text"] for line in self.trace("game.xml", "--obj", "found,held", "--at", 100, *options)]

        self.assertEqual(shown(), ["You have 2 keys", "In hand: Knife"])
        self.write("click.input", "50 click 30 120\n")
        self.assertEqual(shown("--input", "click.input"), ["У вас 2 ключа", "В руке: Knife"])
        for keys, form in {0: "ключей", 1: "ключ", 4: "ключа", 5: "ключей", 21: "ключ", 112: "ключей"}.items():
            self.write("game.xml", scene.replace('val="2"', f'val="{keys}"'))
            self.assertEqual(shown("--locale", "ru")[0], f"У вас {keys} {form}")


if __name__ == "__main__":
    unittest.main()
