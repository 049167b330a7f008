"""Runs clang-tidy on each source file, unless it has passed before with the same headers, flags and checks.

Usage: cached_tidy.py BUILD_FOLDER FILE...
"""
import concurrent.futures
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "coppice-tidy"


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def fingerprint(entry: dict[str, str], version: str) -> str:
    """Covers all that can change the verdict, and not the checkout's place, so that clones share the cache."""
    words = shlex.split(entry["command"])
    output = words.index("-o")
    rule = subprocess.run(words[:output] + words[output + 2:] + ["-M"], cwd=entry["directory"], check=True,
                          capture_output=True, text=True).stdout
    inputs = [Path(entry["directory"], name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    configs = [folder / ".clang-tidy" for folder in Path(entry["file"]).parents if (folder / ".clang-tidy").exists()]
    parts = [version, entry["command"].replace(str(ROOT), ""), *map(digest, inputs + configs)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def passes(entry: dict[str, str], build: Path, version: str) -> bool:
    mark = CACHE / fingerprint(entry, version)
    if mark.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", "-p", str(build), "--extra-arg=-Wno-unknown-warning-option",
                             "--extra-arg=-Wno-error", entry["file"]], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1])
    entries = {Path(entry["file"]).resolve(): entry
               for entry in json.loads((build / "compile_commands.json").read_text())}
    sources = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")]
    if unbuilt := [str(source) for source in sources if source not in entries]:
        print("No target builds:", *unbuilt)
        return 1
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], check=True, capture_output=True, text=True).stdout
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda source: passes(entries[source], build, version), sources))
    print(f"clang-tidy: {verdicts.count(True)} of {len(verdicts)} files are clean")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
