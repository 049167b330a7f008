"""A forest's package streams into today's three.js and into its own page, and shows the same place as our view."""

import functools
import http.server
import json
import os
import threading
from pathlib import Path

from common import HERE, ROOT, expect, printed, run
from forests import SCARRED, SIZE, baked_rows, comparable_views, likeness, our_pictures, package, worst_misses
from pictures import pixels_of, save_sheet


class Files(http.server.SimpleHTTPRequestHandler):
    """Gives ranges, but not for a path with "whole" in it."""

    def log_message(self, *_: object) -> None:
        pass

    def do_GET(self) -> None:
        if "Range" not in self.headers or "whole" in self.path:
            super().do_GET()
            return
        first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
        self.send_response(206)
        self.send_header("Content-Length", str(last + 1 - first))
        self.end_headers()
        self.wfile.write(Path(self.translate_path(self.path)).read_bytes()[first : last + 1])


def check_forest(name: str, forest: str, place: Path, site: str, *options: str) -> list[Path]:
    manifest = package(forest, place, "web", *options)
    stem = place.parent / name
    job = {"site": site, "package": str(place.relative_to(ROOT)), "stem": str(stem), "size": SIZE, "stirs": name == "scarred"}
    facts = printed(run("node", HERE / "web/draw_forest.mjs", json.dumps(job | {"cameras": our_pictures(forest, manifest, stem)})))
    rows = [row for row in baked_rows(forest, place.parent) if manifest["models"][row["model"]]["file"]]
    trees = [row for row in rows if not manifest["models"][row["model"]]["isCover"]]
    places = json.loads(Path(f"{stem}-places.json").read_text())
    metres, degrees = worst_misses(trees, places)
    expect(metres < 0.01 and degrees < 1, f"{name}: {len(trees)} trees, within {1000 * metres:.1f} mm and {degrees:.2f} degrees of the bake")
    expect(sum(map(len, places.values())) == len(rows), f"{name}: {len(rows)} plants in all")
    expect(0 < facts["sectors_near"] < facts["sectors"], f"{name}: {facts['sectors_near']} of {facts['sectors']} sectors stay within 20 m")
    expect(facts["triangles"] < 4e6 and facts["draws"] < 600, f"{name}: {facts['triangles']} triangles and {facts['draws']} draws at eye level")
    expect(facts["title"] == manifest["name"], f"{name}: its own page runs, under its name")
    views = ("eye", "air")
    for view in comparable_views(manifest):
        alike, mirrored = likeness(Path(f"{stem}-{view}-ours.png"), Path(f"{stem}-{view}-three.png"))
        expect(alike > 0.5 and alike > mirrored + 0.3, f"{name}, {view}: correlates {alike:.2f} with our view, and {mirrored:.2f} mirrored")
    for what in ("pushed", "shaken", "seen", "after") if job["stirs"] else ():
        share = (abs(pixels_of(Path(f"{stem}-{what}-three.png")) - pixels_of(Path(f"{stem}-eye-three.png"))).max(axis=1) > 0.05).mean()
        expect((share > 0.003) == (what != "after"), f"{name}: {what}, {share:.1%} of the picture has changed")
    return [Path(f"{stem}-{view}-{who}.png") for view in views for who in ("ours", "three")] + [Path(f"{stem}-page.png")]


def check(folder: Path) -> None:
    cases = {
        "scarred": (SCARRED, "whole wood", "--set", "export.cover_density=true"),
        "scarred-placed": (SCARRED, "placed wood"),
        "mixed-wood": ("mixed-wood", "wood"),
    }
    pictures = []
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=ROOT)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for name in os.environ.get("FORESTS", " ".join(cases)).split():
            forest, place, *options = cases.get(name, (name, name))
            pictures += check_forest(name, forest, folder / place, f"http://127.0.0.1:{server.server_port}", *options)
        server.shutdown()
    save_sheet(pictures, 5, folder / "sheet.png")
