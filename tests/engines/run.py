"""Runs the checks that are named, or all, and exits with 1 if any fails. Usage: run.py [CHECK...]"""

import importlib
import sys
import time

import common

CHECKS = ("set", "package", "fbx", "usd", "unity", "unreal", "web", "cycles", "godot", "unity_forest", "unreal_forest", "web_forest", "godot_forest")

if __name__ == "__main__":
    chosen = sys.argv[1:] or CHECKS
    if unknown := set(chosen) - set(CHECKS):
        sys.exit(f"There is no check '{unknown.pop()}'; there are {', '.join(CHECKS)}")
    for name in chosen:
        start = time.monotonic()
        print(f"== {name}", flush=True)
        try:
            importlib.import_module(f"check_{name}").check(common.fresh_folder(name))
        except RuntimeError as problem:
            common.expect(False, str(problem))
        print(f"   {time.monotonic() - start:.0f} s", flush=True)
    print(f"{len(common.failures)} failed" if common.failures else "All passed")
    sys.exit(1 if common.failures else 0)
