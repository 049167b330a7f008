"""mixed-wood's package: the time, the memory and the files, afresh, after a rule edit and with a million plants."""

import json
import os
import subprocess
import time
from pathlib import Path

from common import COPPICE, expect, with_empty_cache

MILLION = ("layers.bracken.density=100000", "layers.bracken.spacing=0.1")


def measured(folder: Path, *settings: str) -> tuple[float, float, float, int]:
    """Seconds, megabytes of memory and of files, and plants."""
    env = with_empty_cache()
    start = time.monotonic()
    words = [word for setting in settings for word in ("--set", setting)]
    process = subprocess.Popen([COPPICE, "export", "mixed-wood", "--profile", "godot", "-o", folder, "--threads", "2", *words], env=env)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - start
    if status != 0:
        raise RuntimeError("the export failed")
    plants = sum(sector["plants"] for sector in json.loads((folder / "manifest.json").read_text())["sectors"])
    return seconds, usage.ru_maxrss / 1000, sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6, plants


def check(folder: Path) -> None:
    seconds, memory, files, _ = measured(folder)
    expect(seconds < 60 and memory < 1500 and files < 150, f"afresh: {seconds:.1f} s, {memory:.0f} MB of memory, {files:.1f} MB of files")
    seconds, *_ = measured(folder, "layers.canopy.density=100")
    expect(seconds < 3, f"after a rule edit: {seconds:.1f} s")
    seconds, memory, more, plants = measured(folder, *MILLION)
    each = (more - files) * 1e6 / plants
    expect(plants > 1e6 and each < 40 and memory < 1500, f"{plants} plants: {seconds:.1f} s, {memory:.0f} MB of memory, {each:.0f} bytes each")
