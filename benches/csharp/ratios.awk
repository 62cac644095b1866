# Divides each figure by the hand-written loop of the same size, or of 64,000 where there is none.
{ print "  " $0; split($1, name, "/") }
name[1] == "by-hand" { by_hand[name[2]] = $3; next }
{
    yardstick = by_hand[name[2] in by_hand ? name[2] : 64000]
    for (i = 2; i < NF; i += 2) {
        row = $1 " " $i
        if ($i != "frame" && $i != "call" && row != "floats/1000 create") continue
        ratios = ratios sprintf("%s %s = %.2f x by-hand\n", runtime, row, $(i + 1) / yardstick)
    }
}

END { printf "%s", ratios }
