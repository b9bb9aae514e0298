"""The `test` and `new` commands, and the tests that come with the bundled scenes."""
import unittest

from display import DisplayCase
from pictures import Picture
from support import SCENES, SOURCE, Case, tool

DOOR = """<scene w="200" h="100"><var id="score"/><var id="name" val="'Ann'"/>
  <obj id="door" w="50" h="50" color="#f00">
    <st id="shut"><click do="score += 1" go="open"/></st>
    <st id="open"><init color="#0f0"/><key code="N" scene="next.xml"/></st>
  </obj>
  <obj id="under" x="100" w="20" h="20"><click/></obj><obj id="lid" x="90" w="50" h="50"><drag/></obj>
  <obj id="ghost" y="60" w="9" h="9" al="0"><click/></obj><obj id="away" x="900" w="9" h="9"><click/></obj>
</scene>"""


class Testing(Case):
    def setUp(self):
        super().setUp()
        self.write("s.xml", DOOR)
        self.write("next.xml", '<obj id="cellar"/>')

    def run_test(self, text, *arguments, status=0):
        self.write("a.test", text)
        return self.call("test", "s.xml", "a.test", *arguments, status=status)


class Expecting(Testing):
    def test_it_prints_a_line_for_each_file_and_the_operands_of_a_failure(self):
        self.write("b.test", "100 expect #door.over == 0\n100 click on door\n50 expect score == 0\n")
        self.write("c.test", "0 click on door\n0 expect score == 2 and #door.st == 'open' and name != ''\n")
        result = self.run_test("9 click on door\n10 expect #door.st == 'open' and #door.over", "c.test", status=1)
        self.assertEqual(result.stdout, "a.test: ok, 1 expectation\nc.test: FAILED: 1 of 1 expectations\n")
        self.assertIn("c.test:2: error: this does not hold: score = 1, #door.st = 'open', name = 'Ann'", result.stderr)
        self.assertIn("b.test:1: error", self.call("test", "s.xml", "b.test", status=1).stderr)

    def test_what_cannot_be_reached_says_why(self):
        for line, cause in (
            ("click on under", '"under" cannot be reached, as "lid" is in the way'),
            ("click on ghost", '"ghost" is faded out'),
            ("click on away", "outside the scene"),
            ("click on door right", 'takes no such press in its state "shut"'),
            ("click on dor", 'did you mean "door"?'),
            ("click on #door", "write an id without it"),
            ("drag lid to ghost", '"ghost" is faded out'),
            ("drag door to lid", '"door" has no drag or release in its state "shut"'),
            ("click on lid[score + 2]", r'no object "lid\[2\]"'),
            ("click on lid[scor]", 'the index "scor" has no value: .*did you mean "score"'),
            ("click on lid[1 / score]", "divides by zero"),
        ):
            self.assertRegex(self.run_test(f"0 expect 1\n5 {line}\n", status=1).stderr, f"a.test:2: error: .*{cause}")
        self.call("trace", "s.xml", "--input", "a.test", "--at", 10, status=1)

    def test_an_object_that_is_not_in_the_scene_then_is_a_failure(self):
        moves = "0 click on door\n10 key N\n"
        self.run_test(moves + "0 expect #door.x == 0\n10 expect #cellar.x == 0")
        self.assertIn('"door"', self.run_test(moves + "10 expect #door.x == 0", status=1).stderr)

    def test_a_file_that_expects_nothing_or_is_cut_short_or_missing_fails(self):
        self.assertIn("expects nothing", self.run_test("0 click on door", status=1).stdout)
        self.run_test("0 expect 1\n5 expect", status=1)
        self.assertIn("gone.test: FAILED", self.run_test("0 expect 1", "gone.test", status=1).stdout)

    def test_other_commands_pass_over_expectations(self):
        self.write("a.test", "0 click on door\n0 expect nonsense(\n0 picture none.png\n")
        self.assertEqual(self.trace("s.xml", "--input", "a.test", "--at", 0, "--obj", "door")[0]["st"], "open")


class Pictures(Testing, DisplayCase):
    def test_a_picture_is_written_once_and_then_compared(self):
        test = "0 click on door\n10 picture shots/won it.png # the end\n"
        self.assertIn("--update", self.run_test(test, status=1).stderr)
        self.run_test(test, "--update")
        self.write("s.xml", DOOR.replace("#0f0", "#02fd01"))
        self.run_test(test)
        speck = '<obj x="7" y="90" w="1" h="1" color="#888"/>'
        self.write("s.xml", DOOR.replace('<obj id="away"', speck + '<obj id="away"'))
        self.assertIn("differs in 1 pixel,", self.run_test(test, status=1).stderr)
        self.assertEqual(Picture.read(self.folder / "shots/won it.difference.png")[7, 90], (255, 0, 255))

    def test_an_update_spares_the_scenes_own_pictures(self):
        self.render("s.xml")
        art = (self.folder / "frame.png").read_bytes()
        self.write("s.xml", DOOR.replace("<var", '<res id="art" file="frame.png"/><var', 1))
        self.run_test("0 click on door\n0 picture frame.png", "--update", status=1)
        self.assertEqual((self.folder / "frame.png").read_bytes(), art)


class Bundled(Case):
    def test_each_playthrough_passes(self):
        tests = sorted((SOURCE / "tests/playthroughs").glob("*.test"))
        self.assertTrue(tests)
        for test in tests:
            self.assertEqual(self.call("test", SCENES / f"{test.stem}.xml", test).stderr, "")

    def test_a_new_game_is_clean_passes_its_test_and_has_its_own_name(self):
        for folder in "one", "моя игра/two":
            self.call("new", folder)
            self.call("check", "--strict", f"{folder}/game.xml")
            self.call("test", f"{folder}/game.xml", f"{folder}/game.test")
            self.call("export", f"{folder}/game.xml", "-o", "game.zip")
        scene = (self.folder / "one/game.xml").read_text()
        self.assertIn('noNamespaceSchemaLocation="scene.xsd"', scene)
        tool("xmllint", "--noout", "--schema", self.folder / "one/scene.xsd", self.folder / "one/game.xml")
        self.assertRegex(scene, 'game="one-[0-9a-f]{8}"')
        self.call("new", "other/one/")
        self.assertIn('game="one-', twin := (self.folder / "other/one/game.xml").read_text())
        self.assertNotEqual(scene, twin)
        self.call("new", "one", status=2)
        self.assertEqual((self.folder / "one/game.xml").read_text(), scene)


if __name__ == "__main__":
    unittest.main()
