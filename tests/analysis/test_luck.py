import pytest

from saved import execute, save
from support import run_json


@pytest.mark.parametrize(
    ("game", "house", "turns", "score", "expected"),
    [
        ("doubles", {}, 29, 348, (-10.5, None)),
        ("doubles", {}, 100, -700, (-10.5, "ordinary")),
        ("doubles", {}, 100, -600, (-10.5, "lucky")),
        ("duel", {}, 100, -21, (0, "unlucky")),
        # 24.6% of these duels are drawn, so two standard errors are 17.4 and not 20.
        ("duel", {"ties": "count", "faces": (10, 11)}, 100, 18, (0, "lucky")),
        ("duel", {"ties": "count", "faces": (10, 11)}, 100, 17, (0, "ordinary")),
        ("rps", {"best_of": 3}, 100, 17, (0, "lucky")),
        ("rps", {"opponent": "learner"}, 100, 50, (None, None)),
    ],
)
def test_luck(game, house, turns, score, expected):
    save("Ada", game, {"doubles": [1, 1], "duel": [10, 11] * 5, "rps": (1, 0)}[game], **house)
    execute("UPDATE sittings SET turns = ?, score = ?", turns, score)
    (found,) = run_json("stats")["games"]
    assert (found["expected"], found["luck"]) == expected
