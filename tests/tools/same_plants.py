"""Checks that two builds grow the same plants and place the same forests.

Usage: same_plants.py make FOLDER PROGRAM [PRESET...]    Writes branches and placements. An .exe runs in Wine.
       same_plants.py compare FOLDER FOLDER
"""

import concurrent.futures
import csv
import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOLERANCE = 0.001  # In metres, and in the units of a placement's other numbers.
NUMBERS = ("x", "y", "z", "yaw", "scale", "qx", "qy", "qz", "qw")

Rows = list[tuple[object, list[float]]]  # What must be equal, and what must be close.


def make(folder: Path, program: str, names: list[str]) -> None:
    files = [*ROOT.glob("presets/*/*.tree"), *ROOT.glob("presets/*/*.forest"),
             *ROOT.glob("tests/fixtures/format-*/*.tree"), *ROOT.glob("tests/fixtures/format-*/*.forest")]
    folder.mkdir(parents=True, exist_ok=True)

    def write(file: Path) -> None:
        verb, suffix = ("bake", "csv") if file.suffix == ".forest" else ("export", "json")
        output = folder / f"{file.parent.name}-{file.stem}.{suffix}"
        words = ["wine", program, verb, f"Z:{file}"] if program.endswith(".exe") else [program, verb, file]
        subprocess.run([*words, "-o", output], check=True, stdout=subprocess.DEVNULL)

    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(write, [file for file in files if not names or file.stem in names]))


def rows_of(path: Path) -> Rows:
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix == ".json":
            return [((branch["id"], branch["parent"], len(branch["points"])), sum(branch["points"], []))
                    for branch in json.load(file)["branches"]]
        return [((row["layer"], row["model"]), [float(row[name]) for name in NUMBERS]) for row in csv.DictReader(file)]


def compare(ours: Path, theirs: Path) -> int:
    faults = 0
    for suffix, kind in ((".json", "branches"), (".csv", "placements")):
        paths = sorted(ours.glob(f"*{suffix}"))
        count, worst = 0, 0.0
        for path in paths:
            left, right = rows_of(path), rows_of(theirs / path.name)
            count += len(left)
            if [name for name, _ in left] != [name for name, _ in right]:
                print(f"{path.name}: the {kind} differ, {len(left)} against {len(right)}")
                faults += 1
                continue
            gap = max((abs(a - b) for one, other in zip(left, right) for a, b in zip(one[1], other[1])), default=0)
            worst = max(worst, gap)
            if gap > TOLERANCE:
                print(f"{path.name}: a number differs by {gap:g}")
                faults += 1
        print(f"{count:,} {kind} in {len(paths)} files; the largest difference is {worst:g}")
    return 1 if faults or not any(ours.iterdir()) else 0


if __name__ == "__main__":
    if sys.argv[1] == "make":
        make(Path(sys.argv[2]), sys.argv[3], sys.argv[4:])
    else:
        sys.exit(compare(Path(sys.argv[2]), Path(sys.argv[3])))
