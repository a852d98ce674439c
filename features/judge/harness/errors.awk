# Usage: awk -f errors.awk SOURCE LOG. Fails if the log finds no fault with the source.
# It shows the first error of each line, and five at most, since later errors mostly follow from those.
# An error in a library's header is shown at the author's line, which GCC names before it and Clang after.
function show(text) {
    is_shown = !seen[line]++ && ++shown <= 5
    if (!is_shown) return
    print ENVIRON["TMPDIR"] "/solution.x:" line ": " substr(text, 1, 300)
    if (lines[line] != "") print "    " lines[line]
}

FILENAME == ARGV[1] { sub(/^[ \t]+/, ""); lines[FNR] = substr($0, 1, 120); next }
/undefined (reference|symbol)/ { sub(/.*undefined /, "undefined "); if (!seen[$0]++ && ++shown <= 5) print; next }
/^  symbol: / { if (is_shown) print "  " $0; next }
!match($0, /:[0-9]+(:[0-9]+)?: /) { next }

{ text = substr($0, RSTART + RLENGTH) }

substr($0, 1, RSTART) ~ /(^|\/)solution\.[a-z]+:$/ {
    line = substr($0, RSTART + 1) + 0
    is_required = text ~ /^ *required from here/
    if (text !~ /^(note|warning|help| +required| +recursively| +in )/) show(text)
    else if (waiting != "") show(waiting)
    waiting = ""
    next
}

text ~ /^(fatal )?error/ {
    if (is_required) show(text)
    else if (waiting == "") waiting = text
    is_required = 0
}

END {
    if (shown > 5) print "There are errors on " shown " lines in all."
    exit !shown
}
