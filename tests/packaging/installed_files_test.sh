#!/usr/bin/env bash
# installed_files_test.sh PROGRAM BUILD_FOLDER: installs into a scratch folder, and holds the man page and the
# completions there to the program's help.
set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$2" --prefix "$scratch/a prefix" >/dev/null
share="$scratch/a prefix/share"
program="$scratch/a prefix/bin/stepscope"
status=0

fail() {
    echo "FAIL: $*"
    status=1
}

# completed WORD...: what bash offers for the last word.
completed() {
    COMP_WORDS=(stepscope "$@")
    COMP_CWORD=$#
    _stepscope
    echo " ${COMPREPLY[*]} "
}

[[ $("$program" --version) == "$("$1" --version)" ]] || fail "the installed program does not run"
for file in applications/stepscope.desktop mime/packages/stepscope.xml icons/hicolor/48x48/apps/stepscope.png \
    doc/stepscope/{copyright,LICENSE,docs/README.md}; do
    [[ -s $share/$file ]] || fail "$file is missing"
done

# shellcheck source=/dev/null
source "$share/bash-completion/completions/stepscope"
zsh=$(<"$share/zsh/site-functions/_stepscope")
man=$(gzip -dc "$share/man/man1/stepscope.1.gz" | sed 's/\\&//g; s/\\-/-/g')
commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p')
[[ $commands == *overview* ]] || fail "the help lists no commands"
for command in $commands; do
    [[ $(completed "${command:0:3}") == *" $command "* ]] || fail "bash does not offer $command"
    in_bash=$(completed "$command" -)
    in_zsh=$(sed -n "/^$command)/,/;;\$/p" <<<"$zsh")
    in_man=$(sed -n "/^\.SS $command\$/,/^\.S[SH]/p" <<<"$man")
    for option in $("$program" "$command" --help | sed -n 's/^  \(-[^ ]*\).*/\1/p'); do
        [[ $in_bash == *" $option "* ]] || fail "bash does not offer $command $option"
        [[ $in_zsh == *"'*${option}["* ]] || fail "zsh does not offer $command $option"
        [[ $in_man == *"\\fB$option\\fR"* ]] || fail "the man page lacks $command $option"
    done
done
[[ $(completed screenshot --theme "") == " light dark " ]] || fail "bash does not offer the themes"
[[ $(completed operators --by s) == " shape stack " ]] || fail "bash does not offer the keys of --by"
[[ $(completed operators --top "") == "  " ]] || fail "bash offers something for a number"
exit $status
