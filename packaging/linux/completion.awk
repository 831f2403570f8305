# Prints the completion for -v shell=bash or zsh, from what help.awk has read.

function quoted(text) {
    gsub(/'/, "'\"'\"'", text)
    return "'" text "'"
}

# What may follow an option: "files", "folders", its choices if its first sentence is a list of them, or nothing.
function kind_of(entry,    text) {
    if (value[entry] ~ /DIR/)
        return "folders"
    if (value[entry] ~ /PATH|FILE|CSV|BENCH/)
        return "files"
    text = meaning[entry]
    gsub(/ \([^)]*\)/, "", text)
    sub(/\.( .*)?$/, "", text)
    if (text ~ /^[a-z]+ or [a-z]+:/)
        sub(/:.*/, "", text)
    sub(/, or as [^:]*:/, ",", text)
    sub(/.*: |^Only /, "", text)
    if (text !~ /^[a-z][a-zA-Z_-]*((, | or )[a-z][a-zA-Z_-]*)+$/)
        return ""
    gsub(/, | or /, " ", text)
    return text
}

function print_bash(    c, o, entry, names, kind) {
    print "_stepscope() {\n    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=files names"
    print "    COMPREPLY=()\n    case ${COMP_WORDS[1]} in"
    for (c = 1; c <= commands; c++) {
        print "    " command[c] ")\n        case $before in"
        names = "--help"
        for (o = 1; o <= options[command[c]]; o++) {
            names = names " " name[entry = line[command[c], o]]
            if (value[entry] != "")
                print "        " name[entry] ") choices=" quoted(kind_of(entry)) " ;;"
        }
        print "        esac\n        names=" quoted(names) " ;;"
        all = all " " command[c]
    }
    print "    *) names='--help --version' ;;\n    esac"
    print "    if [[ $word == -* ]]; then\n        mapfile -t COMPREPLY < <(compgen -W \"$names\" -- \"$word\")"
    print "    elif [[ $choices == files || $choices == folders ]]; then"
    print "        ((COMP_CWORD > 1)) || mapfile -t COMPREPLY < <(compgen -W " quoted(all) " -- \"$word\")"
    print "        # With no reply, the shell completes a path itself, quotes and all."
    print "        if [[ $choices == files ]]; then compopt -o default; else compopt -o dirnames; fi 2>/dev/null"
    print "    else\n        mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n    fi\n    return 0\n}"
    print "complete -F _stepscope stepscope"
}

function zsh_option(entry,    text, kind, action, words, count, i) {
    text = meaning[entry]
    gsub(/[][]/, "\\\\&", text)
    text = "*" name[entry] "[" text "]"
    kind = kind_of(entry)
    action = kind == "files" ? "_files" : kind == "folders" ? "_files -/" : kind == "" ? " " : "(" kind ")"
    count = split(value[entry], words, " ")
    for (i = 1; i <= count; i++)
        text = text (gsub(/[][]/, "", words[i]) ? "::" : ":") words[i] ":" action
    return quoted(text)
}

function print_zsh(    c, o) {
    print "#compdef stepscope\n\nif ((CURRENT == 2)); then\n    local -a names=("
    for (c = 1; c <= commands; c++)
        print "        " quoted(command[c] ":" summary[command[c]])
    print "    )\n    if [[ $PREFIX == -* ]]; then\n        compadd -- --help --version"
    print "    else\n        _describe command names\n        _files\n    fi\n    return\nfi"
    print "\nshift words\n((CURRENT--))\ncase $words[1] in"
    for (c = 1; c <= commands; c++) {
        print command[c] ")\n    _arguments '--help' \\"
        for (o = 1; o <= options[command[c]]; o++)
            print "        " zsh_option(line[command[c], o]) " \\"
        print "        '*:PATH:_files' ;;"
    }
    print "*) _files ;;\nesac"
}

END {
    if (shell == "bash")
        print_bash()
    else
        print_zsh()
}
