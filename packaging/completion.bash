# Bash completion for dungeon. The command lists the words, and fails where a file goes.
# shellcheck shell=bash

_dungeon() {
    local words
    COMPREPLY=()
    words=$("${1/#\~\//$HOME/}" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2" 2>/dev/null) || return 0
    compopt +o default 2>/dev/null
    # shellcheck disable=SC2207 # the bash of macOS has no mapfile
    COMPREPLY=($(compgen -W "${words//|/ }" -- "$2")) || true
}

complete -o default -F _dungeon dungeon
