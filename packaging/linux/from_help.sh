#!/usr/bin/env bash
# from_help.sh PROGRAM FOLDER: writes the man page and the completions for bash and zsh from the program's own help,
# so that they cannot go stale. It leaves that help in FOLDER/help.txt.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
program=$1 out=$2
export LC_ALL=C.UTF-8 LANGUAGE=en XDG_CONFIG_HOME=$out/no-settings # in English, whoever builds it

"$program" --help >"$out/help.txt"
commands=$(awk -v list=commands -f "$here/help.awk" "$out/help.txt")
for command in $commands; do
    "$program" "$command" --help
done >>"$out/help.txt"

from_help() {
    awk -f "$here/help.awk" "$@" "$out/help.txt"
}
from_help -f "$here/man_page.awk" -v version="$("$program" --version)" -v date="$(date -u +%F -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" |
    gzip -9n >"$out/stepscope.1.gz"
from_help -f "$here/completion.awk" -v shell=bash >"$out/stepscope.bash"
from_help -f "$here/completion.awk" -v shell=zsh >"$out/_stepscope"
