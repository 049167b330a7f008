"""Makes the installer and the .zip for Windows, and an archive of the sources that the LGPL asks for.

Usage: bundle.py BUILD_FOLDER OUTPUT_FOLDER
"""

import re
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from dependencies import HEADER_PACKAGES, LIBRARIES, PREFIX, TOOLCHAIN, TRIPLET, WORK, fetch, run, version_of

PLUGINS = ("platforms/qwindows.dll", "iconengines/qsvgicon.dll", "imageformats/qjpeg.dll", "imageformats/qsvg.dll")
QT_CONF = "[Paths]\nPrefix = ..\nPlugins = lib/plugins\nTranslations = share/coppice/translations\n"
# Debian's packages of which something is in ours: the compiler's runtime, the installer, and what is embedded.
OTHER_PACKAGES = ("gcc-mingw-w64-base", "mingw-w64-common", "nsis-common", "libjs-three", "qt6-translations-l10n")
UNDER_THE_LGPL = ("qt6-base", "qt6-declarative", "qt6-svg", "geos")
SOURCES = """The libraries in this package are built from Debian's sources, with no change to their code. Their licences are
beside this file.

Qt and GEOS are under the GNU Lesser General Public License. Each is a set of DLLs, which you may replace with your own
build. Their sources, and the scripts that built them, are in {archive}, which is published
beside this package.

`apt-get source NAME=VERSION` on Debian gives any of the sources:

"""


def add_libraries(tree: Path) -> None:
    """What is nowhere in our folders is part of Windows."""
    ours = {path.name.lower(): path for path in (PREFIX / "bin").glob("*.dll")}
    waiting = [*tree.rglob("*.exe"), *tree.rglob("*.dll")]
    while waiting:
        binary = waiting.pop()
        run(f"{TRIPLET}-strip", binary)
        for name in re.findall(r"DLL Name: (\S+)", run(f"{TRIPLET}-objdump", "-p", binary)):
            if library := ours.pop(name.lower(), None):
                waiting.append(Path(shutil.copy(library, tree / "bin")))


def add_licences(folder: Path, archive: str) -> None:
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    built = [library.source for library in LIBRARIES if library.is_bundled]
    packages = [*HEADER_PACKAGES, *OTHER_PACKAGES]
    for source in built:
        shutil.copy(fetch(source) / "debian/copyright", folder / f"copyright-{source}")
    for package in packages:
        shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"copyright-{package}")
    sources = {f"{source}={version_of(source)}" for source in built}
    sources.update(run("dpkg-query", "-W", "-f", "${source:Package}=${source:Version}\n", *packages).splitlines())
    (folder / "SOURCES.txt").write_text(SOURCES.format(archive=archive) + "\n".join(sorted(sources)) + "\n")
    for notice in list(folder.glob("copyright*")):  # So that a double click opens it.
        notice.rename(f"{notice}.txt")


def fill(tree: Path, build: Path, archive: str) -> None:
    run("cmake", "--install", build, "--prefix", tree, "--component", "Editor")
    files = {PREFIX / "plugins" / name: tree / "lib/plugins" / name for name in PLUGINS}
    for name in ("qtbase_de.qm", "qtbase_ja.qm"):
        files[Path("/usr/share/qt6/translations", name)] = tree / "share/coppice/translations" / name
    for source, target in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
    (tree / "bin/qt.conf").write_text(QT_CONF)
    add_libraries(tree)
    add_licences(tree / "share/doc/coppice", archive)


def make_installer(tree: Path, version: str, output: Path) -> None:
    paths = sorted(tree.rglob("*"), reverse=True)  # Each folder after what is in it.
    deletions = tree.with_name("deletions.nsh")
    lines = [f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR/{path.relative_to(tree)}"\n' for path in paths]
    deletions.write_text("".join(lines).replace("/", "\\"))
    kilobytes = sum(path.stat().st_size for path in paths) >> 10
    values = {"VERSION": version, "TREE": tree, "OUTPUT": output, "KILOBYTES": kilobytes, "DELETIONS": deletions}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, TOOLCHAIN.with_name("installer.nsi"))


def make_sources(output: Path) -> None:
    with tarfile.open(output, "w") as archive:
        for path in [TOOLCHAIN, TOOLCHAIN.with_name("dependencies.py")]:
            archive.add(path, f"{output.stem}/{path.name}")
        for source in UNDER_THE_LGPL:
            for path in sorted((WORK / source).glob(f"{source}_*")):
                archive.add(path, f"{output.stem}/{path.name}")


if __name__ == "__main__":
    build, output = (Path(word).resolve() for word in sys.argv[1:])
    version = re.findall(r"^CMAKE_PROJECT_VERSION:STATIC=(.*)", (build / "CMakeCache.txt").read_text(), re.M)[0]
    name = f"coppice-{version}-windows-x86_64"
    sources = output / f"coppice-{version}-windows-sources.tar"
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, name)
        fill(tree, build, sources.name)
        make_installer(tree, version, output / f"{name}.exe")
        shutil.make_archive(str(output / name), "zip", scratch, name)
    make_sources(sources)
