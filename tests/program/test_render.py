"""What `render` draws, and the films that it makes."""
import json
import re
import signal
import subprocess
import unittest

from display import DisplayCase
from pictures import BLACK, BLUE, GREEN, RED, WHITE, YELLOW, Picture, near
from support import PATIENCE, SCENES, SOURCE, size_limit, tool


class Frames(DisplayCase):
    def draw(self, body, *options, size='w="200" h="100"'):
        return self.render(self.write("s.xml", f"<scene {size}>{body}</scene>"), *options)

    def assertPixels(self, picture, expected):
        for point, colour in expected.items():
            self.assertTrue(near(picture[point], colour), f"{picture[point]} at {point}, not {colour}")

    def test_the_pixel_cases(self):
        checked = 0
        for case in sorted((SOURCE / "tests/cases").rglob("*.xml")):
            text = case.read_text("utf-8", "replace")
            script = "".join(line + "\n" for line in re.findall(r"^input (\d.*)", text, re.M))
            lines = re.findall(r"^pixel (\S+) (\d+) (\d+) #(\w{6})", text, re.M)
            for time in {line[0] for line in lines}:
                with self.subTest(case.name, time=time):
                    self.assertPixels(
                        self.render(case, "--at", time, "--input", "-", input=script),
                        {(int(x), int(y)): tuple(bytes.fromhex(colour)) for at, x, y, colour in lines if at == time},
                    )
                checked += 1
        self.assertGreater(checked, 0)

    def test_the_size_is_the_scenes_unless_given(self):
        body = '<obj w="200" h="100" color="#f00"/>'
        self.assertEqual(self.draw(body).size, (200, 100))
        self.assertEqual(self.draw(body, "--size", "400x400").bounds(RED), (0, 100, 400, 300))

    def test_text_lies_within_the_bounds_that_trace_gives(self):
        for words in ("Hello", "Привет", "Γειά"):
            with self.subTest(words):
                picture = self.draw(f'<obj x="10" y="20" size="40" color="#0f0" text="{words}"/>')
                left, top, right, bottom = picture.bounds(GREEN)
                [row] = self.trace("s.xml", "--at", 0)
                self.assertTrue(10 <= left < 20 and row["w"] < right <= 10 + row["w"], (left, right, row))
                self.assertTrue(20 <= top and bottom <= 20 + row["h"], (top, bottom, row))

    def test_text_is_aligned_within_w(self):
        def middle(align):
            left, _, right, _ = self.draw(f'<obj w="200" size="40" align="{align}" text="H"/>').bounds(WHITE)
            return (left + right) / 2

        for align, expected in [("left", 15), ("center", 100), ("right", 185)]:
            self.assertAlmostEqual(middle(align), expected, delta=2)

    def test_z_orders_siblings_and_children_follow_their_parent(self):
        self.assertPixels(
            self.draw(
                """
            <obj z="1" w="20" h="20" color="#f00"/> <obj w="40" h="40" color="#0f0"/>
            <obj x="100" w="40" h="40" px="0" py="0" sx="2" al="0.5"><obj x="10" w="10" h="10" color="#fff"/></obj>"""
            ),
            {(10, 10): RED, (30, 30): GREEN, (115, 5): BLACK, (135, 5): (128, 128, 128), (145, 5): BLACK},
        )

    def test_colour_tints_a_picture(self):
        Picture.stripes([WHITE, YELLOW]).save(self.folder / "p.png")
        self.assertPixels(
            self.draw('<res id="p" file="p.png"/><obj res="p" color="#0ff"/>'), {(3, 3): (0, 255, 255), (12, 3): GREEN}
        )

    def test_a_missing_picture_is_a_labelled_placeholder(self):
        picture = self.draw('<obj x="10" y="10" res="lost"/>')
        self.assertEqual(picture.bounds(picture[10, 10]), (10, 10, 74, 74))
        self.assertGreater(len(set(picture.crop(14, 14, 56, 56).colours())), 5)

    def test_smooth_0_keeps_edges_hard(self):
        Picture.stripes([RED, BLUE], 1, 1).save(self.folder / "p.png")
        body = '<res id="p" file="p.png" smooth="{}"/><obj res="p" w="200" h="100"/>'
        self.assertEqual(set(self.draw(body.format(0)).colours()), {RED, BLUE})
        self.assertPixels(self.draw(body.format(1)), {(100, 50): (128, 0, 128)})

    def test_a_picture_larger_than_an_atlas_page_has_no_seam(self):
        Picture.stripes([RED, GREEN, GREEN, BLUE], 3000).save(self.folder / "p.png")
        picture = self.draw(
            '<res id="p" file="p.png"/><obj res="p" w="200" h="50"/>' '<obj res="p" x="-8100.5" y="50" h="50"/>'
        )
        self.assertPixels(picture, {(25, 25): RED, (100, 25): GREEN, (175, 25): BLUE})
        self.assertEqual(set(picture.crop(0, 60, 200, 1).colours()), {GREEN})

    def test_2000_sprites_from_50_sheets_are_one_draw_call(self):
        for i in range(50):
            Picture.stripes([(i, 0, 0), (0, i, 0)]).save(self.folder / f"{i}.png")
        self.write(
            "s.xml",
            "".join(f'<res id="r{i}" file="{i}.png" cols="2"/>' for i in range(50))
            + "".join(f'<obj res="r{i % 50}" x="{i % 700}" y="{i % 500}"/>' for i in range(2000)),
        )
        line = json.loads(self.call("bench", "s.xml", "--ticks", 1, "--frames", 2).stdout)
        self.assertEqual(line["draw_calls"], 1)
        self.assertGreater(line["frame_ms"], 0)

    def test_a_full_disk_leaves_the_old_picture(self):
        old = self.write("out.png", "old")
        self.assertIn(
            "cannot write",
            self.call("render", SCENES / "clock.xml", "-o", old, status=1, preexec_fn=size_limit(4096)).stderr,
        )
        self.assertEqual((self.names(), old.read_text()), (["out.png"], "old"))


class Overwriting(DisplayCase):
    def assertRefused(self, output, *options):
        before = (self.folder / output).read_bytes()
        self.assertIn("would be lost", self.call("render", "s.xml", "-o", output, *options, status=2).stderr)
        self.assertEqual((self.folder / output).read_bytes(), before)

    def test_a_picture_whose_accent_is_stored_as_on_macos_is_kept(self):
        Picture.stripes([RED]).save(self.folder / "e\u0301.png")
        self.write("s.xml", '<res id="p" file="\u00e9.png"/>')
        self.assertRefused("e\u0301.png")

    def test_a_picture_of_the_scene_or_of_one_that_it_leads_to_is_kept(self):
        for name in ("lamp.png", "far.gif", "broken.png", "old.png"):
            Picture.stripes([RED]).save(self.folder / name)
        self.write("s.xml", '<res id="p" file="lamp.png"/><obj><st><time tm="9000" scene="rooms/a.xml"/></st></obj>')
        self.write("rooms/a.xml", '<res id="p" file="../far.gif"/><obj><st><time scene="b.xml"/></st></obj>')
        self.write("rooms/b.xml", '<res id="p" file="../broken.png"/><obj')
        (self.folder / "link.png").symlink_to("lamp.png")
        for output in ("lamp.png", "rooms/../lamp.png", "link.png", "broken.png"):
            self.assertRefused(output)
        self.assertRefused("far.gif", "--until", 100)
        self.call("render", "s.xml", "-o", "old.png")
        self.assertEqual(Picture.read(self.folder / "old.png").size, (800, 600))

    def test_a_recording_is_kept(self):
        self.write("s.xml", "<obj/>")
        self.write("run.png", "seed 5\n")
        self.write("clicks.txt", "# by hand\n10 click 1 1\n")
        (self.folder / "link.png").symlink_to("clicks.txt")
        self.assertRefused("run.png")
        self.assertRefused("link.png", "--input", "clicks.txt")


class Films(DisplayCase):
    def setUp(self):
        super().setUp()
        self.write(
            "s.xml",
            """<scene w="101" h="61" bg="#00f"><obj w="20" h="61" color="#f00">
            <st id="a"><move dx="80" tm="1000"/><click go="b"/></st> <st id="b"><init color="#0f0"/></st>
          </obj></scene>""",
        )

    def assertOnlyTheOldFileIsLeft(self, name):
        self.assertEqual((self.names(), (self.folder / name).read_text()), ([name, "s.xml"], "old"))

    def test_each_format_has_the_frames_asked_for(self):
        for name, codec in [("a.gif", "gif"), ("-a b;$(c)%d.MP4", "h264"), ("кино:1.webm", "vp9")]:
            with self.subTest(name):
                result = self.call(
                    "render",
                    "s.xml",
                    "--until",
                    1000,
                    "--fps",
                    10,
                    f"--output={name}",
                    "--input",
                    "-",
                    input="700 click 60 30\n",
                )
                self.assertIn("100%", result.stderr)
                film = self.folder / name
                self.assertEqual(
                    tool(
                        "ffprobe",
                        "-v",
                        "error",
                        "-count_frames",
                        "-of",
                        "csv=p=0",
                        "-show_entries",
                        "stream=codec_name,nb_read_frames",
                        f"file:{film}",
                    ).strip(),
                    f"{codec},10",
                )
                middle, last = Picture.read(film, 5), Picture.read(film, 9)
                for found, colour in [(middle[50, 30], RED), (middle[20, 30], BLUE), (last[66, 30], GREEN)]:
                    self.assertTrue(near(found, colour, 20), (found, colour))
        self.assertEqual(len(self.names()), 4)

    def test_a_gif_keeps_a_colour_that_is_small_and_brief(self):
        self.write(
            "s.xml",
            f"""<scene w="160" h="120"><res id="p" file="{SOURCE}/assets/countess/hall.png"/>
            <obj res="p" w="160" h="120"/>
            <obj x="10" y="10" w="4" h="4" color="#0f0" al="0">
              <st id="a"><time tm="280" go="b"/></st> <st id="b"><init al="1"/><time tm="40" go="c"/></st>
              <st id="c"><init al="0"/></st>
            </obj></scene>""",
        )
        self.call("render", "s.xml", "--until", 4000, "-o", "a.gif")
        spark = Picture.read(self.folder / "a.gif", 7)[12, 12]
        self.assertTrue(near(spark, GREEN, 20), spark)

    def test_a_gif_has_no_delay_that_browsers_would_lengthen(self):
        for rate in (30, 50, 60, 100):
            with self.subTest(rate):
                result = self.call("render", "s.xml", "--until", 1000, "--fps", rate, "-o", "a.gif")
                self.assertEqual("warning" in result.stderr, rate > 50)
                blocks = re.findall(rb"\x21\xf9\x04.(..).\x00\x2c", (self.folder / "a.gif").read_bytes(), re.S)
                hundredths = [int.from_bytes(block, "little") for block in blocks]
                self.assertGreaterEqual(min(hundredths), 2)
                self.assertAlmostEqual(sum(hundredths), 100, delta=1)

    def test_a_missing_ffmpeg_is_named(self):
        self.write("a.mp4", "old")
        result = self.call(
            "render", "s.xml", "--until", 100, "-o", "a.mp4", status=1, env={**self.env, "PATH": "/none"}
        )
        self.assertIn("films need ffmpeg", result.stderr)
        self.assertOnlyTheOldFileIsLeft("a.mp4")

    def test_a_full_disk_leaves_the_old_film(self):
        for name in ("a.gif", "a.mp4", "a.webm"):
            with self.subTest(name):
                old = self.write(name, "old")
                result = self.call(
                    "render",
                    SCENES / "ball.xml",
                    "--size",
                    "160x120",
                    "--until",
                    400,
                    "-o",
                    name,
                    status=1,
                    preexec_fn=size_limit(3000),
                )
                self.assertIn("no film was written", result.stderr)
                self.assertOnlyTheOldFileIsLeft(name)
                old.unlink()

    def test_an_interrupted_render_leaves_the_old_film(self):
        self.write("a.mp4", "old")
        for interrupt in (signal.SIGINT, signal.SIGTERM):
            process = self.spawn(
                self.player, "render", "s.xml", "--until", 200_000, "-o", "a.mp4", stderr=subprocess.PIPE, text=True
            )
            self.assertIn("10%", process.stderr.readline())
            process.send_signal(interrupt)
            self.assertEqual(process.wait(PATIENCE), 1)
            self.assertIn("interrupted", process.stderr.read())
            self.assertOnlyTheOldFileIsLeft("a.mp4")

    def test_a_folder_that_does_not_exist(self):
        self.assertIn(
            'cannot write "no/a.gif"', self.call("render", "s.xml", "--until", 100, "-o", "no/a.gif", status=1).stderr
        )


if __name__ == "__main__":
    unittest.main()
