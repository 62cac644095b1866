# Divides each figure by the hand-written loop of the same size, or of 64,000 where there is none, and shows Mono's targets.
BEGIN {
    most["floats/64000 frame"] = 1.9; most["mixed/64000 frame"] = 2.3; most["on-update/64000 frame"] = 3
    most["floats/1000 frame"] = 1.7; most["mixed/1000 frame"] = 3; most["floats/1000 create"] = 23
    most["sequences/10000 frame"] = 10; most["kill-by-target/10000 call"] = 100
}

{ print "  " $0; split($1, name, "/") }
name[1] == "by-hand" { by_hand[name[2]] = $3; next }
{
    yardstick = by_hand[name[2] in by_hand ? name[2] : 64000]
    for (i = 2; i < NF; i += 2) {
        row = $1 " " $i
        if ($i != "frame" && !(row in most)) continue
        target = runtime == "mono" && row in most ? sprintf(" (at most %s: %s)", most[row], $(i + 1) / yardstick <= most[row] ? "met" : "MISSED") : ""
        ratios = ratios sprintf("%s %s = %.2f x by-hand%s\n", runtime, row, $(i + 1) / yardstick, target)
    }
}

END { printf "%s", ratios }
