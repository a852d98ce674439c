# Bash completion for dungeon. Commands, flags and their values all come from the command's own help.
# shellcheck shell=bash

_dungeon_commands() {
    "$1" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p'
}

# Prints each flag of a command on one line: its long name, its short one, its value's name, and its help.
_dungeon_flags() {
    "$1" "$2" --help 2>/dev/null | awk '
        /^  (-., )?--[a-z]/ {
            short = $1 ~ /,$/ ? substr($1, 1, 2) : "."
            sub(/^  (-., )?/, "")
            printf "\n%s %s %s", $1, short, $0 ~ /^[^ ]+ [^ ]/ ? $2 : "."
            sub(/^[^ ]+( [^ ]+)?/, "")
            open = 1
        }
        !/^ / { open = 0 }
        open { gsub(/ +/, " "); printf "%s", $0 }
        END { print "\n--help -h ." }' | sed 1d
}

# Prints the words that a flag's help lists as "a, b or c", and a first word that a remark follows: "auto (...)".
_dungeon_choices() {
    local word='[a-z][a-z0-9+-]*' help=$1
    [[ $help =~ ^($word)\ \( ]] && echo "${BASH_REMATCH[1]}"
    while [[ $help =~ \ \([^\)]*\) ]]; do
        help=${help/"${BASH_REMATCH[0]}"/}
    done
    [[ $help =~ (($word, )*$word)\ or\ ($word)($|[\;,.]) ]] && echo "${BASH_REMATCH[1]//,/} ${BASH_REMATCH[3]}"
}

# Prints what may follow a flag. Fails if that is a file, or if the flag takes no value.
_dungeon_values() {
    local flags=$1 given=$2 long short value help
    while read -r long short value help; do
        [[ $given == "$long" || $given == "$short" ]] || continue
        case $value in
        . | *FILE* | *DIR* | *PATH*) return 1 ;;
        *'|'*) echo "${value//|/ }" ;;
        NAME) _dungeon_choices "$help" ;;
        CELL) echo top-left top-right bottom-left bottom-right ;;
        esac
        return 0
    done <<<"$flags"
    return 1
}

_dungeon() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 flags words
    COMPREPLY=()
    # Bash splits --flag=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    if ((COMP_CWORD == 1)); then
        words="$(_dungeon_commands "$program") help --help --version"
    elif [[ ${COMP_WORDS[1]} == help ]]; then
        words=$(_dungeon_commands "$program")
    elif [[ " ${COMP_WORDS[*]:2:COMP_CWORD-2} " == *" -- "* ]]; then
        return
    else
        flags=$(_dungeon_flags "$program" "${COMP_WORDS[1]}")
        if ! words=$(_dungeon_values "$flags" "$previous"); then
            [[ $current == -* ]] || return 0
            words=$(cut -d ' ' -f 1 <<<"$flags")
        fi
    fi
    # From here on, no match does not mean "any file".
    compopt +o default 2>/dev/null
    local word
    for word in $words; do
        [[ $word == "$current"* && " ${COMPREPLY[*]} " != *" $word "* ]] && COMPREPLY+=("$word")
    done
    return 0
}

complete -o default -F _dungeon dungeon
