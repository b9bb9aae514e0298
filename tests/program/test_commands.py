"""The commands that need no display: their statuses, and the formats that scripts depend on."""
import json
import subprocess
import unittest
import xml.etree.ElementTree as xml

from support import PATIENCE, SCENES, Case, tool

MOVER = """<scene>
  <var id="score" val="2"/>
  <obj id="a" w="10" h="10"><st id="run"><move dx="100" tm="1000"/><click go="stop"/></st><st id="stop"/></obj>
  <obj id="label" text="Score {score}"/>
  <obj id="star" count="2" x="rand(0, 1000)"/>
</scene>"""
BROKEN = '<scene>\n<obj w="9" h="9"><st id="on"><click go="onn"/></st></obj>\n</scene>'
WARNED = '<obj id="a"><st id="on"/><st id="never"/></obj>'
HALTING = '<obj id="a"><var id="n"/>\n<st id="on"><time tm="100" do="n = 1 / n"/></st></obj>'

# As written in a scene, and as it reads.
ODD_XML, ODD = "a&quot;];\\N &amp;lt; %s&#27;[2J&#155;Я", 'a"];\\N &lt; %s\x1b[2J\x9bЯ'


class CommandLine(Case):
    def test_help_lists_the_commands_and_their_options(self):
        text = self.call("--help").stdout
        for word in "check trace render graph bench schema --seed --record --exit-after --size --fullscreen".split():
            self.assertIn(word, text)
        self.assertIn("--every", self.call("trace", "--help").stdout)

    def test_version(self):
        self.assertRegex(self.call("--version").stdout, r"^scene-player \d+\.\d+\.\d+\n$")

    def test_a_wrong_command_line_is_status_2(self):
        self.write("s.xml", MOVER)
        for line in [
            "--nonsense",
            "---at",
            "check --!",
            "check",
            "trace s.xml",
            "trace s.xml --at soon",
            "trace s.xml --at -1",
            "trace s.xml --every 10",
            "trace s.xml --every 0 --until 10",
            "trace s.xml --at 0 --seed x",
            "trace s.xml --at 0 --obj nobody",
            "render s.xml",
            "render s.xml -o a.bmp",
            "render s.xml -o a.gif",
            "render s.xml --until 5 -o a.png",
            "bench s.xml --ticks 0",
            "s.xml --size 0x10",
            "s.xml --size wide",
            "s.xml --record s.xml",
            "s.xml --record -",
            "--seed 1 trace s.xml --at 0",
        ]:
            with self.subTest(line):
                result = self.call(*line.split(), status=2)
                self.assertEqual(result.stdout, "")
                self.assertIn("--help", result.stderr)
        self.assertEqual(self.names(), ["s.xml"])

    def test_a_mistyped_command_gets_a_hint(self):
        self.assertRegex(self.call("chek", "s.xml", status=2).stderr, "did you mean.*check")

    def test_what_needs_a_display_says_so(self):
        self.write("s.xml", MOVER)
        for line in [
            "",
            "s.xml",
            "render s.xml -o a.png",
            "render s.xml --until 10 -o a.gif",
            "bench s.xml --frames 1",
        ]:
            with self.subTest(line):
                self.assertIn("needs a display", self.call(*line.split(), status=1).stderr)


class Check(Case):
    def test_a_good_scene_is_silent(self):
        result = self.call("check", "--strict", self.write("s.xml", MOVER))
        self.assertEqual(result.stdout + result.stderr, "")

    def test_an_error_comes_with_its_source_line(self):
        self.write("bad.xml", BROKEN)
        for line in ["check bad.xml", "trace bad.xml --at 0", "graph bad.xml", "bench bad.xml"]:
            with self.subTest(line):
                result = self.call(*line.split(), status=1)
                self.assertRegex(result.stderr, r'^bad\.xml:2: error: .*onn.*\n.*<click go="onn"/>')
                self.assertEqual(result.stdout, "")

    def test_warnings_fail_only_when_strict(self):
        self.write("s.xml", WARNED)
        self.assertIn("s.xml:1: warning:", self.call("check", "s.xml").stderr)
        self.call("check", "--strict", "s.xml", status=1)

    def test_every_file_is_checked(self):
        self.write("bad.xml", BROKEN)
        self.assertRegex(self.call("check", "gone.xml", "bad.xml", status=1).stderr, r"(?s)gone\.xml.*bad\.xml:2")

    def test_the_next_scene_is_checked_too(self):
        self.write("bad.xml", BROKEN)
        self.write("s.xml", '<obj><st id="a"><time tm="5" scene="bad.xml"/></st></obj>')
        self.assertIn("bad.xml:2: error:", self.call("check", "s.xml", status=1).stderr)

    def test_messages_carry_no_control_characters(self):
        name = "\x1b[2J.xml"
        self.write(name, f'<obj state="{ODD_XML}" nm="\x1b[2J"><st id="a"/></obj>')
        for arguments, status in [(["check", name], 1), (["--\x1b[2J"], 2), (["trace", name, "--at", "\x1b"], 2)]:
            message = self.call(*arguments, status=status).stderr
            self.assertIn("error", message)
            self.assertNotRegex(message, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Trace(Case):
    def setUp(self):
        super().setUp()
        self.write("s.xml", MOVER)

    def test_the_line(self):
        self.assertEqual(
            self.call("trace", "s.xml", "--at", "505", "--obj", "a").stdout,
            '{"t":505,"id":"a","st":"run","x":50.5,"y":0,"w":10,"h":10,"ang":0,"sx":1,"sy":1,"al":1,'
            '"res":"","row":0,"col":0,"paused":false,"vars":{"score":2}}\n',
        )

    def test_objects_in_file_order_and_times_in_order(self):
        rows = self.trace("s.xml", "--at", "20,0")
        self.assertEqual(
            [(row["t"], row["id"]) for row in rows],
            [(t, name) for t in (0, 20) for name in ("a", "label", "star[0]", "star[1]")],
        )
        self.assertEqual(rows[1]["text"], "Score 2")

    def test_every_and_obj(self):
        rows = self.trace("s.xml", "--every", 100, "--until", 200, "--obj", "star[1],a")
        self.assertEqual(
            [(row["t"], row["id"]) for row in rows], [(t, name) for t in (0, 100, 200) for name in ("a", "star[1]")]
        )

    def test_input_from_standard_input(self):
        [row] = self.trace("s.xml", "--at", 900, "--obj", "a", "--input", "-", input="300 click 35 5\n")
        self.assertEqual((row["st"], row["x"]), ("stop", 30))

    def test_a_bad_input_file_is_reported_by_line(self):
        self.write("in.txt", "0 move 1 1\n5 clik 1 1\n")
        self.assertRegex(
            self.call("trace", "s.xml", "--at", 0, "--input", "in.txt", status=1).stderr, r"in\.txt:2: error: .*click"
        )

    def test_strings_lists_and_what_is_live_or_tweened(self):
        self.write(
            "s.xml",
            """<var id="names" list="'Ann', 'Bo'"/><var id="name" val="''"/>
            <var id="length" val="{len(name)}"/>
            <obj color="#000" px="3" z="{length}" speed="0.5"><tween color="#c80000" tm="100"/>
              <typing var="name"/></obj>""",
        )
        [row] = self.trace("s.xml", "--at", 105, "--input", "-", input='20 type "Zoë"\n')
        self.assertEqual(row["vars"], {"names[0]": "Ann", "names[1]": "Bo", "name": "Zoë", "length": 3})
        self.assertEqual((row["color"], row["z"], row["speed"]), ("#690000", 3, 0.5))
        self.assertNotIn("px", row)

    def test_a_torn_last_line_is_a_warning(self):
        self.write("in.txt", "seed 1\n300 press 35 5\n300 release 35 5\n400 mo")
        result = self.call("trace", "s.xml", "--at", 900, "--obj", "a", "--input", "in.txt")
        self.assertRegex(result.stderr, r"^in\.txt:4: warning: .*cut short")
        self.assertEqual(json.loads(result.stdout)["st"], "stop")

    def test_an_object_that_is_not_in_the_scene_at_the_time_is_an_error(self):
        self.write("next.xml", '<obj id="both"/><obj id="late"/>')
        self.write("s.xml", '<obj id="both"/><obj id="early"><st><time tm="100" scene="next.xml"/></st></obj>')
        self.assertEqual(len(self.trace("s.xml", "--at", "0,200", "--obj", "both")), 2)
        self.assertEqual(len(self.trace("s.xml", "--at", 200, "--obj", "late")), 1)
        result = self.call("trace", "s.xml", "--at", "0,200,300", "--obj", "both,early", status=1)
        self.assertEqual(len(result.stdout.splitlines()), 4)
        self.assertRegex(result.stderr, r'^.*error: .*200 ms.*"next.xml".*no object "early"\n$')
        self.call("trace", "s.xml", "--at", 0, "--obj", "late", status=1)

    def test_the_seed_is_the_option_then_the_file_then_1(self):
        def luck(*options):
            return self.trace("s.xml", "--at", 0, "--obj", "star", *options)

        self.write("in.txt", "seed 7\n")
        self.assertEqual(luck(), luck("--seed", 1))
        self.assertNotEqual(luck(), luck("--seed", 7))
        self.assertEqual(luck("--input", "in.txt"), luck("--seed", 7))
        self.assertEqual(luck("--input", "in.txt", "--seed", 1), luck())

    def test_an_error_while_playing_is_status_1_and_the_trace_goes_on(self):
        result = self.call("trace", self.write("h.xml", HALTING), "--at", "0,200", status=1)
        self.assertIn("h.xml:2: error:", result.stderr)
        self.assertEqual(len(result.stdout.splitlines()), 2)

    def test_odd_names_stay_text(self):
        self.write("s.xml", f'<obj id="{ODD_XML}" text="Я&quot;\\n&#27;"><st id="{ODD_XML}"/></obj>')
        line = self.call("trace", "s.xml", "--at", 0).stdout
        self.assertNotRegex(line[:-1], "[\x00-\x1f\x7f-\x9f]")
        row = json.loads(line)
        self.assertEqual((row["id"], row["st"], row["text"]), (ODD, ODD, 'Я"\n\x1b'))

    def test_a_full_disk_is_status_1(self):
        for line in ["trace s.xml --at 0", "graph s.xml", "bench s.xml", "schema", "--help"]:
            with self.subTest(line), open("/dev/full", "w") as full:
                self.assertIn("No space left", self.call(*line.split(), stdout=full, status=1).stderr)

    def test_a_closed_pipe_is_status_1(self):
        process = self.spawn(
            self.player,
            "trace",
            "s.xml",
            "--every",
            10,
            "--until",
            10**9,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual(process.wait(PATIENCE), 1)
        self.assertIn(b"Broken pipe", process.stderr.read())


class Bench(Case):
    def test_the_line(self):
        self.write("s.xml", '<obj count="10"><st id="a"><move dx="1000" tm="10000"/></st></obj>')
        line = json.loads(self.call("bench", "s.xml", "--ticks", 50).stdout)
        self.assertEqual((line["objects"], line["checksum"]), (10, 10 * 150))
        for field in ("load_ms", "tick_ns_per_object", "peak_rss_mb"):
            self.assertGreater(line[field], 0)
        self.assertNotIn("frame_ms", line)


class Graph(Case):
    def laid_out(self, scene):
        """The texts that Graphviz draws, and its edges by their ends' texts."""
        svg = xml.fromstring(tool("dot", "-Tsvg", input=self.call("graph", scene).stdout))
        groups = {
            kind: [
                (group.findtext("{*}title"), group.findtext("{*}text"))
                for group in svg.iterfind(f".//{{*}}g[@class='{kind}']")
            ]
            for kind in ("node", "edge")
        }
        nodes = dict(groups["node"])
        edges = {(*map(nodes.get, ends.split("->")), label) for ends, label in groups["edge"]}
        return [text.text for text in svg.iterfind(".//{*}text")], edges

    def test_states_and_transitions(self):
        self.write("next.xml", '<obj id="b"><st id="there"/></obj>')
        _, edges = self.laid_out(
            self.write(
                "s.xml",
                """
            <obj id="lamp" w="1" h="1">
              <st id="off"><click if="x > 5" go="on"/></st>
              <st id="on"><time tm="3000" go="off"/><set obj="door" st="open"/></st>
            </obj>
            <obj id="door"><st id="shut"/><st id="open"><time tm="5" scene="next.xml"/></st></obj>""",
            )
        )
        self.assertEqual(
            edges,
            {
                ("off", "on", "click if x > 5"),
                ("on", "off", "time 3000 ms"),
                ("on", "open", "set"),
                ("open", "next.xml", "time 5 ms"),
            },
        )

    def test_nested_commands_when_and_commands_outside_states(self):
        self.write(
            "s.xml",
            """
            <obj id="button" w="1" h="1"><click button="right"><set if="x > 1" obj="door" st="open"/></click></obj>
            <obj id="spinner"><rot da="90" tm="100"/></obj>
            <obj id="door">
              <key code="Escape" go="shut"/>
              <st id="shut"/> <st id="open"><when if="y > 5" go="shut"/></st>
            </obj>""",
        )
        texts, edges = self.laid_out("s.xml")
        self.assertEqual(
            edges,
            {
                ("always", "open", "click right: set if x > 1"),
                ("any state", "shut", "key Escape"),
                ("open", "shut", "when y > 5"),
            },
        )
        self.assertNotIn("spinner", texts)

    def test_odd_names_stay_text(self):
        texts, _ = self.laid_out(self.write("s.xml", f'<obj id="{ODD_XML}"><st id="{ODD_XML}"/></obj>'))
        self.assertEqual(sum(text.startswith('a"];\\N &lt; %s') and text.endswith("Я") for text in texts), 2, texts)

    def test_graphviz_reads_every_bundled_scene(self):
        for scene in sorted(SCENES.glob("*.xml")):
            with self.subTest(scene.name):  # nop parses, and spares the time of a layout
                self.assertIn("->", tool("nop", input=self.call("graph", scene).stdout))


class Schema(Case):
    def lint(self, *scenes):
        self.write("scene.xsd", self.call("schema").stdout)
        return subprocess.run(
            ["xmllint", "--noout", "--schema", "scene.xsd", *scenes], cwd=self.folder, capture_output=True, text=True
        )

    def test_every_bundled_scene_is_valid(self):
        result = self.lint(*sorted(SCENES.rglob("*.xml")))
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_scene_that_names_the_schema_plays_and_is_valid(self):
        self.write(
            "s.xml",
            '<scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" '
            'xsi:noNamespaceSchemaLocation="scene.xsd"><obj x="" y="1 + 2"/></scene>',
        )
        self.assertEqual(self.lint("s.xml").returncode, 0)
        self.call("check", "--strict", "s.xml")

    def test_strings_live_values_and_nested_commands_are_valid(self):
        self.write(
            "s.xml",
            """<scene cursor="none">
          <var id="tint" val="'#9bf8'"/> <var id="names" list="'Ann', 'Bo'"/> <var id="twice" val="{2 * idle}"/>
          <var id="name" val="''"/>
          <obj id="a" w="9" h="9" x="{mouse.x}" color="{if(over, tint, '#000')}" glide="100" speed="0.5" modal="0">
            <click button="right"><each n="2" as="k"><init color="tint"/><init color="#b.color"/></each></click>
            <when if="twice > 5"/> <wheel/> <typing var="name" max="3"/> <tween w="20" color="#1234" tm="5"/>
          </obj>
          <obj id="b"/></scene>""",
        )
        self.call("check", "s.xml")
        result = self.lint("s.xml")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_mistakes_are_not_valid(self):
        for body in [
            "<object/>",
            '<obj colour="#fff"/>',
            '<obj color="#12345"/>',
            '<obj hit="circle"/>',
            '<obj><st id="a"><time tm="-5"/></st></obj>',
            '<obj><st id="a"><move ease="fast"/></st></obj>',
        ]:
            with self.subTest(body):
                self.assertIn("fails to validate", self.lint(self.write("s.xml", f"<scene>{body}</scene>")).stderr)


if __name__ == "__main__":
    unittest.main()
