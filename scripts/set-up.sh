# Sourced by ./run, ./check and the other scripts. Progress goes to standard error, so that a command's own output
# stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build ccache pkgconf
    qt6-base-dev qt6-declarative-dev qt6-qpa-plugins libqt6svg6 libgl-dev fonts-dejavu-core
    qt6-l10n-tools qt6-translations-l10n fonts-vlgothic
    libvulkan-dev mesa-vulkan-drivers glslang-tools
    libcli11-dev libgeos-dev libglm-dev libmuparser-dev libtbb-dev libtinygltf-dev libyaml-cpp-dev
    libassimp-dev libmeshoptimizer-dev libpugixml-dev libstb-dev libtiff-dev libxsimd-dev libjs-three
    libcereal-dev libdraco-dev libfast-float-dev libopenexr-dev libpng-dev libwebp-dev nlohmann-json3-dev zlib1g-dev
    qt6-3d-dev qt6-3d-gltfsceneio-plugin libgl1-mesa-dri
)
if grep -qsxE 'VERSION_CODENAME=(bookworm|noble)' /etc/os-release; then # Qt 6.4 is split into other packages.
    build_packages+=(libqt6opengl6-dev)
else
    build_packages+=(qt6-svg-plugins)
fi
test_packages=(librapidcheck-dev vulkan-validationlayers chromium xvfb xauth qt6-image-formats-plugins)
sanitizer_packages=(clang-16 libclang-rt-16-dev llvm-16)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Ask an administrator to run: $*" >&2
        return 1
    fi
}

# Where there is no apt, names what is needed and goes on: the same things may be there under other names.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -f "$root/build/release/build.ninja" ] ||
            echo "This system has no apt. Install its equals of these Debian packages: $*" >&2
        return 0
    fi
    local missing=() installed package
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    local install=(apt-get install -y -qq --no-install-recommends "${missing[@]}")
    if [ "$(id -u)" -eq 0 ] || command -v sudo >/dev/null; then
        as_root apt-get update -qq >&2 || true # One broken source must not stop us; the install says what is lacking.
    fi
    as_root env DEBIAN_FRONTEND=noninteractive "${install[@]}" >&2
}

# install_node_tools [FOLDER]. The glTF validator and the speed peer come from npm.
install_node_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    local tools=${1:-$root/tests/tools}
    if ! cmp -s "$tools/package.json" "$tools/node_modules/installed.json"; then
        (cd "$tools" && npm install --no-package-lock --no-audit --no-fund --ignore-scripts >&2)
        cp "$tools/package.json" "$tools/node_modules/installed.json"
    fi
}

# install_from_conda FOLDER PACKAGE...
install_from_conda() {
    command -v micromamba >/dev/null || { echo "This needs conda-forge's packages. Install micromamba first." >&2 && return 1; }
    micromamba create -y -q -p "$1" --override-channels -c conda-forge "${@:2}" >&2
}

# The limits in the tests of pictures are measured on Mesa's software device, and graphics cards filter differently.
use_software_device() {
    local driver
    for driver in /usr/share/vulkan/icd.d/lvp_icd{,."$(uname -m)"}.json; do
        [ ! -f "$driver" ] || export VK_DRIVER_FILES=${VK_DRIVER_FILES:-$driver}
    done
}

# configure PRESET [CMAKE OPTIONS]
configure() {
    if [ $# -gt 1 ] || [ ! -f "$root/build/$1/build.ninja" ]; then
        (cd "$root" && cmake --preset "$@" --log-level=WARNING >&2)
    fi
}

# Other flags than those of ./check would make it compile everything again. Its strictness is safe only with the
# compilers that we test, so elsewhere warnings stay warnings.
configure_for_use() {
    if [ ! -f "$root/build/release/build.ninja" ] && grep -qs '^1[23]\.' /etc/debian_version && [ -z "${CXX:-}" ]; then
        configure release -DCOPPICE_WARNINGS_AS_ERRORS=ON
    else
        configure release
    fi
}

# build PRESET [TARGETS]. Silent when there is nothing to do.
build() {
    local folder=$root/build/$1
    shift
    # Two commands started together must not write the same objects.
    {
        ! command -v flock >/dev/null || flock 9
        ninja -C "$folder" "$@" |
            { grep --line-buffered -vE '^ninja: (Entering directory|no work to do)|Re-checking globbed' || true; } >&2
    } 9>"$folder/.lock"
}
