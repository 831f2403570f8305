# Reads `stepscope --help`, followed by each command's help, for the scripts that are run after it:
#   command[1..commands], summary[c]      c is a command's name, or "" for the program itself
#   line[c, 1..options[c]]                its options, as keys of name[], value[] and meaning[]
#   prose[1..paragraphs]                  the program's other text
# With -v list=commands, it prints those.

/^Usage: stepscope [a-z]/ { current = $3; next }
/^Usage:|^       stepscope/ { next }
/^(Commands|Options):$/ { section = $1; next }
/^$/ { in_paragraph = 0; next }

/^  [^ ]/ {
    entry = substr($0, 3)
    if (!match(entry, /  +/)) {
        print "help.awk: two spaces must part the term from its meaning in: " entry >"/dev/stderr"
        exit 1
    }
    term = substr(entry, 1, RSTART - 1)
    text = substr(entry, RSTART + RLENGTH)
    if (section == "Commands:") {
        command[++commands] = term
        summary[term] = text
        next
    }
    line[current, ++options[current]] = entry
    users[entry]++
    name[entry] = current == "" ? term : $1
    value[entry] = substr(term, length(name[entry]) + 2)
    meaning[entry] = text
    next
}

current == "" {
    paragraphs += !in_paragraph
    prose[paragraphs] = prose[paragraphs] (in_paragraph++ ? " " : "") $0
}

END {
    for (c = 1; list == "commands" && c <= commands; c++)
        print command[c]
}
