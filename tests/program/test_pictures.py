"""Picture files as other programs write them, drawn by `render` and compared with what ImageMagick reads."""
import functools
import resource
import struct
import unittest

from display import DisplayCase
from pictures import BLACK, BLUE, RED, WHITE, Picture, png
from support import Case, tool

WIDTH, HEIGHT = 23, 14
BACKGROUND = "#336699"
# Different in every corner, with all degrees of opacity.
ORIGINAL = [
    "-size",
    f"{WIDTH}x{HEIGHT}",
    "xc:",
    "-alpha",
    "set",
    "-channel",
    "R",
    "-fx",
    "i/w",
    "-channel",
    "G",
    "-fx",
    "j/h",
    "-channel",
    "B",
    "-fx",
    "i<9&&j<5",
    "-channel",
    "A",
    "-fx",
    "min(1,(i+j)/12)",
    "+channel",
]
OPAQUE, GREY = "-alpha off", "-colorspace Gray"
STILLS = {
    "png32:a.png": "",
    "png24:b.png": OPAQUE,
    "png8:c.png": "",
    "png64:d.png": "",
    "png48:e.png": OPAQUE,
    "png32:f.png": "-interlace PNG",
    "g.png": f"{GREY} -depth 8",
    "h.png": f"{OPAQUE} -monochrome",
    "png24:keyed.png": "-channel A -threshold 50% +channel -background black -alpha background",
    "a.jpg": OPAQUE,
    "b.jpg": f"{OPAQUE} -interlace JPEG",
    "c.jpg": f"{OPAQUE} {GREY}",
    "d.jpg": f"{OPAQUE} -colorspace CMYK",
    "jpg:misnamed.png": OPAQUE,
    "a.webp": "-define webp:lossless=true",
    "b.webp": "",
    "c.webp": OPAQUE,
    "a.gif": "",
    "b.gif": "-interlace GIF",
    "a.bmp": "",
    "bmp3:b.bmp": OPAQUE,
    "bmp3:c.bmp": f"{OPAQUE} -colors 200 -compress none",
    "bmp3:d.bmp": f"{OPAQUE} -colors 9 -compress none",
    "bmp3:e.bmp": f"{OPAQUE} -monochrome",
    "bmp2:f.bmp": OPAQUE,
    "g.bmp": f"{OPAQUE} -define bmp:subtype=RGB565",
    "a.tga": "-depth 8",
    "b.tga": f"{OPAQUE} -depth 8 -compress RLE",
    "c.tga": f"{OPAQUE} {GREY} -depth 8",
    "d.tga": "-depth 8 -orient TopRight",
    "e.tga": f"{OPAQUE} -depth 8 -colors 50",
}


def exif(orientation, order):
    tiff = (b"II" if order == "<" else b"MM") + struct.pack(
        f"{order}HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0
    )
    return b"\xff\xe1" + struct.pack(">H", len(tiff) + 8) + b"Exif\0\0" + tiff


class Formats(DisplayCase):
    def convert(self, *arguments):
        tool("convert", *arguments, cwd=self.folder)

    def assertDrawnAsRead(self, shown):
        """Each entry is a file and which of its frames to show. One scene shows them all, 30 pixels apart."""
        self.write(
            "s.xml",
            f'<scene w="{30 * len(shown)}" h="30" bg="{BACKGROUND}">'
            + "".join(
                f'<res id="r{i}" file="{name}"/><obj res="r{i}" c1="{frame}" x="{30 * i}"/>'
                for i, (name, frame) in enumerate(shown)
            )
            + "</scene>",
        )
        self.assertEqual(self.call("check", "s.xml").stderr, "")
        drawn = self.render("s.xml")
        for i, (name, frame) in enumerate(shown):
            with self.subTest(name, frame=frame):
                self.convert(
                    name,
                    "-coalesce",
                    "(",
                    "-clone",
                    frame,
                    ")",
                    "-delete",
                    "0--2",
                    "-auto-orient",
                    "+repage",
                    "-colorspace",
                    "sRGB",
                    "-background",
                    BACKGROUND,
                    "-alpha",
                    "remove",
                    "-extent",
                    "30x30",
                    "-depth",
                    8,
                    "rgb:read",
                )
                errors = (
                    abs(a - b)
                    for a, b in zip(drawn.crop(30 * i, 0, 30, 30).rgb, (self.folder / "read").read_bytes(), strict=True)
                )
                self.assertLessEqual(max(errors), 2)

    def test_each_kind_of_still(self):
        self.convert(*ORIGINAL, "original.miff")
        for name, options in STILLS.items():
            self.convert("original.miff", *options.split(), name)
        self.assertDrawnAsRead([(name.split(":")[-1], 0) for name in STILLS])

    def test_each_exif_orientation(self):
        self.convert(*ORIGINAL, *OPAQUE.split(), "a.jpg")
        jpeg = (self.folder / "a.jpg").read_bytes()
        for code in range(1, 9):
            (self.folder / f"{code}.jpg").write_bytes(jpeg[:2] + exif(code, "<>"[code % 2]) + jpeg[2:])
        self.assertDrawnAsRead([(f"{code}.jpg", 0) for code in range(1, 9)])

    def test_animations_with_patches_and_each_disposal(self):
        self.convert(
            "-dispose",
            "none",
            "-size",
            "20x20",
            "xc:red",
            "-size",
            "6x6",
            "-dispose",
            "previous",
            "-page",
            "+2+2",
            "xc:lime",
            "-dispose",
            "background",
            "-page",
            "+10+4",
            "xc:blue",
            "-dispose",
            "none",
            "-page",
            "+4+12",
            "xc:yellow",
            "-page",
            "+6+13",
            "xc:none",
            "a.gif",
        )
        self.assertDrawnAsRead([("a.gif", frame) for frame in range(5)])

    def test_animations_keep_their_delays_as_browsers_do(self):
        self.convert("-size", "8x8", "-delay", 30, "xc:red", "-delay", 1, "xc:blue", "-delay", 5, "xc:white", "a.gif")
        tool("gif2webp", "a.gif", "-o", "a.webp", cwd=self.folder)
        for name in ("a.gif", "a.webp"):
            with self.subTest(name):
                self.write("s.xml", f'<res id="a" file="{name}"/><obj id="a" res="a"/>')
                rows = self.trace("s.xml", "--at", "290,300,390,400,440,450")
                self.assertEqual([row["col"] for row in rows], [0, 1, 1, 2, 2, 0])
                self.assertEqual([self.render("s.xml", "--at", at)[4, 4] for at in (0, 300, 400)], [RED, BLUE, WHITE])

    def test_a_good_file_that_is_not_read_is_called_by_its_name(self):
        self.convert(*ORIGINAL, "original.png")
        tool(
            "ffmpeg",
            "-v",
            "error",
            "-f",
            "lavfi",
            "-i",
            "testsrc=size=16x16:duration=0.2",
            "a.mp4",
            "a.webm",
            "a.apng",
            cwd=self.folder,
        )
        for name, options in {
            "a.tiff": "",
            "a.psd": "",
            "a.ico": "",
            "a.ppm": "",
            "bmp2:os2.bmp": f"{OPAQUE} -monochrome",
            "bmp3:rle.bmp": f"{OPAQUE} -colors 200 -compress RLE",
        }.items():
            self.convert("original.png", *options.split(), name)
        for name, words in {
            "a.tiff": "TIFF",
            "a.psd": "PSD",
            "a.ico": "ICO",
            "a.ppm": "PPM",
            "os2.bmp": "OS/2 BMP",
            "rle.bmp": "run-length",
            "a.mp4": "MP4",
            "a.webm": "WebM",
            "a.apng": "APNG",
        }.items():
            with self.subTest(name):
                message = self.call("check", self.write("s.xml", f'<res id="a" file="{name}"/>')).stderr
                self.assertRegex(message, f"warning: .*{words}.* not supported")
                self.assertNotIn("damaged", message)


class Quality(DisplayCase):
    def test_pixel_art_has_even_texels_at_any_scale(self):
        Picture.stripes([WHITE, BLACK] * 8, 1, 1).save(self.folder / "p.png")
        row = (
            self.render(
                self.write(
                    "s.xml",
                    '<scene w="80" h="4"><res id="p" file="p.png" smooth="0"/>' '<obj res="p" w="72" h="4"/></scene>',
                )
            )
            .crop(0, 1, 72, 1)
            .rgb[::3]
        )
        for stripe in range(8):  # each is 4.5 pixels wide
            self.assertAlmostEqual(sum(row[9 * stripe : 9 * stripe + 9]) / 255, 4.5, delta=0.05)
            self.assertEqual(row[9 * stripe + 1 : 9 * stripe + 4], b"\xff" * 3)

    def test_fine_stripes_drawn_small_stay_steady_as_they_move(self):
        Picture.stripes([WHITE, BLACK] * 256, 1, 64).save(self.folder / "p.png")
        body = "".join(f'<obj res="p" x="{i * 0.13}" y="{4 * i}" w="{37 + 23 * i}" h="4"/>' for i in range(8))
        picture = self.render(self.write("s.xml", f'<scene w="32" h="32"><res id="p" file="p.png"/>{body}</scene>'))
        shades = picture.crop(4, 0, 28, 32).rgb
        self.assertTrue(min(shades) >= 116 and max(shades) <= 140, (min(shades), max(shades)))

    def test_small_frames_take_nothing_from_their_neighbours(self):
        Picture.stripes([BLUE, RED, BLUE], 100, 100).save(self.folder / "p.png")
        picture = self.render(
            self.write(
                "s.xml",
                '<scene w="7" h="7"><res id="p" file="p.png" cols="3"/>' '<obj res="p" c1="1" w="7" h="7"/></scene>',
            )
        )
        self.assertEqual(set(picture.colours()), {RED})

    def test_a_page_that_grows_during_a_film_keeps_its_pictures(self):
        Picture.stripes([RED, BLUE], 500, 400).save(self.folder / "p.png")
        self.write(
            "s.xml",
            '<scene w="64" h="64"><res id="p" file="p.png"/><obj res="p" x="-468"/>'
            '<obj count="4" res="p" y="60"><st id="a"><time tm="100" go="b"/></st>'
            '<st id="b"><init h="190 / (1 + i)"/></st></obj></scene>',
        )
        self.call("render", "s.xml", "--until", 300, "--fps", 10, "-o", "a.gif")
        last = Picture.read(self.folder / "a.gif", 2)
        self.assertEqual((last[8, 8], last[56, 8]), (RED, BLUE))


class Memory(Case):
    def test_a_good_picture_is_not_called_damaged_when_memory_runs_out(self):
        side, row = 16_000, b"\0" * (1 + 16_000 // 8)
        (self.folder / "a.png").write_bytes(png(side, side, 1, 0, row * side))
        (self.folder / "a.tga").write_bytes(
            struct.pack("<3B9x2H2B", 0, 0, 11, side, side, 8, 0) + b"\xff\0" * (side * side // 128)
        )
        if b"__asan_init" in self.player.read_bytes():  # it reserves terabytes, so it is told the limit itself
            self.env["ASAN_OPTIONS"] = "allocator_may_return_null=1:max_allocation_size_mb=200"
            limit = None
        else:
            limit = functools.partial(resource.setrlimit, resource.RLIMIT_DATA, (200 << 20, 200 << 20))
        for name in ("a.png", "a.tga"):
            with self.subTest(name):
                self.write("s.xml", f'<res id="a" file="{name}"/>')
                message = self.call("check", "s.xml", status=1, preexec_fn=limit).stderr
                self.assertIn("not enough memory to decode", message)
                self.assertNotIn("damaged", message)


if __name__ == "__main__":
    unittest.main()
