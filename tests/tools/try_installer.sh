#!/usr/bin/env bash
# Installs in Wine, works as an artist would, and uninstalls. scripts/check-windows gives it a new Windows and a screen.
# Usage: try_installer.sh INSTALLER
set -Eeuo pipefail
trap 'echo "This failed on line $LINENO: $BASH_COMMAND" >&2' ERR

home=$WINEPREFIX/drive_c/users/$USER
programs=$home/AppData/Local/Programs/Coppice
coppice() { wine "$programs/bin/coppice.exe" "$@"; }
eventually() {
    for _ in $(seq 120); do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 1
    done
    echo "This never held: $*" >&2
    exit 1
}
picture() { import -window root "$HOME/$1.png"; }
# open_editor FILE, as a double click does.
open_editor() {
    wine start "$1" >/dev/null 2>&1
    eventually xdotool search --onlyvisible --name "Coppice$" windowactivate --sync # It fails if a window goes meanwhile.
    sleep 15
}
is_closed() { ! xdotool search --onlyvisible --name "Coppice$"; }
close_editor() { xdotool key alt+F4 && eventually is_closed && sleep 3; }

openbox >/dev/null 2>&1 &
wine "$1" /S
[ -f "$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Coppice.lnk" ]
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null # Windows merges them, and Wine does not.
cd "$home/Documents"

echo "Commands"
[[ $(coppice info 無い.tree 2>&1 || true) == "無い.tree: cannot read the file"* ]]
deep=$(printf '深い folder with a long name/%.0s' {1..12})
mkdir -p "$deep" second-drive
ln -s "$PWD/second-drive" "$WINEPREFIX/dosdevices/e:"
coppice leaf oak -o 'E:\葉.png'
coppice export maple --bark 'E:\葉.png' -o "$deep/楓.tree"
coppice export "$deep/楓.tree" --profile godot --triangles 4000 -o "$deep/楓.glb"
coppice export fountain -o fountain.glb # It runs a script.
coppice export orchard -o orchard.glb
coppice gallery oak -o sheet.png
WINEDLLOVERRIDES="vulkan-1=;$WINEDLLOVERRIDES" coppice export fern -o fern.glb
[[ $(WINEDLLOVERRIDES="vulkan-1=;$WINEDLLOVERRIDES" coppice render fern -o fern.png 2>&1 || true) == *"Update the graphics driver"* ]]
for file in fern.glb "$deep/楓.glb" "$deep/楓.tscn" fountain.glb orchard.glb sheet.png; do [ -s "$file" ]; done

echo "The editor"
coppice export maple --set height=16 -o 楓.tree
open_editor 楓.tree
xdotool mousemove 1600 280 click 1 sleep 1 key ctrl+a type 11 # The height
xdotool key Return sleep 5 key ctrl+s
picture editor
eventually grep -q '^height: 11$' 楓.tree
close_editor
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
wineserver -k && wineserver -w # It reads that as it starts.
open_editor 楓.tree
picture editor-at-150-percent
close_editor

echo "Installing over it, and uninstalling"
touch "$programs/bin/mine.txt"
wine "$1" /S
coppice --version
wine "$programs/uninstall-coppice.exe" /S
is_forgotten() { ! wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Coppice'; }
eventually is_forgotten
[ "$(find "$programs" -type f)" = "$programs/bin/mine.txt" ]
[ -f 楓.tree ]
echo "All is well."
