"""Fails on an include that goes against the order of the folders. docs/architecture.md gives each one's job.

Usage: layers.py FILE...    Paths are from the repository's root.
"""
import re
import sys
from pathlib import Path

# A folder may use itself and those before it.
ORDER = ["core/base", "core/image", "core/model", "core/weather", "core/formats", "core/plant", "core/lod",
         "core/terrain", "core/forest", "core/play", "core/project", "core/build", "core/export", "render", "nodes",
         "sdk", "app", "tests"]
# The reader of rule caches is one header with no includes of ours, which core shares with games.
FREE = {"sdk/coppice_props.h"}
INCLUDE = re.compile(r'\s*#\s*include "([^"]+)"')


def layer_of(path: str) -> int | None:
    return next((rank for rank, folder in enumerate(ORDER) if path.startswith(folder + "/")), None)


def faults_in(path: str) -> list[str]:
    own = layer_of(path)
    if own is None:
        return [f"{path}: its folder has no place in scripts/layers.py"]
    faults = []
    for number, line in enumerate(Path(path).read_text(encoding="utf-8").splitlines(), 1):
        included = INCLUDE.match(line)
        used = layer_of(included[1]) if included and included[1] not in FREE else None
        if used is not None and used > own:
            faults.append(f"{path}:{number}: {ORDER[own]} may not use {ORDER[used]}, which comes after it")
    return faults


def main() -> int:
    faults = [fault for path in sys.argv[1:] for fault in faults_in(path)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
