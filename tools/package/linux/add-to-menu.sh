#!/bin/sh
# Puts Starfarers in this user's applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry has its own quoting for a command, and on top of that doubles every backslash.
command=$(printf '%s' "$here/starfarers" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
icon=$(printf '%s' "$here/starfarers.png" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/starfarers.desktop"
    printf 'Exec="%s" %%f\nIcon=%s\n' "$command" "$icon"
} >"$menu/starfarers.desktop"
printf 'Starfarers is in your menu. To take it out, delete %s\n' "$menu/starfarers.desktop"
