#!/usr/bin/env bash
# manual_test.sh PROGRAM: holds the manual to the program's help, and follows each of its links.
set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en
program=$1
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
pages=(*.md docs/*.md)
status=0

fail() {
    echo "FAIL: $*"
    status=1
}

# section HEADING_PART: those sections of the command reference, and the pages that they send the reader to.
section() {
    local own page
    own=$(awk -v part="$1" '/^## / { within = index($0, part) } within' docs/command-line.md)
    echo "$own"
    for page in $(grep -oE '\]\([a-z-]+\.md' <<<"$own" | cut -c3- | sort -u); do
        [[ $1 == Options || ! -f docs/$page ]] || cat "docs/$page"
    done
}

common=$(section Options)
commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p')
[[ $commands == *overview* ]] || fail "the help lists no commands"
for command in $commands; do
    text=$(section "\`$command\`")
    [[ -n $text ]] || fail "docs/command-line.md has no section on $command"
    for option in $("$program" "$command" --help | sed -n 's/^  \(-[^ ]*\).*/\1/p'); do
        grep -qE -- "[\`[ ]${option}[]\` =]" <<<"$text $common" || fail "the reference lacks $command $option"
    done
done

# Every command line that a page shows. With --help after it, the program only parses an option.
while read -r page _ command rest; do
    if ! grep -qxF -- "$command" <<<"$commands"; then
        fail "$page $command is no command"
        continue
    fi
    for option in $(grep -oE -- '(^|[[ ])--?[a-z][a-z_-]*' <<<"$rest" | tr -d '[ '); do
        "$program" "$command" "$option" en --help &>/dev/null || fail "$page $command takes no $option"
    done
done < <(grep -oHE '(^|`)(stepscope|\./run) [a-z][a-z_-]+( [^`#>]*|`|$)' "${pages[@]}" | tr -d '`' | sed 's/:/: /')

anchors() {
    sed -nE 's/^#+ +//p' "$1" | sed -E 's/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/'
}

for page in "${pages[@]}"; do
    while IFS='#' read -r file anchor; do
        target=$(dirname "$page")/${file:-${page##*/}}
        if [[ ! -e $target ]]; then
            fail "$page links to $file, which is missing"
        elif [[ -n $anchor && $'\n'$(anchors "$target")$'\n' != *$'\n'$anchor$'\n'* ]]; then
            fail "$page links to $file#$anchor, which is no heading"
        fi
    done < <(grep -oE '\]\([^):]+\)' "$page" | sed 's/^](//; s/)$//')
    [[ $page != docs/* || $page == docs/README.md ]] || grep -qF "](${page#docs/})" docs/README.md ||
        fail "docs/README.md does not list $page"
done
for image in docs/images/*; do
    grep -qF "images/${image##*/})" "${pages[@]}" || fail "no page shows $image"
    grep -qE "^shot $(basename "$image" .png) " scripts/screenshots || fail "scripts/screenshots does not make $image"
done
exit $status
