"""Has MinGW check the files that differ by system or include a header of Unix. Nothing else in CI sees their other half.

The libraries' headers are this system's own, which serve for syntax. scripts/check-windows makes the real build.

Usage: windows_syntax.py BUILD_FOLDER FILE...
"""
import concurrent.futures
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from cached_tidy import compile_commands

COMPILER = "x86_64-w64-mingw32-g++-posix"
DIFFERS = re.compile(r"\bQ_OS_|\b_WIN32\b|#include <(sys/\w+|dlfcn|fcntl|malloc|poll|pthread|unistd)\.h>")
# The C library's own headers fail there, for want of the folder of their architecture.
FLAGS = ("-fsyntax-only", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-idirafter", "/usr/include")


def faults_in(entry: dict[str, str]) -> str:
    words = shlex.split(re.sub(r" -Winvalid-pch -include (\"[^\"]+\"|\S+)", "", entry["command"]))
    done = subprocess.run([COMPILER, *words[1:words.index("-o")], *FLAGS, entry["file"]], cwd=entry["directory"],
                          capture_output=True, text=True)
    return done.stderr if done.returncode != 0 else ""


def main() -> int:
    entries = compile_commands(Path(sys.argv[1]))
    paths = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp") and not name.startswith("tests/")]
    chosen = [entries[path] for path in paths if DIFFERS.search(path.read_text())]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [fault for fault in pool.map(faults_in, chosen) if fault]
    print(*faults, f"MinGW: {len(chosen) - len(faults)} of {len(chosen)} files compile", sep="\n")
    return 1 if faults or not chosen else 0


if __name__ == "__main__":
    sys.exit(main())
