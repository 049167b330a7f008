"""Nine 8,000-triangle trees for Unity from one action: the time, the memory and the files."""

import os
import subprocess
import time
from pathlib import Path

from common import COPPICE, expect, with_empty_cache


def check(folder: Path) -> None:
    for extension in ("glb", "fbx"):
        (folder / extension).mkdir()
        env = with_empty_cache()
        start = time.monotonic()
        process = subprocess.Popen(
            [COPPICE, "export", "oak", "-o", folder / extension / f"oak.{extension}", "--threads", "2"]
            + "--profile unity --triangles 8000 --ages 0.6,0.8,1 --variants 3".split(),
            env=env,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - start
        files = [path for path in (folder / extension).rglob("*") if path.is_file()]
        megabytes = sum(path.stat().st_size for path in files) / 1e6
        models = sum(path.suffix[1:] == extension for path in files)
        memory = usage.ru_maxrss / 1000
        expect(status == 0 and models == 9, f"{extension}: {models} models in {seconds:.1f} s, where the aim is 15")
        expect(memory < 1000 and megabytes < 30, f"{extension}: {memory:.0f} MB of memory, {megabytes:.1f} MB of files")
