"""Runs the other players that the benchmark is compared with. Their programs are in peers/.

Each plays the scene of workloads.tick: n two-state machines that move, turn and fade. The workloads are `tick` (nothing
drawn), `idle` (only one in a hundred moves), `frame` (a tick and a redraw) and `start` (one frame, then exit).

    love:tween             a general list of tweens in LÖVE, as its libraries have
    love:pooled            the same, tuned
    sfml-plain:sprites     a C++ loop that can play only this scene, with a draw call for each sprite
    sfml-plain:background  the same in one batch, over a backdrop
"""

import json
import os
import shutil
import statistics
import subprocess
import time
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent / "peers"
WARM_UP_STEPS = {"tick": 70, "idle": 2000, "frame": 10, "start": 0}


class Peers:
    """Each figure is None where the peer cannot run."""

    def __init__(self, folder: Path, runs: int) -> None:
        """`folder` has the art of workloads.write_art."""
        self.folder, self.runs = folder, runs
        self.commands: dict[str, list[str | Path]] = {}
        if shutil.which("love"):
            shutil.copytree(PROGRAMS / "love", folder / "love")
            shutil.copy(folder / "sheet.png", folder / "love")
            self.commands["love"] = ["love", "love"]
        else:
            print("LÖVE is left out; scripts/packages bench installs it")
        if subprocess.run(["pkg-config", "--exists", "sfml-graphics < 3"]).returncode == 0:
            self.commands["sfml-plain"] = [folder / "sfml-plain"]
        else:
            print("sfml-plain is left out, as it needs SFML 2")

    def build_sfml_plain(self) -> None:
        flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sfml-graphics"], text=True).split()
        source = PROGRAMS / "sfml-plain/main.cpp"
        subprocess.run(["g++", "-std=c++17", "-O2", source, "-o", self.folder / "sfml-plain", *flags], check=True)

    def seconds(self, name: str, workload: str, n: int) -> float | None:
        """For one step: the mean of 1,000, or of as many as fit in 2 s. For `start`, the whole process."""
        program, variant = name.split(":")
        if program not in self.commands:
            return None
        if program == "sfml-plain" and not (self.folder / program).exists():
            self.build_sfml_plain()
        settings = {"WORKLOAD": workload, "VARIANT": variant, "N": n, "WARMUP": WARM_UP_STEPS[workload]}
        settings |= {"MIN_STEPS": 40, "MAX_STEPS": 1000, "SECONDS_LIMIT": 2}
        environment = os.environ | {key: str(value) for key, value in settings.items()}

        def once() -> float:
            began = time.perf_counter()
            output = subprocess.check_output(self.commands[program], cwd=self.folder, env=environment, text=True)
            if workload == "start":
                return time.perf_counter() - began
            steps, seconds, _ = output.split("result")[1].split()
            return float(seconds) / int(steps)

        return statistics.median(once() for _ in range(self.runs))

    def room(self, game: Path) -> dict[str, float] | None:
        """LÖVE on the first room of big_game: `room_ms` to load and first draw it, then `frame_ms`."""
        if "love" not in self.commands:
            return None
        command: list[str | Path] = ["love", PROGRAMS / "love-room"]
        environment = os.environ | {"GAME": str(game)}
        lines = [json.loads(subprocess.check_output(command, env=environment)) for _ in range(self.runs)]
        return {key: statistics.median(line[key] for line in lines) for key in lines[0]}
