import pytest

import tossup
from transcripts import DUEL_ROLLS


@pytest.mark.parametrize(
    ("game", "rolls", "house", "score"),
    [
        ("doubles", [1, 3, 4, 5, 5], {}, 2),
        ("triples", (2, 2, 6, 4, 4, 4), {}, 2),
        ("evens", iter([3, 2, 1, 6]), {}, 4),
        ("evens", [2, 1, 8, 8], {"sides": 8, "in_a_row": True}, 13),
        ("duel", DUEL_ROLLS, {}, -1),
        ("duel", [10, 10], {"rounds": 1, "ties": "count"}, 0),
        ("rps", [0, 2], {}, 1),
        ("rps", [4, 3], {"lizard_spock": True}, -1),
        ("rps", [0, 2, 0, 0, 0, 1, 0, 1], {"best_of": 3}, -1),
    ],
)
def test_a_turn_is_scored_in_silence(game, rolls, house, score, capsys):
    assert tossup.score(game, rolls, **house) == score
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("game", "rolls", "reason"),
    [
        ("doubles", [1, 2], "stop before"),
        ("rps", [], "stop before"),
        ("duel", [10, 11], "stop before"),
        ("doubles", [1, 1, 2], "past the end"),
        ("rps", [1, 1, 0], "past the end"),
        ("doubles", [7, 7], "7 is not on the die"),
        ("doubles", [1.0, 1.0], "1.0 is not on the die"),
        ("doubles", [True, True], "True is not on the die"),
        ("doubles", "11", "'1' is not on the die"),
        ("rps", [0, 3], "3 is not on the die"),
        ("duel", [10] * 10, "need a coin"),
        ("doubles", 55, "list of integers"),
    ],
)
def test_wrong_rolls_are_refused_with_the_reason(game, rolls, reason):
    with pytest.raises(ValueError, match=reason):
        tossup.score(game, rolls)
