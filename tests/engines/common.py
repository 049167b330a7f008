"""What the checks of engines share."""

import json
import os
import shutil
import struct
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ENGINES = ROOT / "build/engines"
COPPICE = ROOT / "build/release/bin/coppice"
FBX2GLTF = HERE / "node_modules/fbx2gltf/bin/Linux/FBX2glTF"

failures: list[str] = []


def expect(holds: bool, claim: str) -> None:
    print(f"{'ok  ' if holds else 'FAIL'} {claim}", flush=True)
    if not holds:
        failures.append(claim)


def fresh_folder(name: str) -> Path:
    folder = ENGINES / "out" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def with_empty_cache() -> dict[str, str]:
    """The environment for an export that is timed."""
    return os.environ | {"XDG_CACHE_HOME": str(fresh_folder("cache"))}


def run(*words: object, folder: Path | None = None, seconds: int = 900, env: dict[str, str] | None = None) -> str:
    """Returns all that it printed."""
    line = [str(word) for word in words]
    done = subprocess.run(
        ["timeout", "-k", "5", str(seconds), *line],
        cwd=folder,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(line)[:300]} exited with {done.returncode}:\n{done.stdout[-3000:]}")
    return done.stdout


def export(plant: str, path: Path, *options: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    run(COPPICE, "export", plant, "-o", path, *options)
    return path


def printed(output: str) -> dict:
    """What a script in another program has printed after the word RESULT."""
    return json.loads(next(line for line in output.splitlines() if line.startswith("RESULT "))[7:])


def gltf_of(path: Path) -> dict:
    data = path.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


def meshes_of(gltf: dict) -> dict[str, list[dict]]:
    """The primitives of each node that has any, as their triangles and their material's name."""
    return {
        node["name"]: [
            {
                "triangles": gltf["accessors"][each["indices"]]["count"] // 3,
                "material": gltf["materials"][each["material"]]["name"] if "material" in each else "",
            }
            for each in gltf["meshes"][node["mesh"]]["primitives"]
        ]
        for node in gltf["nodes"]
        if "mesh" in node
    }


def meshes_in(model: Path) -> dict[str, list[dict]]:
    """The same for a glTF or, through Autodesk's reader, an FBX."""
    if model.suffix == ".fbx":
        back = fresh_folder("read-back") / "back"
        run(FBX2GLTF, "-b", "-i", model, "-o", back)
        model = back.with_suffix(".glb")
    return meshes_of(gltf_of(model))
