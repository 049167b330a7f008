"""Runs clang-tidy on each source file, unless it has passed before with the same headers, flags and checks.

Nearly all of clang-tidy's time goes to Qt's and the standard library's headers, so files with the same flags are
joined and checked together. A batch that fails is halved until the files at fault stand alone, and only what is said of
a file alone is reported.

Usage: cached_tidy.py BUILD_FOLDER FILE...
"""
import concurrent.futures
import dataclasses
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "coppice-tidy"
BATCH = 16
# At the left margin: a type, a constant or a free function.
DECLARED = re.compile(r"^(?!using namespace )"
                      r"(?:(?:struct|class|enum class|enum|using) (\w+)|\w[^=(\n]*? (\w+)(?:\(| =|\{|;))", re.MULTILINE)
UNITY_MEMBER = re.compile(r'^#include "(.+)"$', re.MULTILINE)
# Each test ends with a main function and includes its own generated file; a batch can hold only one of either.
TEST_ENDING = re.compile(r'^QTEST_\w*MAIN\(\w+\)\n#include "\w+\.moc"$', re.MULTILINE)


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@dataclasses.dataclass
class Source:
    path: Path
    flags: tuple[str, ...]
    mark: Path  # It exists once the file has passed.

    @functools.cached_property
    def shared_flags(self) -> tuple[str, ...]:
        return tuple(flag for flag in self.flags if not re.search(r"tst_\w+_autogen", flag))

    @functools.cached_property
    def names(self) -> set[str]:
        """Those that could clash with another file's. A miss only costs time."""
        return {kind or other for kind, other in DECLARED.findall(self.path.read_text())}


def source_of(entry: dict[str, str], version: str) -> Source:
    # Clang cannot read GCC's precompiled headers, and without them a missing include shows.
    words = shlex.split(re.sub(r" -Winvalid-pch -include (\"[^\"]+\"|\S+)", "", entry["command"]))
    command = words[:words.index("-o")]
    rule = subprocess.run(command + [entry["file"], "-M"], cwd=entry["directory"], check=True, capture_output=True,
                          text=True).stdout
    inputs = [Path(entry["directory"], name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    # All that can change the verdict, and not the checkout's place, so that clones share the cache.
    parts = [version, entry["command"].replace(str(ROOT), ""), *map(digest, inputs + [ROOT / ".clang-tidy"])]
    return Source(Path(entry["file"]), tuple(command[1:]), CACHE / hashlib.sha256("\n".join(parts).encode()).hexdigest())


def batches_of(sources: list[Source]) -> list[list[Source]]:
    batches: list[list[Source]] = []
    for source in sources:
        fitting = (batch for batch in batches if len(batch) < BATCH and batch[0].shared_flags == source.shared_flags
                   and not any(source.names & other.names for other in batch))
        if batch := next(fitting, None):
            batch.append(source)
        else:
            batches.append([source])
    return batches


def tidy(path: Path, flags: tuple[str, ...]) -> subprocess.CompletedProcess[str]:
    return subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(path), "--", *flags,
                           "-Wno-unknown-warning-option", "-Wno-error"], capture_output=True, text=True)


def count_clean(batch: list[Source]) -> int:
    if len(batch) == 1:
        result = tidy(batch[0].path, batch[0].flags)
    else:
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
            # A macro makes the check for repeated includes start afresh.
            joined.write("#undef COPPICE_NEXT_FILE\n".join(TEST_ENDING.sub("", source.path.read_text())
                                                           for source in batch))
            joined.flush()
            result = tidy(Path(joined.name), batch[0].shared_flags)
    if result.returncode == 0:
        for source in batch:
            source.mark.touch()
        return len(batch)
    if len(batch) == 1:
        print(result.stdout or result.stderr, flush=True)
        return 0
    return count_clean(batch[:len(batch) // 2]) + count_clean(batch[len(batch) // 2:])


def compile_commands(build: Path) -> dict[Path, dict[str, str]]:
    """Each file of a unity build has the command of the file that includes it."""
    entries: dict[Path, dict[str, str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        members = UNITY_MEMBER.findall(path.read_text()) if path.parent.name == "Unity" else [entry["file"]]
        entries |= {Path(member).resolve(): entry | {"file": member} for member in members}
    return entries


def main() -> int:
    entries = compile_commands(Path(sys.argv[1]))
    paths = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")]
    if unbuilt := [str(path) for path in paths if path not in entries]:
        print("No target builds:", *unbuilt)
        return 1
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], check=True, capture_output=True, text=True).stdout
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        sources = pool.map(lambda path: source_of(entries[path], version), paths)
        unchecked = [source for source in sources if not source.mark.exists()]
        faulty = len(unchecked) - sum(pool.map(count_clean, batches_of(unchecked)))
    print(f"clang-tidy: {len(paths) - faulty} of {len(paths)} files are clean")
    return 0 if faulty == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
