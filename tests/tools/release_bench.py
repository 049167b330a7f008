"""Times this build and the first release in turn, and prints the medians.

Usage: release_bench.py OURS RELEASE
"""

import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROUNDS = 3


def run(program: str, words: str, cache: Path) -> tuple[str, float, float]:
    """Its output, and its seconds of processor time and on the clock."""
    with tempfile.TemporaryDirectory() as folder:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        start = time.perf_counter()
        output = subprocess.check_output(
            [program, *words.split()], cwd=folder, env=os.environ | {"XDG_CACHE_HOME": str(cache)}, text=True
        )
        clock = time.perf_counter() - start
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, clock


def compare(title: str, measure: Callable[[str, Path], list[float]], names: list[str]) -> None:
    """Each measurement starts with empty caches, the driver's included."""
    rounds: dict[str, list[list[float]]] = {program: [] for program in sys.argv[1:]}
    for _ in range(ROUNDS):
        for program, figures in rounds.items():
            cache = Path(tempfile.mkdtemp())
            figures.append(measure(program, cache))
            shutil.rmtree(cache)
    for i, name in enumerate(names):
        ours, release = (statistics.median(each[i] for each in figures) for figures in rounds.values())
        print(f"{title}, {name}: {ours:.2f} s against {release:.2f} s, or {ours / release:.2f}", flush=True)


def frame(words: str, key: str) -> Callable[[str, Path], list[float]]:
    return lambda program, cache: [json.loads(run(program, f"bench forest {words} --json", cache)[0])[key] / 1000]


def cold_and_warm(words: str) -> Callable[[str, Path], list[float]]:
    return lambda program, cache: [seconds for _ in range(2) for seconds in run(program, words, cache)[1:]]


WAITS = ["cold, processor", "cold, clock", "warm, processor", "warm, clock"]
compare("the oak for Godot", cold_and_warm("export oak --profile godot -o oak.glb"), WAITS)
compare("mixed-wood's first picture", cold_and_warm("render mixed-wood --size 1920x1080 -o wood.png"), WAITS)
compare("100,000 oaks", frame("--trees 100000", "frame_ms"), ["a frame"])
compare("mixed-wood", frame("mixed-wood --walk 3", "slowest_ms"), ["the slowest view at eye level"])
