"""Cross-builds Coppice's libraries for Windows from Debian's sources. It runs in the root that scripts/package makes.

A finished library is built again only when its version or its recipe changes, and an unfinished one goes on from its
last object file.

Usage: dependencies.py [NAME...]
"""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PREFIX = Path("/opt/windows")
WORK = Path("/var/cache/coppice")
TOOLCHAIN = Path(__file__).with_name("mingw.cmake")
TRIPLET = "x86_64-w64-mingw32ucrt"

# These are the same for every system, so Debian's own packages serve.
HEADER_PACKAGES = (
    "libcereal-dev libcli11-dev libfast-float-dev libglm-dev libstb-dev libtinygltf-dev libutfcpp-dev libvulkan-dev libxsimd-dev "
    "nlohmann-json3-dev rapidjson-dev"
).split()


@dataclass(frozen=True)
class Library:
    source: str  # Debian's name for the source package.
    options: str = ""  # CMake's variables, as NAME=VALUE words.
    targets: tuple[str, ...] = ()  # Ninja's, where only a part is wanted.
    is_bundled: bool = True


def switched(pattern: str, value: str, names: str) -> str:
    return "".join(f" {pattern.format(name)}={value}" for name in names.split())


QT = "QT_BUILD_EXAMPLES=OFF QT_BUILD_TESTS=OFF QT_UNITY_BUILD=ON QT_GENERATE_SBOM=OFF"
LIBRARIES = (
    Library("zlib", "ZLIB_BUILD_EXAMPLES=OFF"),
    Library("libpng1.6", "PNG_STATIC=OFF PNG_TESTS=OFF PNG_TOOLS=OFF"),
    Library("libjpeg-turbo", "ENABLE_STATIC=OFF WITH_TURBOJPEG=OFF"),
    Library(
        "qt6-base",
        f"{QT} INPUT_opengl=no"
        + switched("FEATURE_{}", "ON", "direct2d vulkan system_zlib system_png system_jpeg")
        + switched("FEATURE_{}", "OFF", "concurrent dbus gif network printsupport sql xml")
        + " FEATURE_tabletevent=OFF",  # Debian leaves out Wintab's headers. A pen then works as a mouse.
    ),
    Library("qt6-svg", QT),
    Library("qt6-declarative", f"{QT} FEATURE_qml_debug=OFF", targets=("BuiltinsOutput", "src/qmlintegration/install", "src/qml/install")),
    Library(
        "libwebp",
        switched("WEBP_BUILD_{}", "OFF", "ANIM_UTILS CWEBP DWEBP EXTRAS GIF2WEBP IMG2WEBP VWEBP WEBPINFO WEBPMUX"),
    ),
    Library("libzstd", "ZSTD_BUILD_PROGRAMS=OFF ZSTD_BUILD_STATIC=OFF ZSTD_LEGACY_SUPPORT=OFF"),
    Library("xz-utils", switched("XZ_{}", "OFF", "DOC NLS TOOL_LZMADEC TOOL_LZMAINFO TOOL_XZ TOOL_XZDEC")),
    Library("lerc"),
    Library("tiff", switched("tiff-{}", "OFF", "contrib docs tests tools") + " cxx=OFF"),
    Library("imath"),
    Library("openexr", "OPENEXR_BUILD_TOOLS=OFF OPENEXR_INSTALL_EXAMPLES=OFF"),
    Library("draco", "BUILD_SHARED_LIBS=OFF DRACO_JS_GLUE=OFF"),
    Library("pugixml"),
    Library(
        "assimp",
        switched("ASSIMP_{}", "OFF", "BUILD_ALL_IMPORTERS_BY_DEFAULT BUILD_TESTS BUILD_ZLIB WARNINGS_AS_ERRORS")
        + switched("ASSIMP_{}", "ON", "BUILD_FBX_IMPORTER BUILD_OBJ_IMPORTER NO_EXPORT")
        + f" CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES={PREFIX}/include;{PREFIX}/include/utf8cpp",
    ),
    Library("geos", "BUILD_GEOSOP=OFF BUILD_DOCUMENTATION=OFF GEOS_BUILD_DEVELOPER=OFF"),
    Library("meshoptimizer", "MESHOPT_BUILD_SHARED_LIBS=ON MESHOPT_SOVERSION=2"),
    Library("muparser", "ENABLE_OPENMP=OFF ENABLE_SAMPLES=OFF"),
    Library("onetbb", "TBB_TEST=OFF TBB_STRICT=OFF TBBMALLOC_BUILD=OFF TBB_ENABLE_IPO=OFF"),
    Library("yaml-cpp", "YAML_CPP_BUILD_TESTS=OFF YAML_CPP_BUILD_TOOLS=OFF"),
    Library("rapidcheck", "BUILD_SHARED_LIBS=OFF RC_ENABLE_TESTS=OFF", is_bundled=False),
)


def run(*words: object, folder: Path = WORK) -> str:
    done = subprocess.run([str(word) for word in words], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        sys.exit(f"{done.stdout[-6000:]}\nThis failed in {folder}: {' '.join(map(str, words))}")
    return done.stdout


def restore(source: str, folder: Path) -> None:
    """Stands in for what Debian leaves out of a source."""
    if source == "assimp":
        shutil.copytree(fetch("zlib") / "contrib/minizip", folder / "contrib/unzip")
    if version_resource := {"assimp": "code/res/assimp.rc", "zlib": "win32/zlib1.rc"}.get(source):
        (folder / version_resource).parent.mkdir(exist_ok=True)
        (folder / version_resource).write_text("1 VERSIONINFO {}\n")


def fetch(source: str) -> Path:
    """The archives stay beside the unpacked folder, for whoever is owed the sources."""
    home = WORK / source
    if not (home / "source").exists():
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        run("apt-get", "source", "--only-source", "--download-only", source, folder=home)
        run("dpkg-source", "-x", next(home.glob("*.dsc")), "unpacked", folder=home)
        restore(source, home / "unpacked")
        (home / "unpacked").rename(home / "source")
    return home / "source"


def version_of(source: str) -> str:
    return run("dpkg-parsechangelog", "-S", "Version", folder=fetch(source)).strip()


def add_headers() -> None:
    for line in run("dpkg-query", "-L", *HEADER_PACKAGES).splitlines():
        if (found := re.fullmatch(r"/usr/(include/.+|.*\bcmake/.+)", line)) and Path(line).is_file():
            (PREFIX / found[1]).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(line, PREFIX / found[1])


def add_runtime() -> None:
    (PREFIX / "bin").mkdir(exist_ok=True)
    for name in ("libstdc++-6.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll"):
        shutil.copy2(run(f"{TRIPLET}-g++", f"-print-file-name={name}").strip(), PREFIX / "bin")


def add_vulkan_imports() -> None:
    imports = PREFIX / "lib/libvulkan-1.a"
    source = TOOLCHAIN.with_name("vulkan_imports.c")
    if not imports.exists() or imports.stat().st_mtime < source.stat().st_mtime:
        imports.parent.mkdir(exist_ok=True)
        imports.unlink(missing_ok=True)
        names = re.findall(r"VKAPI_CALL (vk\w+)\(", (PREFIX / "include/vulkan/vulkan_core.h").read_text())
        (WORK / "vulkan_functions.inc").write_text("".join(f"FUNCTION({name})\n" for name in names))
        run(f"{TRIPLET}-gcc", "-c", "-Os", "-I.", source, "-o", "vulkan_imports.o")
        run(f"{TRIPLET}-ar", "rcs", imports, "vulkan_imports.o")


def build(library: Library) -> None:
    source = fetch(library.source)
    objects = source.with_name("objects")
    stamp = source.with_name("built")
    recipe = f"{library} {version_of(library.source)}"
    if stamp.exists() and stamp.read_text() == recipe:
        return
    print(f"Building {library.source} for Windows", file=sys.stderr, flush=True)
    options = (
        f"CMAKE_TOOLCHAIN_FILE={TOOLCHAIN} CMAKE_INSTALL_PREFIX={PREFIX} CMAKE_PREFIX_PATH={PREFIX} CMAKE_INSTALL_LIBDIR:STRING=lib "
        f"CMAKE_BUILD_TYPE=Release BUILD_SHARED_LIBS=ON BUILD_TESTING=OFF {library.options}"
    )
    top = source if (source / "CMakeLists.txt").exists() else source / "build/cmake"
    flags = [f"-DCMAKE_{language}_FLAGS_RELEASE=-O2 -DNDEBUG" for language in ("C", "CXX")]
    run("cmake", "-G", "Ninja", "-S", top, "-B", objects, *flags, *(f"-D{option}" for option in options.split()))
    for target in library.targets or ["install"]:
        run("ninja", target, folder=objects)
    if library.targets:  # Qt installs what each module depends on from the top.
        run("cmake", "-DCMAKE_INSTALL_LOCAL_ONLY=ON", "-P", "cmake_install.cmake", folder=objects)
    stamp.write_text(recipe)


if __name__ == "__main__":
    WORK.mkdir(exist_ok=True)
    add_headers()
    add_runtime()
    add_vulkan_imports()
    for each in LIBRARIES:
        if each.source in sys.argv[1:] or not sys.argv[1:]:
            build(each)
