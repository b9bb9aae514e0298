"""Pictures in memory, and to and from files."""
import re
import struct
import subprocess
import zlib

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


def near(one, other, within=10):
    return all(abs(a - b) <= within for a, b in zip(one, other))


def png(width, height, depth, colour_type, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


class Picture:
    def __init__(self, width, height, rgb):
        self.size = self.width, self.height = width, height
        self.rgb = bytes(rgb)

    @staticmethod
    def read(path, frame=0):
        """Any picture, or a frame of any film."""
        data = subprocess.run(
            [
                "ffmpeg",
                "-v",
                "error",
                "-i",
                f"file:{path}",
                "-vf",
                f"select=eq(n\\,{frame})",
                "-frames:v",
                "1",
                "-pix_fmt",
                "rgb24",
                "-c:v",
                "ppm",
                "-f",
                "image2pipe",
                "-",
            ],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
        _, size, _, rgb = data.split(b"\n", 3)
        return Picture(*map(int, size.split()), rgb)

    @staticmethod
    def stripes(colours, width=8, height=8):
        """A stripe of this width for each colour, from left to right."""
        return Picture(width * len(colours), height, b"".join(bytes(colour) * width for colour in colours) * height)

    def save(self, path):
        path.write_bytes(png(*self.size, 8, 2, b"".join(b"\0" + self.row(y) for y in range(self.height))))

    def row(self, y):
        return self.rgb[3 * self.width * y : 3 * self.width * (y + 1)]

    def __getitem__(self, point):
        return tuple(self.row(point[1])[3 * point[0] : 3 * point[0] + 3])

    def __eq__(self, other):
        return (self.size, self.rgb) == (other.size, other.rgb)

    def __repr__(self):
        return f"<picture of {self.width}x{self.height}>"

    def crop(self, x, y, width, height):
        return Picture(width, height, b"".join(self.row(y + i)[3 * x : 3 * (x + width)] for i in range(height)))

    def colours(self):
        return list(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))

    def bounds(self, colour):
        """Left, top, right and bottom of the pixels of exactly this colour, or None."""
        runs = [
            (y, xs[0], xs[-1])
            for y in range(self.height)
            if bytes(colour) in (row := self.row(y))
            and (xs := [x for x, found in enumerate(zip(row[0::3], row[1::3], row[2::3])) if found == colour])
        ]
        if not runs:
            return None
        ys, lefts, rights = zip(*runs)
        return min(lefts), ys[0], max(rights) + 1, ys[-1] + 1

    def has(self, colour):
        """Whether there are two pixels of it side by side, as in a border or a letter."""
        return any(found.start() % 3 == 0 for found in re.finditer(b"(?=%s)" % re.escape(bytes(colour) * 2), self.rgb))
