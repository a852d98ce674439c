# Reads the commands' help, each after a line "@command NAME", and then the page with its @MARKS@ to fill in.

function escaped(text,    out, i, c) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        out = out (c == "\\" ? "\\e" : c == "-" ? "\\-" : c == "'" ? "\\(aq" : c == "^" ? "\\(ha" : c)
    }
    return "\\&" out
}

function add(line) {
    part[target] = part[target] line "\n"
}

function end_block() {
    if (state == "verbatim")
        add(".fi\n.RE")
    state = ""
    target = "@COMMANDS@"
}

function add_verbatim(text) {
    if (state != "verbatim")
        add(".PP\n.RS 4\n.nf")
    state = "verbatim"
    add(escaped(text))
}

# A line such as "  -o, --output FILE   write to FILE".
function add_flag(line,    name, value) {
    match(line, /^  (-., )?--[a-z0-9-]+/)
    name = substr(line, 3, RLENGTH - 2)
    line = substr(line, RLENGTH + 1)
    if (match(line, /^ [^ ]+/))
        value = " \\fI" escaped(substr(line, 2, RLENGTH - 1)) "\\fR"
    sub(/^( [^ ]+)? +/, "", line)
    add(".TP\n\\fB" escaped(name) "\\fR" value "\n" escaped(line))
    state = "flag"
}

NR != FNR {
    end_block()
    if ($0 == "@COMMANDS@" && !($0 in part))
        exit 1
    sub(/@VERSION@/, version)
    printf "%s", ($0 in part) ? part[$0] : $0 "\n"
    next
}

/^@command / { end_block(); add(".SS " $2); next }
/^$/ { end_block(); next }
/^Options:$/ || /^Examples?:$/ || /^MAP is a file/ { next }

# Every command that reads a map repeats these flags, and the page has them once.
/^The map and its rules:$/ {
    add(".PP\nAlso the options under \\fBTHE MAP AND ITS RULES\\fR.")
    target = "@RULES@"
    part[target] = ""
    next
}

/^Usage: / || (state == "usage" && /^ /) {
    sub(/^(Usage:)? +(or: +)?/, "")
    add((state == "usage" ? ".br" : ".PP") "\n\\fB" escaped($0) "\\fR")
    state = "usage"
    next
}

/^  (-., )?--[a-z]/ && state != "verbatim" { add_flag($0); next }
/^   / && state == "flag" { sub(/^ +/, ""); add(escaped($0)); next }
/^  / { add_verbatim(substr($0, 3)); next }

{
    if (state != "prose") {
        end_block()
        add(".PP")
    }
    state = "prose"
    add(escaped($0))
}
