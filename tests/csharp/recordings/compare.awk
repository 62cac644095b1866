# Checks every recorded case against a program's output, which may hold more:
# awk -f compare.awk -v relative=R -v absolute=A [-v byLine=1] RECORDING OUTPUT
# A case is a "case NAME" line and those below it or, with byLine, one line that starts with its name.
function abs(x) { return x < 0 ? -x : x }

function isDecimal(word) { return word ~ /^-?[0-9]+\.[0-9]+$/ }

function agree(want, got,    w, g, n, i, gap) {
    n = split(want, w)
    if (split(got, g) != n) return 0
    for (i = 1; i <= n; i++) {
        gap = abs(w[i] - g[i])
        if (!isDecimal(w[i]) || !isDecimal(g[i])) {
            if (w[i] "" != g[i] "") return 0
        } else if (gap > absolute && gap > relative * abs(w[i])) return 0
    }
    return 1
}

FNR == 1 { side = (FILENAME == ARGV[1]) ? 1 : 2 }
/^#/ { next }
byLine || $1 == "case" {
    name = byLine ? $1 : $2
    if (side == 1) names[++cases] = name
}
{ lines[side, name, ++count[side, name]] = $0 }

END {
    for (c = 1; c <= cases; c++) {
        name = names[c]
        last = count[1, name] > count[2, name] ? count[1, name] : count[2, name]
        for (l = 1; l <= last && agree(lines[1, name, l], lines[2, name, l]); l++) continue
        if (l > last) agreed++
        else printf "%s, line %d\n  recorded: %s\n  observed: %s\n", name, l, lines[1, name, l], lines[2, name, l]
    }
    printf "%d of %d cases agree\n", agreed, cases
    exit !(agreed > 0 && agreed == cases)
}
