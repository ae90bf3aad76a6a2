#!/bin/sh
# Put Fossoyeur, with its icon, in the desktop's menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
entry="${XDG_DATA_HOME:-$HOME/.local/share}/applications/fossoyeur.desktop"
mkdir -p "$(dirname "$entry")"
# With standard error closed, the game shows its complaints in a box.
cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Fossoyeur
Categories=Game;LogicGame;
Path=$here
Exec=sh -c "exec ./fossoyeur \\\\"\\\\\$@\\\\" 2>&-" sh %f
Icon=$here/fossoyeur.png
StartupWMClass=fossoyeur
END
echo "$entry"
