# Prints the man page from what help.awk has read. Options that most commands share are explained once.

function roff(text,    parts, count, i) {
    count = split(text, parts, "\\")
    text = parts[1]
    for (i = 2; i <= count; i++)
        text = text "\\e" parts[i]
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return "\\&" text
}

function is_common(entry) {
    return users[entry] > commands / 2
}

function print_option(entry) {
    print ".TP\n\\fB" roff(name[entry]) "\\fR" (value[entry] == "" ? "" : " \\fI" roff(value[entry]) "\\fR")
    print roff(meaning[entry])
}

END {
    print ".TH STEPSCOPE 1 " date " \"" version "\"\n.nh\n.ad l"
    print ".SH NAME\nstepscope \\- find where a training job loses time and accuracy"
    print ".SH SYNOPSIS\n.B stepscope\n.RI [ PATH ...]\n.br\n.B stepscope\n.IR \"COMMAND PATH\" \"... [\" OPTIONS ]"
    print ".SH DESCRIPTION"
    for (p = 1; p <= paragraphs; p++) {
        if (sub(/^Exit status: /, "", prose[p]))
            statuses = prose[p]
        else
            print (p > 1 ? ".PP\n" : "") roff(prose[p])
    }
    print ".PP\nWithout a command, it opens the window with the paths imported. A command needs no display.\n.SH OPTIONS"
    for (o = 1; o <= options[""]; o++)
        print_option(line["", o])
    print ".SH COMMON OPTIONS"
    for (c = 1; c <= commands; c++) {
        for (o = 1; o <= options[command[c]]; o++) {
            if (is_common(entry = line[command[c], o]) && !printed[entry]++)
                print_option(entry)
        }
    }
    print ".SH COMMANDS"
    for (c = 1; c <= commands; c++) {
        print ".SS " roff(command[c]) "\n" roff(summary[command[c]])
        common = ""
        for (o = 1; o <= options[command[c]]; o++) {
            if (is_common(entry = line[command[c], o]))
                common = common (common == "" ? "" : ", ") "\\fB" roff(name[entry]) "\\fR"
            else
                print_option(entry)
        }
        if (common != "")
            print ".PP\nCommon options: " common "."
    }
    print ".SH EXIT STATUS\n" roff(statuses)
    print ".SH SEE ALSO\nThe manual, which begins at \\fIshare/doc/stepscope/docs/README.md\\fR under the prefix, usually \\fI/usr\\fR."
}
