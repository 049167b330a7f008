# Sourced after set-up.sh. Cross-builds for Windows in a Debian 13 of its own, which keeps all that it has built.

source "$root/scripts/debian-root.sh"

windows=$root/build/windows/root
windows_build=/var/cache/coppice/coppice # As the root sees it.
windows_packages=(
    g++-mingw-w64-ucrt64 lld nasm cmake ninja-build pkgconf python3 dpkg-dev glslang-tools nsis
    qt6-base-dev qt6-declarative-dev qt6-l10n-tools qt6-translations-l10n libjs-three
    libcereal-dev libcli11-dev libfast-float-dev libglm-dev libstb-dev libtinygltf-dev libutfcpp-dev libvulkan-dev
    libxsimd-dev nlohmann-json3-dev rapidjson-dev
)

install_in_windows_root() {
    in_root "$windows" root bash -ec 'source /coppice/scripts/set-up.sh; install_packages "$@"' - "$@"
}

# build_for_windows [TARGETS]
build_for_windows() {
    if [ ! -d "$windows/coppice" ]; then
        make_root "$windows" trixie
        sed 's/^deb /deb-src /' "$windows/etc/apt/sources.list" |
            as_root tee "$windows/etc/apt/sources.list.d/sources.list" >/dev/null
        as_root mkdir "$windows/coppice"
    fi
    install_in_windows_root "${windows_packages[@]}"
    in_root "$windows" root python3 -B /coppice/packaging/windows/dependencies.py
    in_root "$windows" root cmake -S /coppice -B $windows_build --preset mingw --log-level=WARNING >&2
    in_root "$windows" root ninja -C $windows_build "$@" >&2
}

wine_user=森の人

set_up_wine() {
    install_in_windows_root wine wine64 mesa-vulkan-drivers xvfb xauth xdotool x11-apps openbox \
        fonts-dejavu-core fonts-vlgothic
    # Offscreen, Qt takes its fonts from one folder.
    in_root "$windows" root bash -ec 'id "$0" >/dev/null 2>&1 || useradd --badname --create-home "$0"
        cd /usr/share/fonts/truetype; mkdir -p all; cp dejavu/DejaVuSans*.ttf vlgothic/VL-PGothic*.ttf all' "$wine_user"
    [ -d "$windows/home/$wine_user/.wine" ] ||
        in_wine wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f
}

# in_wine COMMAND... Runs it in that user's home, with a screen. The server outlives each program, or all would start it.
in_wine() {
    in_root "$windows" "$wine_user" env WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= \
        xvfb-run -a -s "-screen 0 1920x1200x24 -noreset" bash -c 'cd; mkdir -p .wine; wineserver -p; wine cmd /c exit >/dev/null 2>&1
            "$@"; status=$?; wineserver -k; wineserver -w; exit $status' - "$@"
}
