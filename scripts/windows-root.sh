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
wine_prefix=.wine

set_up_wine() {
    install_in_windows_root wine wine64 mesa-vulkan-drivers xvfb xauth xdotool imagemagick openbox \
        fonts-dejavu-core fonts-vlgothic fonts-wine
    # Offscreen, Qt takes its fonts from one folder.
    in_root "$windows" root bash -ec 'id "$0" >/dev/null 2>&1 || useradd --badname --create-home "$0"
        cd /usr/share/fonts/truetype; mkdir -p all; cp dejavu/DejaVuSans*.ttf vlgothic/VL-PGothic*.ttf all' "$wine_user"
}

# in_wine COMMAND... Runs it in that user's home, with a screen, and with the Windows in the folder `wine_prefix` there.
# Wine's server outlives each program, or each would start it again. A crash's dialog would wait for ever.
in_wine() {
    in_root "$windows" "$wine_user" env WINEPREFIX="/home/$wine_user/$wine_prefix" WINEDEBUG=-all \
        WINEDLLOVERRIDES=mscoree,mshtml= xvfb-run -a -s "-screen 0 1920x1200x24 -noreset" bash -c '
            cd; mkdir -p "$WINEPREFIX"; wineserver -p
            wine reg add "HKCU\Software\Wine\WineDbg" /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null 2>&1
            "$@"; status=$?; wineserver -k; wineserver -w; exit $status' - "$@"
}
