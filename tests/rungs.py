"""The ladder's seven rules, written again as a player who has worked them out would say them."""

BEATS = {"r": "p", "p": "s", "s": "r"}


def third(one, other):
    return one if one == other else ({"r", "p", "s"} - {one, other}).pop()


def its_next_move(rung, yours, its):
    if not its or (rung == 7 and len(its) == 1):
        return "prpprpr"[rung - 1]
    return {
        1: "p",
        2: "rrps"[len(its) % 4],
        3: BEATS[yours[-1]],
        4: BEATS[max("rps", key=yours.count)],
        5: its[-1] if its[-1] == BEATS[yours[-1]] else BEATS[its[-1]],
        6: third(yours[-1], its[-1]),
        7: BEATS[third(*yours[-2:])] if rung == 7 else None,
    }[rung]


def moves_for(rung, results):
    """Return the moves that get these results, such as "WWTL": two wins, a tie and a loss."""
    yours, its = [], []
    for result in results:
        it = its_next_move(rung, yours, its)
        yours.append({"W": BEATS[it], "T": it, "L": BEATS[BEATS[it]]}[result])
        its.append(it)
    return " ".join(yours)


def passing(rung):
    return moves_for(rung, "W" * 10)
