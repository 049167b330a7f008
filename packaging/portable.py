"""Makes the archive for any Linux: an installation, with the libraries, plug-ins and fonts that it needs beside it.

Usage: portable.py BUILD_FOLDER OUTPUT_FOLDER
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# Every system has these. The Vulkan driver is loaded into our process, and may need newer ones than ours.
OF_THE_SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z))\.so.*")
PLUGINS = (
    "platforms/libqxcb.so",
    "platforms/libqoffscreen.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "iconengines/libqsvgicon.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
)
FONTS = ("dejavu/DejaVuSans.ttf", "dejavu/DejaVuSans-Bold.ttf", "dejavu/DejaVuSansMono.ttf", "vlgothic/VL-PGothic-Regular.ttf")
QT_CONF = "[Paths]\nPrefix = ..\nPlugins = lib/plugins\nTranslations = share/coppice/translations\n"
SOURCES = """The libraries, plug-ins and fonts in this archive are Debian's, unchanged but for where they look for each other.
Each is a file of its own, which you may replace with your own build. Their licences are beside this file, and
`apt-get source NAME=VERSION` on Debian gives their sources:

"""


def output_of(*words: object) -> str:
    return subprocess.check_output([str(word) for word in words], text=True).strip()


def qt_folder(name: str) -> Path:
    return Path(output_of("qmake6", "-query", name))


def libraries_of(binaries: list[Path]) -> set[Path]:
    listing = output_of("ldd", *binaries)
    if missing := re.findall(r"(\S+) => not found", listing):
        sys.exit(f"These libraries are not installed: {', '.join(sorted(set(missing)))}")
    return {path for path in map(Path, re.findall(r"=> (/\S+)", listing)) if not OF_THE_SYSTEM.fullmatch(path.name)}


def package_of(path: Path) -> str:
    # Debian 12 lists some files under /lib, which is a link to /usr/lib.
    return output_of("dpkg-query", "-S", "*" + str(path.resolve()).removeprefix("/usr")).split(":")[0]


def add_licences(bundled: list[Path], folder: Path) -> None:
    packages = sorted({package_of(path) for path in bundled})
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    for package in packages:
        shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"copyright-{package}")
    sources = output_of("dpkg-query", "-W", "-f", "${source:Package}=${source:Version}\n", *packages).splitlines()
    (folder / "SOURCES.txt").write_text(SOURCES + "\n".join(sorted(set(sources))) + "\n")


def fill(tree: Path, build: Path) -> None:
    output_of("cmake", "--install", build, "--prefix", tree, "--strip", "--component", "Editor")
    programs = list((tree / "bin").iterdir())
    plugins = {qt_folder("QT_INSTALL_PLUGINS") / name: tree / "lib/plugins" / name for name in PLUGINS}
    libraries = {path: tree / "lib" / path.name for path in libraries_of(programs + list(plugins))}
    data = {Path("/usr/share/fonts/truetype", name): tree / "share/coppice/fonts" / Path(name).name for name in FONTS}
    for name in ("qtbase_de.qm", "qtbase_ja.qm"):
        data[qt_folder("QT_INSTALL_TRANSLATIONS") / name] = tree / "share/coppice/translations" / name
    bundled = plugins | libraries | data
    for source, target in bundled.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
    for binary in [*programs, *plugins.values(), *libraries.values()]:
        output_of("patchelf", "--set-rpath", "$ORIGIN/" + os.path.relpath(tree / "lib", binary.parent), binary)
    (tree / "bin/qt.conf").write_text(QT_CONF)
    add_licences(list(bundled), tree / "share/doc/coppice")


if __name__ == "__main__":
    build, output = (Path(word).resolve() for word in sys.argv[1:])
    name = f"coppice-{output_of(build / 'bin/coppice', '--version').split()[-1]}-linux-{platform.machine()}"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch, name), build)
        archive = output / f"{name}.tar.gz"
        output_of("tar", "-czf", archive, "--owner=0", "--group=0", "--numeric-owner", "-C", scratch, name)
    print(archive)
