# Compares a trace file with what Replay printed for it: awk -f compare-traces.awk EXPECTED ACTUAL.
function abs(x) { return x < 0 ? -x : x }

# Loop counts stand between two slashes and must be equal; other numbers agree within the tolerance.
function agree(want, got,    w, g, n, i, shape_w, shape_g, limit) {
    if (want == got) return 1
    shape_w = want; shape_g = got
    gsub(/[=,]-?[0-9][0-9.Ee+-]*/, "#", shape_w); gsub(/[=,]-?[0-9][0-9.Ee+-]*/, "#", shape_g)
    if (shape_w != shape_g) return 0
    n = split(want, w, /[ =,\/]/); split(got, g, /[ =,\/]/)
    for (i = 1; i <= n; i++) {
        limit = tolerance * (abs(w[i]) > 1 ? abs(w[i]) : 1)
        if (w[i] != g[i] && abs(w[i] - g[i]) > limit) return 0
    }
    return 1
}

FNR == 1 { side = (FILENAME == ARGV[1]) ? 1 : 2; current = 0 }
$1 == "case" { names[side, ++current] = $2; cases[side] = current }
current { lines[side, current, ++count[side, current]] = $0 }

END {
    for (c = 1; c <= cases[1]; c++) {
        tolerance = 1e-4
        last = count[1, c] > count[2, c] ? count[1, c] : count[2, c]
        for (l = 1; l <= last; l++) {
            if (lines[1, c, l] ~ /^tolerance /) tolerance = substr(lines[1, c, l], 11) + 0
            if (!agree(lines[1, c, l], lines[2, c, l])) break
        }
        if (l > last) agreed++
        else printf "%s, line %d of the case\n  expected:%s\n  observed:%s\n", names[1, c], l, lines[1, c, l], lines[2, c, l]
    }
    printf "conformance: %d of %d cases agree\n", agreed, cases[1]
    exit !(agreed > 0 && agreed == cases[1])
}
