import re

from saved import LOSS, TIE, WIN, save
from support import call, call_json


def test_stats():
    save("Ada", "doubles", [6, 6], [1, 1], [4, 2, 2], [3, 3])
    save("Ada", "doubles", [1, 1], [6, 1, 1])
    save("Ada", "evens", *[[6, 6]] * 30)
    save("Ada", "rps", *[LOSS] * 30, opponent="learner")
    data = call_json("stats")
    doubles, evens, rps = data["games"]
    assert doubles == {
        "game": "doubles",
        "rules": {"sides": 6},
        "turns": 6,
        "win_rate": 4 / 6,
        "best_turn": 12,
        "longest_run": 2,
        "average": 3,
        "expected": -10.5,
        "luck": None,
    }
    assert (evens["luck"], rps["luck"], rps["expected"]) == ("lucky", None, None)
    assert (
        data["habit"] == "Habit: You play rock 100% of the time (30 of 30); chance would give 33%."
    )
    out = call("stats ada").out
    assert re.search(r"doubles +6 +66.7% +12 +2\n", out)
    assert re.search(
        r"(?s)Habit.*3 a turn; the odds say -10.5.\nevens.*good luck.*after 30 turns", out
    )


def test_stats_lists_rivals_from_either_side():
    for player, other, last in ("Ada", "Bo", LOSS), ("Bo", "Ada", WIN), ("Ada", "Bo", TIE):
        save(player, "rps", last, versus=other, turns=1)
    save("Cy", "rps", WIN, versus="Bo", turns=1)
    save("Bo", "rps", WIN, versus="Di", turns=2)
    save("Gone", "rps", WIN, versus="Bo", turns=1)
    call("duel --name Bo --versus Ed --seed 1")
    call("forget Gone --yes")
    data = call_json("stats bo")
    assert data["player"] == "Bo"
    assert data["rivals"] == [
        {"player": "Ada", "won": 2, "lost": 0, "tied": 1},
        {"player": "Cy", "won": 0, "lost": 1, "tied": 0},
    ]
    assert re.search(r"(?s)^Rivals of Bo.*Ada +2 +0 +1\nCy +0 +1 +0\n$", call("stats Bo").out)


def test_what_nobody_misses_is_left_out():
    assert "ranks" not in call("rps --turns 1", "r\n").out
    call("duel")
    out = call("stats").out
    assert ("Best turn" in out, out.count("after 30 turns")) == (False, 1)
    save("Player", "doubles", [2, 2])
    assert re.search(r"doubles +1 +100.0% +4 +1\nduel +1 +\S+% +\d\n", call("stats").out)
