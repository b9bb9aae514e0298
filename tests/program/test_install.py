"""What `cmake --install` and CPack give."""
import configparser
import shutil
import sys
import unittest

from display import DisplayCase
from support import BUILD, SCENES, SOURCE, tool


def cached(name):
    lines = (BUILD / "CMakeCache.txt").read_text().splitlines()
    return next((line.split("=", 1)[1] for line in lines if line.startswith(name + ":")), "")


class Install(DisplayCase):
    def install(self):
        """It is moved afterwards, so that nothing can lean on where it was put."""
        tool("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "the prefix")

    def assertPlaysItsOwnScenes(self, prefix):
        self.player = prefix / "bin/scene-player"
        scenes = prefix / "share/scene-player/scenes"
        log = self.call("clock.xml", "--exit-after", 50).stderr
        self.assertIn(str(scenes / "clock.xml"), log)
        self.assertNotIn("warning", log)
        self.call("check", "--strict", *(scenes / scene.name for scene in SCENES.glob("*.xml")))

    def test_the_player_finds_its_scenes_from_any_folder(self):
        prefix = self.install()
        self.assertPlaysItsOwnScenes(prefix)
        font = prefix / "share/scene-player/fonts/DejaVuSans.ttf"
        self.assertFalse(font.is_symlink())
        self.assertEqual((prefix / "share/scene-player/scene.xsd").read_text(), self.call("schema").stdout)
        font.unlink()
        self.assertIn(str(font), self.call("check", self.write("s.xml", '<obj text="a"/>'), status=1).stderr)

    def test_only_the_public_headers_are_installed_and_they_need_no_others(self):
        include = self.install() / "include/scene-player"
        headers = [path.relative_to(include).as_posix() for path in include.rglob("*.hpp")]
        self.assertIn("engine/sim/game.hpp", headers)
        self.assertEqual([name for name in headers if name.startswith(("engine/load/build", "engine/load/xml"))], [])
        source = self.write("all.cpp", "".join(f"#include <{name}>\n" for name in headers))
        tool(cached("CMAKE_CXX_COMPILER"), "-std=c++20", "-fsyntax-only", "-I", include, source)

    def test_the_desktop_entry_takes_a_file_and_names_its_icon_and_window(self):
        prefix = self.install()
        entries = configparser.ConfigParser(interpolation=None)
        entries.read(prefix / "share/applications/scene-player.desktop")
        entry = entries["Desktop Entry"]
        self.assertEqual(entry["MimeType"], "application/x-scene-player+xml;")
        self.assertEqual(
            {icon.suffix for icon in prefix.glob(f"share/icons/hicolor/*/apps/{entry['Icon']}.*")}, {".png", ".svg"}
        )
        program, *arguments = [SCENES / "clock.xml" if word == "%f" else word for word in entry["Exec"].split()]
        self.player = prefix / "bin" / program
        window = self.open(*arguments)
        window.is_titled("Pendulum clock")
        self.assertIn(window.id, self.display.xdotool("search", "--classname", f"^{entry['StartupWMClass']}$"))

    def test_scenes_have_a_mime_type_that_other_xml_files_do_not(self):
        share = self.install() / "share"
        tool("update-mime-database", share / "mime")
        texts = ['<?xml version="1.0"?>\n<project/>', "<project/>", "<scenery/>", "<COLLADA>\n  <scene/>\n</COLLADA>"]
        others = [self.write(f"{number}.xml", text) for number, text in enumerate(texts)]
        saved_on_windows = self.write("saved.xml", '\ufeff<?xml version="1.0"?>\r\n<scene>\r\n</scene>')
        scenes = [*SCENES.glob("*.xml"), saved_on_windows]
        guess = (
            "import sys; from gi.repository import Gio\n"
            "for name in sys.argv[1:]: print(Gio.content_type_guess(name, open(name, 'rb').read())[0])"
        )
        types = tool(sys.executable, "-c", guess, *others, *scenes, env={**self.env, "XDG_DATA_HOME": str(share)})
        expected = ["application/xml"] * len(others) + ["application/x-scene-player+xml"] * len(scenes)
        self.assertEqual(types.split(), expected)

    def test_another_program_embeds_the_engine(self):
        tool(
            "cmake",
            "-S",
            SOURCE / "tests/embedding",
            "-B",
            self.folder / "build",
            "-G",
            cached("CMAKE_GENERATOR"),
            f"-DCMAKE_PREFIX_PATH={self.install()};{cached('CMAKE_PREFIX_PATH')}",
            *(f"-D{name}={cached(name)}" for name in ("CMAKE_CXX_COMPILER", "CMAKE_CXX_FLAGS")),
        )
        tool("cmake", "--build", self.folder / "build")
        scene = self.write("s.xml", '<obj text="needs the font"><st id="a"><move dx="100" tm="1000"/></st></obj>')
        self.assertEqual(tool(self.folder / "build/embedding", scene), "x = 50\n")

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs dpkg-dev")
    def test_the_debian_package(self):
        tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, cwd=self.folder)
        [package] = self.folder.glob("scene-player_*.deb")
        depends = tool("dpkg-deb", "--field", package, "Depends")
        for name in ("libsfml-window", "libtinyxml2", "libx11-6"):
            self.assertIn(name, depends)
        self.assertIn("ffmpeg", tool("dpkg-deb", "--field", package, "Recommends"))
        tool("dpkg-deb", "--extract", package, self.folder / "root")
        self.assertPlaysItsOwnScenes(self.folder / "root/usr")


if __name__ == "__main__":
    unittest.main()
